"""Reads and appends events. Plain SQL, because every entry passes here and the ORM costs more."""

import hashlib
import json
from collections.abc import Collection, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import Max

from games.log.chain import Link, seal
from games.log.models import Event

FORMAT = 1

_SELECT = "SELECT number, format, at, actor, body, hash FROM games_event WHERE stream = %s"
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
    with connection.cursor() as cursor:
        cursor.execute(_INSERT, [stream.hex, *link, _digest(client_id), sealed])
    return Stored(number, FORMAT, at, actor, json.loads(text), sealed)


def streams() -> list[UUID]:
    return list(Event.objects.order_by("stream").values_list("stream", flat=True).distinct())


def versions(of: Collection[UUID]) -> dict[UUID, int]:
    """The number of the last event in each of these streams."""
    events = Event.objects.filter(stream__in=of)
    return dict(events.values_list("stream").annotate(last=Max("number")))


def _select(condition: str, *values: str | int) -> list[Stored]:
    with connection.cursor() as cursor:
        cursor.execute(_SELECT + condition, values)
        return [
            Stored(number, version, datetime.fromisoformat(at), actor, json.loads(body), sealed)
            for number, version, at, actor, body, sealed in cursor.fetchall()
        ]


def _digest(client_id: str) -> str:
    # A client's id is any text, of any length, even half a surrogate pair.
    return hashlib.sha256(client_id.encode(errors="surrogatepass")).hexdigest()
