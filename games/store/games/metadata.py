"""What an event notes about how its entry came to be made. None of it bears on the score."""

from typing import Any, NamedTuple

LONGEST_WAIT = 24 * 60 * 60
"""Stands for any longer wait, and for one that is not known."""


class Metadata(NamedTuple):
    waited: int = 0
    """Seconds from the tap to the sending. A span, since a phone's clock may be wrong."""
    undo: bool = False
    """It takes back or amends the last thing done, and is not itself something to take back."""
    moved_from: int | None = None
    """The line that a merge struck out in order to write it here."""
    continues: bool = False
    """It completes what the entry before it began, so an undo takes back both."""
    merged: bool = False

    @classmethod
    def of(cls, body: dict[str, Any]) -> "Metadata":
        return cls(**{name: body[name] for name in cls._fields if name in body})

    def as_json(self) -> dict[str, Any]:
        return {name: value for name, value in self._asdict().items() if value}


NO_METADATA = Metadata()
