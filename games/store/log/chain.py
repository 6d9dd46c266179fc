"""The hash chain: each event's hash covers the event and the hash before it."""

import hashlib
from collections.abc import Iterable
from typing import NamedTuple
from uuid import UUID

from games.store.log.models import Event


class Link(NamedTuple):
    """What an event's hash covers, exactly as it is stored."""

    number: int
    format: int
    at: str
    actor: str
    body: str


def seal(stream: UUID, link: Link, previous: str) -> str:
    """The hash of an event. `previous` is empty for the first of its stream."""
    covered = "\n".join([previous, str(stream), *map(str, link)])
    return hashlib.sha256(covered.encode()).hexdigest()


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
