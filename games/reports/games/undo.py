"""What Undo takes back: the last thing done, be it an entry, a correction or a merge."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.reports.games.history import Sent
from games.reports.games.json_lines import change_text, changes_of, lines_written
from games.words.entries import entry_text
from games.words.seat_names import SeatNames
from scoring.fields import Json
from scoring.stored.entries import stored_entry


class UndoStep(NamedTuple):
    number: int
    entry: Json
    inverse: list[Json]
    """The changes of the correction that takes it back, one for each line that it wrote."""
    is_merge: bool = False
    """Of several entries."""

    def text(self, seat_names: SeatNames) -> str:
        if self.is_merge:
            return _("The whole merge of the two phones' entries.")
        if not changes_of(self.entry):
            return entry_text(stored_entry(self.entry), seat_names)
        was = {back["entry"]: back["with"] for back in self.inverse}
        return " ".join(
            change_text(change, was.get(change.get("entry")), seat_names)
            for change in changes_of(self.entry)
        )

    def continued_by(self, later: "UndoStep", *, is_merge: bool) -> "UndoStep":
        """Each line goes back to what it was before the first of them."""
        inverse = {back["entry"]: back for back in (*later.inverse, *self.inverse)}
        return later._replace(inverse=list(inverse.values()), is_merge=is_merge)


class Undoable(NamedTuple):
    last: UndoStep | None
    """The newest that has not been taken back."""
    undone: UndoStep | None
    """What the newest entry took back, if it was an undo."""


def undoable(accepted: Sequence[Sent]) -> Undoable:
    standing: dict[int, Json | None] = {}
    done: list[UndoStep] = []
    undone = None
    for number, sent in enumerate(accepted, 1):
        written = lines_written(number, sent.entry)
        inverse = [{"entry": line, "with": standing.get(line)} for line in written]
        standing |= written
        undone = None
        step = UndoStep(number, sent.entry, inverse)
        if sent.metadata.continues and done and done[-1].number == number - 1:
            done[-1] = done[-1].continued_by(step, is_merge=sent.metadata.merged)
        elif not (sent.metadata.undo and changes_of(sent.entry) and done):
            done.append(step)
        elif amended := written.get(done[-1].number):  # a signal added to the trick just sent
            if not changes_of(done[-1].entry):
                done[-1] = done[-1]._replace(entry=amended)
        else:
            undone = done.pop()
    return Undoable(done[-1] if done else None, undone)
