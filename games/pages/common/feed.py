"""What a kind of live screen must say about itself."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from uuid import UUID

Parts = Callable[[str], str]
"""Gives the part of a snapshot that a screen names. Raises Http404."""


@dataclass(frozen=True)
class Feed:
    audience: Callable[[str | None, UUID], str | None]
    """Which view of a topic the holder of a secret gets; None if they may not watch."""

    render: Callable[[UUID, str], str | Parts]
    """A whole snapshot of the topic for an audience, in the active language."""

    interval: float = 0
    """The least number of seconds between two snapshots."""

    refresh: float | None = None
    """The most, for a screen that changes as time passes."""

    also_hears: Callable[[UUID], UUID] | None = None
    """Gives a second topic, whose changes it shows too."""

    insiders: Collection[str] = ()
    """Audiences that hold a key to the topic, and so may watch whether or not it is public."""
