"""A game's lines as JSON: what stands under each number, in order of play."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from games.words.cast import Cast
from games.words.entries import entry_text
from scoring.stored.entries import stored_entry

Json = dict[str, Any]
Lines = dict[int, Json | None]
"""A line that is struck out keeps its place, as None."""


def correction(*changes: Json) -> Json:
    return {"type": "correction", "changes": list(changes)}


def changes_of(entry: Json) -> list[Json]:
    return list(entry.get("changes") or ())


def lines_after(lines: Lines, entries: Iterable[Json], version: int) -> Lines:
    """`lines` once these entries follow that version."""
    lines = dict(lines)
    for number, entry in enumerate(entries, version + 1):
        if not changes_of(entry):
            lines[number] = entry
        for change in changes_of(entry):
            if change.get("before") in lines:
                rows = list(lines.items())
                rows.insert(list(lines).index(change["before"]), (number, change["with"]))
                lines = dict(rows)
            else:
                lines[change.get("entry") or number] = change["with"]
    return lines


def change_text(change: Json, was: Json | None, cast: Cast) -> str:
    """Unlike the history, it quotes what is struck out, which is not in sight beside it."""
    if was and not change["with"]:
        return _("Struck out: %(entry)s") % {"entry": entry_text(stored_entry(was), cast)}
    return entry_text(stored_entry(correction(change)), cast)
