"""Announces that a game or a tournament has changed."""

from collections.abc import Callable, Collection
from uuid import UUID, uuid4

from django.db import connection, transaction

CHANNEL = "arbitro"
EVERYTHING = UUID(int=2**128 - 1)
"""The topic of a rare change that any screen may show, such as a new draw or a mended name."""

MOST_TOPICS = 200  # A notice holds 8,000 bytes.

listeners: list[Callable[[Collection[UUID]], None]] = []
"""Who hears of this process's own changes."""

_THIS_PROCESS = uuid4().hex


def changed(*topics: UUID | None) -> None:
    """Redraw the screens that watch these games or tournaments, once the transaction commits."""
    named = [topic for topic in topics if topic]
    if connection.vendor == "postgresql":  # on SQLite there is no other process
        sent = named if len(named) <= MOST_TOPICS else [EVERYTHING]
        payload = " ".join([_THIS_PROCESS, *(topic.hex for topic in sent)])
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])

    def tell_this_process() -> None:
        for listener in listeners:
            listener(named)

    transaction.on_commit(tell_this_process, robust=True)


def news_in(payload: str) -> list[UUID]:
    """The topics of a notice, unless this process sent it and so has heard them already."""
    sender, *topics = payload.split()
    return [] if sender == _THIS_PROCESS else [UUID(topic) for topic in topics]
