"""Announces that a game or a tournament has changed."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from time import monotonic
from typing import NamedTuple
from uuid import UUID, uuid4, uuid5

from django.db import connection, transaction

CHANNEL = "arbitro"
EVERYTHING = UUID(int=2**128 - 1)
"""The topic of a rare change that any screen may show, such as a new draw or a mended name."""

MOST_TOPICS = 200  # A notice holds 8,000 bytes.


class Drawn(NamedTuple):
    """A snapshot that a writer drew for its own answer, and so no screen need draw again."""

    feed: object
    topic: UUID
    version: int
    secret: str | None
    """The writer's, which has just been found to be of this audience."""
    audience: str
    language: str
    text: str


@dataclass
class News:
    topics: Collection[UUID] = ()
    drawn: Drawn | None = None
    since: float = field(default_factory=monotonic)
    """What is drawn holds every change announced before this moment."""


listeners: list[Callable[[News], None]] = []
"""Who hears of this process's own changes."""

_THIS_PROCESS = uuid4().hex
_deferred: ContextVar[News | None] = ContextVar("deferred", default=None)


def tables_of(tournament_id: UUID) -> UUID:
    """The topic of how its games stand between results, which only the desk shows."""
    return uuid5(tournament_id, "tables")


def changed(*topics: UUID | None) -> None:
    """Redraw the screens that watch these games or tournaments, once the transaction commits."""
    named = [topic for topic in topics if topic]
    if connection.vendor == "postgresql":  # on SQLite there is no other process
        sent = named if len(named) <= MOST_TOPICS else [EVERYTHING]
        payload = " ".join([_THIS_PROCESS, *(topic.hex for topic in sent)])
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, payload])
    transaction.on_commit(lambda: _tell(News(named)), robust=True)


@contextmanager
def deferred() -> Iterator[News]:
    """Holds this process's news back until the block ends, so that it can bring a snapshot."""
    news = News()
    token = _deferred.set(news)
    try:
        yield news
    finally:
        _deferred.reset(token)
        _tell(news)


def _tell(news: News) -> None:
    if held := _deferred.get():
        held.topics = [*held.topics, *news.topics]
        return
    for listener in listeners:
        listener(news)


def news_in(payload: str) -> list[UUID]:
    """The topics of a notice, unless this process sent it and so has heard them already."""
    sender, *topics = payload.split()
    return [] if sender == _THIS_PROCESS else [UUID(topic) for topic in topics]
