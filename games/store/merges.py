"""A merge is written as ordinary entries and corrections, each of which is judged and permitted as
any other, in one transaction."""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Any, NamedTuple

from games.store import recording
from games.store.access.roles import Holder
from games.store.games.marks import UNMARKED, Marks
from games.store.games.store import StoredGame
from games.store.log import events as log
from games.store.log import locks


class MergeStep(NamedTuple):
    entry: dict[str, Any]
    marks: Marks = UNMARKED
    key: str | None = None
    """Of the candidate that it writes."""


def write(stored: StoredGame, steps: Sequence[MergeStep], merge_id: str, holder: Holder) -> None:
    """All of them or none. Raises what `recording.record` does."""
    with locks.writing(stored.lock):
        for index, step in enumerate(steps):
            recording.record(
                stored.id,
                step.entry,
                client_id=_step_id(merge_id, index),
                after=stored.game.version + index,
                holder=holder,
                marks=step.marks,
            )


def written(stored: StoredGame, merge_id: str) -> list[int]:
    """The numbers of the entries that this merge has added."""
    events = (log.find(stored.id, _step_id(merge_id, index)) for index in count())
    return [event.number for event in takewhile(bool, events) if event]


def _step_id(merge_id: str, index: int) -> str:
    return f"merge {index} of {merge_id}"
