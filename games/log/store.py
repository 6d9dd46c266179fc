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
    " SELECT %s, %s, %s, %s, %s, %s, %s, %s"
)
_IF_NEW = " WHERE NOT EXISTS (SELECT 1 FROM games_event WHERE stream = %s AND client_digest = %s)"
_AND_STILL_AT = (
    " AND %s = (SELECT hash FROM games_event WHERE stream = %s AND number >= %s"
    " ORDER BY number DESC LIMIT 1)"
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
    event, columns = _following(after, stream, body, actor)
    sql.run(_INSERT, *columns, _digest(client_id), event.hash)
    return event


def offer(
    stream: UUID, body: Mapping[str, Any], *, heads: Mapping[UUID, Head], actor: str, client_id: str
) -> tuple[Stored, sql.Statement]:
    """The event that follows its stream's head in `heads`, and a statement to run under the lock.

    That adds it only if the client's id is new, and each of those streams still has that head.
    """
    event, columns = _following(heads[stream], stream, body, actor)
    digest = _digest(client_id)
    values = [*columns, digest, event.hash, stream.hex, digest]
    for each, last in heads.items():
        values += [last.hash, each.hex, last.number]
    return event, sql.Statement(_INSERT + _IF_NEW + _AND_STILL_AT * len(heads), values)


def streams() -> list[UUID]:
    return list(Event.objects.order_by("stream").values_list("stream", flat=True).distinct())


def version(stream: UUID) -> int | None:
    """The number of a stream's last event."""
    [(last,)] = sql.rows("SELECT max(number) FROM games_event WHERE stream = %s", stream.hex)
    return int(last) if last is not None else None


def versions(of: Collection[UUID]) -> dict[UUID, int]:
    """The same for each of these that has any."""
    events = Event.objects.filter(stream__in=of)
    return dict(events.values_list("stream").annotate(last=Max("number")))


def _following(
    after: Head | None, stream: UUID, body: Mapping[str, Any], actor: str
) -> tuple[Stored, list[str | int]]:
    """A new event, and its columns up to the body."""
    number, previous = (after.number + 1, after.hash) if after else (0, "")
    at = datetime.now(UTC)
    text = json.dumps(body, sort_keys=True, separators=(",", ":"), allow_nan=False)
    link = Link(number, FORMAT, at.isoformat(timespec="microseconds"), actor, text)
    event = Stored(number, FORMAT, at, actor, json.loads(text), seal(stream, link, previous))
    return event, [stream.hex, *link]


def _select(condition: str, *values: str | int) -> list[Stored]:
    return [_stored(*row) for row in sql.rows(_SELECT + condition, *values)]


def _stored(number: int, format: int, at: str, actor: str, body: str, sealed: str) -> Stored:
    return Stored(number, format, datetime.fromisoformat(at), actor, json.loads(body), sealed)


def _digest(client_id: str) -> str:
    # A client's id is any text, of any length, even half a surrogate pair.
    return hashlib.sha256(client_id.encode(errors="surrogatepass")).hexdigest()
