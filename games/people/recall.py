"""Names and titles are read at every entry and seldom mended, so a running server remembers them.

Whatever mends one announces `notify.EVERYTHING`, at which every process forgets them all.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from typing import TypeVar

from django.db import connection
from django.utils.translation import get_language

Key = TypeVar("Key", bound=Hashable)
Words = TypeVar("Words")

# Part of each key, so that a read which began before a change is never found after it.
_era: object | None = None


def start_afresh() -> None:
    """Only a process that hears of every change may call this."""
    global _era  # noqa: PLW0603
    _era = object()


def stop() -> None:
    global _era  # noqa: PLW0603
    _era = None


def remembered(most: int) -> Callable[[Callable[[Key], Words]], Callable[[Key], Words]]:
    """For a function that reads only names and notes. Callers share its result: leave it as is."""

    def decorate(read: Callable[[Key], Words]) -> Callable[[Key], Words]:
        @lru_cache(most)
        def kept(key: Key, era: object, language: str) -> Words:
            return read(key)

        @wraps(read)
        def recall(key: Key) -> Words:
            era = _era
            # A transaction may see its own changes, which nobody else may.
            if era is None or connection.in_atomic_block:
                return read(key)
            return kept(key, era, get_language())

        return recall

    return decorate
