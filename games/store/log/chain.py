"""The hash chain: each event's hash covers the event and the hash before it."""

import hashlib
from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple, cast
from uuid import UUID

from games.store.database.outages import DamageError
from games.store.log.models import Event


class Link(NamedTuple):
    """What an event's hash covers, exactly as it is stored."""

    number: int
    format: int
    at: str
    actor: str
    body: str


def seal(stream: UUID | str, link: Iterable[object], previous: str) -> str:
    """The hash of an event. `previous` is empty for the first of its stream."""
    covered = "\n".join(map(str, [previous, stream, *link]))
    return hashlib.sha256(covered.encode()).hexdigest()


def check(stream: UUID, rows: Iterable[Any], *, whole: bool = True) -> None:
    """Raises `DamageError`. Each row is a link's fields and then its hash, in order.

    Of rows that are not the `whole` stream, only those that follow the row before are checked."""
    name, expected, previous = str(stream), 0, ""
    for *link, stored_hash in rows:
        number = link[0]
        if not isinstance(number, int) or (whole and number != expected):
            raise DamageError(f"in the log of {name}, event {expected} is missing")
        if number == expected and seal(name, link, previous) != stored_hash:
            raise DamageError(f"in the log of {name}, event {number} does not match its hash")
        expected, previous = number + 1, stored_hash


def check_all() -> None:
    """Every stream, in one query. Raises `DamageError`."""
    rows = Event.objects.order_by("stream", "number").values_list("stream", *Link._fields, "hash")
    # Closed at a fault too, since an open cursor holds on to SQLite's files.
    with closing(cast("Generator[Any, None, None]", rows.iterator())) as stored:
        for stream, events in groupby(stored, itemgetter(0)):
            check(stream, (event[1:] for event in events))


def faults(stream: UUID) -> list[str]:
    """What is broken in a stored stream's chain; empty if it is sound."""
    rows = Event.objects.filter(stream=stream).order_by("number")
    columns = rows.values_list("number", "format", "at", "actor", "body", "hash")
    return faults_in(stream, ((Link(*row[:-1]), row[-1]) for row in columns))


def faults_in(stream: UUID, sealed: Iterable[tuple[Link, str]]) -> list[str]:
    """The same for events from anywhere, each with its hash, in order."""
    found = []
    expected, previous = 0, ""
    for link, stored_hash in sealed:
        if link.number != expected:
            found.append(f"event {expected} is missing")
        elif seal(stream, link, previous) != stored_hash:
            found.append(f"event {link.number} does not match its hash")
        expected, previous = link.number + 1, stored_hash
    return found
