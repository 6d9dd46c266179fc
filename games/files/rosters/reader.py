"""Reads an entry list from pasted text or from a file, or says which line is wrong and why."""

import re
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.files.formats.text import encoding_of
from games.files.rosters import delimited, doubts, freehand, header, tabular, vocabulary, workbook
from games.files.rosters.roster import (
    LARGEST_FILE,
    MEGABYTE,
    Roster,
    RosterEntrant,
    SheetRow,
    UnreadableListError,
    not_a_list,
)
from games.store.people.given_names import has_surname_first
from games.store.people.names import clean_name
from games.store.people.text import words
from scoring.tournament.plan import MOST_ENTRANTS

ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "mac-roman", "cp850", "cp852", "iso8859-2")
_GARBLED = re.compile(r"\ufffd|[a-z][ÃÄÅ]|[ÃÅ][^A-Za-z]")  # "NicolÃ²" was saved twice


class Choices(NamedTuple):
    """What the organiser has said about a list. The reader works out the rest."""

    sheet: str | None = None
    encoding: str | None = None
    heading: int | None = None  # its line, or 0 for none
    columns: tuple[tuple[int, str], ...] = ()  # a place from 0, and one of `Holds`
    surnames_first: bool | None = None


class Reading:
    """One way to read a text, or a file's first LARGEST_FILE + 1 bytes."""

    def __init__(self, content: bytes | str, chosen: Choices) -> None:
        if len(content) > LARGEST_FILE:
            cause = _("This file is too large: the limit is %(limit)d MB.")
            raise UnreadableListError(cause % {"limit": LARGEST_FILE // MEGABYTE})
        self.chosen, self.sheet, self.encoding = chosen, "", ""
        self.sheets: dict[str, list[SheetRow]] = {}
        if isinstance(content, bytes) and content.startswith(workbook.SIGNATURE):
            self.sheets = workbook.sheets(content)
            self.sheet = chosen.sheet or _sheet_with_the_list(self.sheets)
            self.rows = self.sheets.get(self.sheet, [])
        else:
            if isinstance(content, bytes):
                self.encoding = chosen.encoding or encoding_of(content) or ""
                if not self.encoding or content.startswith(b"{\\rtf"):
                    raise not_a_list()
                content = content.decode(self.encoding, "replace")
            self.rows = delimited.rows_of(re.sub("[\x00\x1a\ufeff]", "", content), chosen.heading)
        self.header = header.find(self.rows, chosen.heading)
        self.header.columns.update({place: header.Holds(kind) for place, kind in chosen.columns})
        said = chosen.surnames_first
        self.surnames_first = self.header.says_surnames_first if said is None else said

    def roster(self, size: int | None = None) -> Roster:
        """`size` is 1 for singles or 2 for pairs. The names may settle `surnames_first`."""
        if self.sheets and self.sheet not in self.sheets:
            cause = _("Which sheet holds the list: %(sheets)s?")
            raise UnreadableListError(cause % {"sheets": ", ".join(self.sheets)}, asks="sheet")
        if self.encoding and not self.chosen.encoding:
            doubts.check_letters(self.rows, self.encoding)
        found = self._read(size)
        if self.chosen.surnames_first is None and not self.surnames_first:
            signs = [has_surname_first(name) for one in found.entrants for name in one.names]
            if signs.count(True) > signs.count(False):
                if False in signs or signs.count(True) == 1:
                    raise UnreadableListError(_("Do surnames come first?"), asks="surnames_first")
                self.surnames_first = True
                return self._read(size)
        return found

    def _read(self, size: int | None) -> Roster:
        if self.header.row.line or self.chosen.columns:
            found = tabular.read(self.header, self.rows, size, self.surnames_first)
            size = size or (2 if len(self.header.players) > 1 else None)
        else:
            found = freehand.read(self.rows, size, self.surnames_first)
        if not found.entrants:
            raise UnreadableListError(_("The list has no names. Write one entrant a line."))
        if len(found.entrants) > MOST_ENTRANTS:
            cause = _("The list is too long: the limit is %(limit)d entrants.")
            raise UnreadableListError(cause % {"limit": MOST_ENTRANTS}, found.entrants[-1].line)
        if self.chosen.heading is None and not self.header.row.line:
            doubts.check_first_line(found.entrants)
        # Pairs, unless they are very few: a missing partner is the likelier slip.
        singles = sum(len(entrant.names) == 1 for entrant in found.entrants)
        size = size or (1 if singles > 0.75 * len(found.entrants) else 2)
        return found._replace(entrants=[_checked(entrant, size) for entrant in found.entrants])


def _sheet_with_the_list(sheets: dict[str, list[SheetRow]]) -> str:
    """The only one with names, or the only such one that is called "Entrants" or the like."""
    rivals = [title for title, rows in sheets.items() if _has_names(rows)] or list(sheets)
    likeliest = [title for title in rivals if " ".join(words(title)) in vocabulary.SHEET] or rivals
    return likeliest[0] if len(likeliest) == 1 else ""


def _has_names(rows: list[SheetRow]) -> bool:
    capitals = (sum(word[0].isupper() for word in row.text.split()) for row in rows)
    return bool(header.strength(rows)) or sum(count > 1 for count in capitals) * 2 >= len(rows)


def _checked(entrant: RosterEntrant, size: int) -> RosterEntrant:
    try:
        names = tuple(map(clean_name, entrant.names))
        team = entrant.team and clean_name(entrant.team)
    except ValidationError as error:
        raise UnreadableListError(error.messages[0], entrant.line) from None
    if cause := _fault(names, size):
        raise UnreadableListError(cause % {"names": ", ".join(names[:4]) or team}, entrant.line)
    # Our own workbook calls a pair without a team's name "Rossi / Neri".
    own = {word for word in words(team) if word[1:]} <= set(words(" ".join(names)))
    return RosterEntrant(entrant.line, names, "" if own and (size == 1 or "/" in team) else team)


def _fault(names: tuple[str, ...], size: int) -> str | None:
    if not names:
        return _("The players of “%(names)s” are missing.")
    if any(map(_GARBLED.search, names)):
        return _("A letter of “%(names)s” was lost when the file was saved. Type it again.")
    if len(names) < size:
        return _("The partner of “%(names)s” is missing. Add the partner, or remove the line.")
    if len(names) > 2:
        return _("“%(names)s” is more than two names. Mend the line, or say what its columns hold.")
    if len(names) > size:
        return _("“%(names)s” is two names, but this is a list of single players.")
    return None
