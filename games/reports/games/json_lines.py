"""A game's lines as JSON: what stands under each number, in order of play."""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from games.words.entries import entry_text
from games.words.seat_names import SeatNames
from scoring.corrections import in_order, written
from scoring.fields import Json
from scoring.stored.entries import stored_entry

Lines = dict[int, Json | None]
"""A line that is struck out keeps its place, as None."""


def correction(*changes: Json) -> Json:
    return {"type": "correction", "changes": list(changes)}


def changes_of(entry: Json) -> list[Json]:
    return list(entry.get("changes") or ())


def lines_written(number: int, entry: Json) -> Lines:
    """What the entry with that number puts on each line: on its own, unless it is a correction."""
    return written(_changes(entry), number) or {number: entry}


def lines_after(lines: Lines, entries: Iterable[Json], version: int) -> Lines:
    """`lines` once these entries follow that version."""
    lines = dict(lines)
    for number, entry in enumerate(entries, version + 1):
        if changes := _changes(entry):
            lines = {each: lines.get(each) for each in in_order(lines, changes, number)}
        lines |= lines_written(number, entry)
    return lines


def _changes(entry: Json) -> list[tuple[int, Json | None, bool]]:
    return [(c.get("before") or c["entry"], c["with"], "before" in c) for c in changes_of(entry)]


def change_text(change: Json, was: Json | None, seat_names: SeatNames) -> str:
    """Unlike the history, it quotes what is struck out, which is not in sight beside it."""
    if was and not change["with"]:
        return _("Struck out: %(entry)s") % {"entry": entry_text(stored_entry(was), seat_names)}
    return entry_text(stored_entry(correction(change)), seat_names)
