"""Where a reading is uncertain, these raise the question that settles it."""

import re

from django.utils.translation import gettext as _

from games.files.rosters import cells
from games.files.rosters.header import Header, Holds
from games.files.rosters.roster import RosterEntrant, SheetRow, UnreadableListError
from games.store.people.given_names import is_given_name

_SIGNS = r"\x00-\x7f\xa0’‘“”«»–—€£°ºª•·…"
_INSIDE_A_WORD = r"[a-z][À-ÞŠŽŒČĆĐ“‘•·…]|[a-z]—\B|"
# What no name in our languages has. One byte is è in the West and č in Croatia.
_ODD = {
    "cp1252": rf"(?i:[^{_SIGNS}àáâäçèéêëìíîïñòóôöùúûüœßšž]|è[aeiouk]|[ai]è\b)",
    "cp1250": rf"(?i:[^{_SIGNS}čćđšžáâäçéëíîóôöúüß]|(?![^ ]*ć)č(?![aeiouk])(?!\b(?<=[ai]č)))",
}


def odd_word(text: str, encoding: str) -> str | None:
    odd = re.compile(_INSIDE_A_WORD + _ODD[encoding] if encoding in _ODD else "\ufffd")
    return next(filter(odd.search, text.split()), None)


def check_letters(rows: list[SheetRow], encoding: str) -> None:
    for row in rows:
        if word := odd_word(row.text, encoding):
            cause = _("Is “%(text)s” spelt right? Choose the file's encoding.")
            raise UnreadableListError(cause % {"text": word[:60]}, row.line, "encoding")


def check_first_line(entrants: list[RosterEntrant]) -> None:
    """Single words above a list of full names may be headings that we do not know."""
    full = [any(" " in name for name in entrant.names) for entrant in entrants]
    if len(full) > 1 and not full[0] and all(full[1:]):
        cause = _("Is “%(text)s” the heading row?") % {"text": ", ".join(entrants[0].names)[:60]}
        raise UnreadableListError(cause, entrants[0].line, "heading")


def check_commas(header: Header, rows: list[SheetRow]) -> None:
    """Under "Players", "Monti, Nardi" may be a pair, though "Monti, Anna" is not."""
    for place in header.places(Holds.PLAYER):
        if header.players != [(place,)] or not header.is_plural(place):
            return
        body = [row for row in rows if row.line > header.row.line and row.cell(place)]
        halves = [(row, cells.split_at_commas(row.cell(place)[:200])) for row in body]
        doubtful = [row for row, parts in halves if len(parts) == 2 and " " not in parts[1]]
        if doubtful and not any(is_given_name(parts[-1]) for _row, parts in halves if parts):
            cause = _("Is “%(text)s” one player or two?") % {"text": doubtful[0].cell(place)[:60]}
            raise UnreadableListError(cause, doubtful[0].line, "columns")
