"""A merge is written as ordinary entries and corrections, each of which is judged and permitted as
any other, in one transaction."""

from collections.abc import Sequence
from itertools import count, takewhile

from games.store import recording
from games.store.access.roles import Holder
from games.store.games.store import StoredGame
from games.store.log import events as log
from games.store.recording import Step


def write(stored: StoredGame, steps: Sequence[Step], merge_id: str, holder: Holder) -> None:
    """Raises what `recording.write` does."""
    merged = {
        _step_id(merge_id, index): step._replace(
            metadata=step.metadata._replace(merged=True, continues=index > 0)
        )
        for index, step in enumerate(steps)
    }
    if merged:
        recording.write(stored, merged, holder)


def written(stored: StoredGame, merge_id: str) -> list[int]:
    """The numbers of the entries that this merge has added."""
    events = (log.find(stored.id, _step_id(merge_id, index)) for index in count())
    return [event.number for event in takewhile(bool, events) if event]


def _step_id(merge_id: str, index: int) -> str:
    return f"merge {index} of {merge_id}"
