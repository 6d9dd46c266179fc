"""Reads and appends events."""

import hashlib
import json
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Max

from games import sql
from games.log.chain import Link, seal
from games.log.models import Event

FORMAT = 1

_SELECT = "SELECT number, format, at, actor, body, hash FROM games_event WHERE stream = %s"
_SELECT_MANY = (
    "SELECT stream, number, format, at, actor, body, hash FROM games_event WHERE stream IN"
)
_INSERT = (
    "INSERT INTO games_event (stream, number, format, at, actor, body, client_digest, hash)"
    " VALUES (%s, %s, %s, %s, %s, %s, %s, %s)"
)


class Head(NamedTuple):
    """The last event of a stream."""

    number: int
    hash: str


class Stored(NamedTuple):
    number: int
    format: int
    at: datetime
    actor: str
    body: dict[str, Any]
    hash: str

    @property
    def head(self) -> Head:
        return Head(self.number, self.hash)


def read(stream: UUID, after: int = -1) -> list[Stored]:
    """A stream's events in order, from the one that follows number `after`."""
    return _select(" AND number > %s ORDER BY number", stream.hex, after)


def read_many(streams: Collection[UUID]) -> dict[UUID, list[Stored]]:
    """Each of these streams in full, in one query."""
    found: dict[UUID, list[Stored]] = {stream: [] for stream in streams}
    for stream, *row in sorted(sql.among(_SELECT_MANY, [stream.hex for stream in streams])):
        found[UUID(str(stream))].append(_stored(*row))
    return found


def find(stream: UUID, client_id: str) -> Stored | None:
    """The event that a client sent under this id, if it has arrived."""
    found = _select(" AND client_digest = %s", stream.hex, _digest(client_id))
    return found[0] if found else None


def head(stream: UUID) -> Head | None:
    last = _select(" ORDER BY number DESC LIMIT 1", stream.hex)
    return last[0].head if last else None


def append(
    stream: UUID, body: Mapping[str, Any], *, after: Head | None, actor: str, client_id: str
) -> Stored:
    """Add the event that follows `after`. Call it inside `locks.writing`.

    The database raises IntegrityError if that place, or the client's id, is already taken.
    """
    number, previous = (after.number + 1, after.hash) if after else (0, "")
    at = datetime.now(UTC)
    text = json.dumps(body, sort_keys=True, separators=(",", ":"), allow_nan=False)
    link = Link(number, FORMAT, at.isoformat(timespec="microseconds"), actor, text)
    sealed = seal(stream, link, previous)
    sql.run(_INSERT, stream.hex, *link, _digest(client_id), sealed)
    return Stored(number, FORMAT, at, actor, json.loads(text), sealed)


def streams() -> list[UUID]:
    return list(Event.objects.order_by("stream").values_list("stream", flat=True).distinct())


def versions(of: Collection[UUID]) -> dict[UUID, int]:
    """The number of the last event in each of these streams."""
    events = Event.objects.filter(stream__in=of)
    return dict(events.values_list("stream").annotate(last=Max("number")))


def _select(condition: str, *values: str | int) -> list[Stored]:
    return [_stored(*row) for row in sql.rows(_SELECT + condition, *values)]


def _stored(number: int, format: int, at: str, actor: str, body: str, sealed: str) -> Stored:
    return Stored(number, format, datetime.fromisoformat(at), actor, json.loads(body), sealed)


def _digest(client_id: str) -> str:
    # A client's id is any text, of any length, even half a surrogate pair.
    return hashlib.sha256(client_id.encode(errors="surrogatepass")).hexdigest()
