"""Announces that a game or a tournament has changed."""

from collections.abc import Callable, Collection, Sequence
from uuid import UUID, uuid4

from django.db import connection, transaction

from games import sql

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
    if statements := notices(named):
        sql.run_together(statements)
    tell_this_process(named)


def notices(topics: Sequence[UUID]) -> list[sql.Statement]:
    """What tells the other processes. On SQLite there are none."""
    if connection.vendor != "postgresql":
        return []
    named = topics if len(topics) <= MOST_TOPICS else [EVERYTHING]
    payload = " ".join([_THIS_PROCESS, *(topic.hex for topic in named)])
    return [sql.Statement("SELECT pg_notify(%s, %s)", [CHANNEL, payload])]


def news_in(payload: str) -> list[UUID]:
    """The topics of a notice, unless this process sent it and so has heard them already."""
    sender, *topics = payload.split()
    return [] if sender == _THIS_PROCESS else [UUID(topic) for topic in topics]


def tell_this_process(topics: Collection[UUID]) -> None:
    def tell() -> None:
        for listener in listeners:
            listener(topics)

    transaction.on_commit(tell, robust=True)
