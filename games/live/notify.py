"""Announces that a game or a tournament has changed."""

from collections.abc import Callable, Iterable
from uuid import UUID

from django.db import connection, transaction

from games import sql

CHANNEL = "arbitro"
EVERYTHING = UUID(int=2**128 - 1)
"""The topic of a rare change that any screen may show, such as a new draw or a mended name."""

# Who hears of changes on SQLite, where one process serves every screen.
listeners: list[Callable[[Iterable[UUID]], None]] = []


def changed(*topics: UUID | None) -> None:
    """Redraw the screens that watch these games or tournaments, once the transaction commits."""
    named = [topic for topic in topics if topic]
    if connection.vendor == "postgresql":
        payloads = [topic.hex for topic in named]
        sql.run("SELECT pg_notify(%s, unnest(%s::text[]))", CHANNEL, payloads)
    else:
        transaction.on_commit(lambda: _tell_listeners(named), robust=True)


def _tell_listeners(topics: list[UUID]) -> None:
    for listener in listeners:
        listener(topics)
