"""Reads and appends events."""

import hashlib
import json
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import UTC, datetime
from itertools import starmap
from typing import Any, NamedTuple
from uuid import UUID

from django.db import connection
from django.db.models import Max, Q

from games.store.log.chain import Link, check, seal
from games.store.log.models import Event
from scoring.stored.formats import FORMAT, check_format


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


# Making a query takes Django longer than the database takes to answer it. So the two that every
# entry needs are written out, and the others are built once.
_READ = """SELECT number, format, at, actor, body, hash FROM "games_event"
    WHERE stream = %s AND number >= %s ORDER BY number"""
_APPEND = """INSERT INTO "games_event"
    (number, format, at, actor, body, hash, stream, client_digest)
    VALUES (%s, %s, %s, %s, %s, %s, %s, %s)"""
_ROWS = Event.objects.order_by("number").values_list(*Stored._fields)
_NUMBERS = Event.objects.order_by("-number").values_list("number", flat=True)


def read(stream: UUID, after: int = -1) -> list[Stored]:
    """A stream's events in order, from the one that follows number `after`.

    Raises `DamageError`. The event before is read too, since the first one's hash covers it."""
    with connection.cursor() as cursor:
        cursor.execute(_READ, [_as_stored(stream), after])
        rows = cursor.fetchall()
    check(stream, rows, whole=after < 1)
    return _select(row for row in rows if row[0] > after)


def read_many(streams: Iterable[UUID], *only: Q) -> dict[UUID, Iterator[Stored]]:
    """Each of these streams, in one query. A queryset of ids may be of any length.

    An event is decoded when it is reached, since a whole tournament's would fill the memory."""
    found: dict[UUID, list[list[Any]]] = {}
    events = Event.objects.filter(*only, stream__in=streams).order_by("stream", "number")
    for stream, *row in events.values_list("stream", *Stored._fields):
        found.setdefault(stream, []).append(row)
    for stream, rows in found.items():
        check(stream, rows, whole=not only)
    return {stream: starmap(_stored, rows) for stream, rows in found.items()}


def find(stream: UUID, client_id: str) -> Stored | None:
    """The event that a client sent under this id, if it has arrived."""
    found = _select(_ROWS.filter(stream=stream, client_digest=_digest(client_id)))
    return found[0] if found else None


def head(stream: UUID) -> Head | None:
    last = _select(_ROWS.filter(stream=stream).reverse()[:1])
    return last[0].head if last else None


def append(
    stream: UUID, body: Mapping[str, Any], *, after: Head | None, actor: str, client_id: str
) -> Stored:
    """Add the event that follows `after`. Call it inside `locks.writing`.

    The database raises IntegrityError if that place, or the client's id, is already taken.
    """
    number, previous = (after.number + 1, after.hash) if after else (0, "")
    text = json.dumps(body, sort_keys=True, separators=(",", ":"), allow_nan=False)
    link = Link(number, FORMAT, datetime.now(UTC).isoformat(timespec="microseconds"), actor, text)
    sealed = seal(stream, link, previous)
    with connection.cursor() as cursor:
        cursor.execute(_APPEND, [*link, sealed, _as_stored(stream), _digest(client_id)])
    return _stored(*link, sealed)


def streams() -> list[UUID]:
    return list(Event.objects.order_by("stream").values_list("stream", flat=True).distinct())


def version(stream: UUID) -> int | None:
    """The number of a stream's last event."""
    return _NUMBERS.filter(stream=stream).first()


def versions(of: Collection[UUID]) -> dict[UUID, int]:
    """The same for each of these that has any."""
    events = Event.objects.filter(stream__in=of)
    return dict(events.values_list("stream").annotate(last=Max("number")))


def _as_stored(stream: UUID) -> Any:
    return Event.stream.field.get_db_prep_value(stream, connection)


def _select(rows: Iterable[tuple[Any, ...]]) -> list[Stored]:
    return list(starmap(_stored, rows))


def _stored(number: int, format: int, at: str, actor: str, body: str, sealed: str) -> Stored:
    check_format(format)
    return Stored(number, format, datetime.fromisoformat(at), actor, json.loads(body), sealed)


def _digest(client_id: str) -> str:
    # A client's id is any text, of any length, even half a surrogate pair.
    return hashlib.sha256(client_id.encode(errors="surrogatepass")).hexdigest()
