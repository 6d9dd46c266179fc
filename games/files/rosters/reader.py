"""Reads an entry list from pasted text or from a file, or says which line is wrong and why."""

import re
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.files.formats.text import encoding_of
from games.files.rosters import (
    ambiguities,
    cells,
    delimited,
    freehand,
    header,
    places,
    tabular,
    vocabulary,
    workbook,
)
from games.files.rosters.header import Holds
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
from games.store.people.models import LONGEST_CARD_NUMBER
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

    def __init__(self, content: bytes | str, chosen: Choices, *, has_places: bool = False) -> None:
        if len(content) > LARGEST_FILE:
            cause = _("This file is too large: the limit is %(limit)d MB.")
            raise UnreadableListError(cause % {"limit": LARGEST_FILE // MEGABYTE})
        self.chosen, self.sheet, self.encoding = chosen, "", ""
        self.has_places = has_places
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
        self._lines = self.rows
        self.header = header.find(self.rows, chosen.heading)
        if not self.header.row.line and not self.sheets:
            self.rows = delimited.in_columns(self.rows)
            self.header = header.find(self.rows, 0)
        picked = {place: Holds(kind) for place, kind in chosen.columns}
        if has_places and Holds.PLACE not in picked.values():
            places.find_column(self.header, self.rows)
        self.header.choose(picked)
        said = chosen.surnames_first
        self.surnames_first = bool(self.header.surnames_first if said is None else said)

    def roster(self, size: int | None = None) -> Roster:
        """`size` is 1 for singles or 2 for pairs. The names may settle `surnames_first`."""
        if self.sheets and self.sheet not in self.sheets:
            cause = _("Which sheet holds the list: %(sheets)s?")
            raise UnreadableListError(cause % {"sheets": ", ".join(self.sheets)}, asks="sheet")
        if self.encoding and not self.chosen.encoding:
            ambiguities.check_letters(self.rows, self.encoding)
        found = self._read(size)
        if self.chosen.surnames_first is None and self.header.surnames_first is None:
            signs = [has_surname_first(name) for one in found for name in one.names]
            if signs.count(True) > signs.count(False):
                if False in signs or signs.count(True) == 1:
                    raise UnreadableListError(_("Do surnames come first?"), asks="surnames_first")
                self.surnames_first = True
                found = self._read(size)
        used = {
            self.header.row.line,
            *(at for one in found for at in (one.line, one.partners_line)),
        }
        unread = (row for row in self.rows if row.line not in used)
        if self.has_places:
            unread = (row for row in unread if not places.is_only_a_place(row.text))
        return Roster(found, [row for row in unread if any(map(str.isalpha, row.text))])

    def _read(self, size: int | None) -> list[RosterEntrant]:
        is_table = bool(self.header.row.line or self.chosen.columns)
        rows, typed_places = self._without_places(is_table=is_table)
        if is_table:
            if size != 1 and not self.chosen.columns:
                ambiguities.check_commas(self.header, rows)
            found = tabular.read(self.header, rows, size, self.surnames_first)
            has_pairs = len(self.header.players) > 1 or self.header.places(Holds.PAIR)
            size = size or (2 if has_pairs else None)
        else:
            found = freehand.read(rows, size, self.surnames_first)
        if not found:
            raise UnreadableListError(_("The list has no names. Write one entrant a line."))
        if len(found) > MOST_ENTRANTS:
            cause = _("The list is too long: the limit is %(limit)d entrants.")
            raise UnreadableListError(cause % {"limit": MOST_ENTRANTS}, found[-1].line)
        if self.chosen.heading is None and not self.header.row.line:
            ambiguities.check_first_line(found)
        if size == 2:
            found = _parted_at_hyphens(found)
        # Pairs, unless they are very few: a missing partner is the likelier slip.
        singles = sum(len(entrant.names) == 1 for entrant in found)
        size = size or (1 if singles > 0.75 * len(found) else 2)
        found = [_checked(_cards_apart(entrant), size) for entrant in found]
        return places.given(found, typed_places) if self.has_places else found

    def _without_places(self, *, is_table: bool) -> tuple[list[SheetRow], dict[int, str]]:
        """The rows to find the names in, and what each line gives as its place."""
        rows = self.rows if is_table else freehand.without_far_notes(self._lines, self.rows)
        if not self.has_places:
            return rows, {}
        if is_table and (columns := self.header.places(Holds.PLACE)):
            return rows, {row.line: row.cell(columns[0]) for row in rows}
        if is_table and not self.chosen.columns:
            places.check_other_columns(self.header, rows)
        if is_table and 0 not in self.header.places(Holds.PLAYER, Holds.PAIR):
            return rows, {}
        return places.off_the_lines(rows, drops_scores=not is_table)


def _sheet_with_the_list(sheets: dict[str, list[SheetRow]]) -> str:
    """The only one with names, or the only such one that is called "Entrants" or the like."""
    rivals = [title for title, rows in sheets.items() if _has_names(rows)] or list(sheets)
    likeliest = [title for title in rivals if " ".join(words(title)) in vocabulary.SHEET] or rivals
    return likeliest[0] if len(likeliest) == 1 else ""


def _has_names(rows: list[SheetRow]) -> bool:
    capitals = (sum(word[0].isupper() for word in row.text.split()) for row in rows)
    return bool(header.strength(rows)) or sum(count > 1 for count in capitals) * 2 >= len(rows)


def _cards_apart(entrant: RosterEntrant) -> RosterEntrant:
    typed = [cells.without_card(name) for name in entrant.names]
    if not any(number for _name, number in typed):
        return entrant
    memberships = tuple(
        own._replace(card_number=own.card_number or number)
        for (_name, number), (_typed, own) in zip(typed, entrant.players, strict=True)
    )
    return entrant._replace(names=tuple(name for name, _number in typed), memberships=memberships)


def _parted_at_hyphens(found: list[RosterEntrant]) -> list[RosterEntrant]:
    """One "Rossi-Neri" may be a double surname. A whole list of them is of pairs."""
    pairs = [cells.hyphenated_surnames(one.names) for one in found]
    if len(pairs) < 2 or not all(pairs):
        return found
    return [one._replace(names=names) for one, names in zip(found, pairs, strict=True)]


def _checked(entrant: RosterEntrant, size: int) -> RosterEntrant:
    try:
        names = tuple(map(clean_name, entrant.names))
        team = entrant.team and clean_name(entrant.team)
        for club in filter(None, (one.club for one in entrant.memberships)):
            clean_name(club)
    except ValidationError as error:
        raise UnreadableListError(error.messages[0], entrant.line) from None
    if any(len(one.card_number) > LONGEST_CARD_NUMBER for one in entrant.memberships):
        too_long = _("This card number is too long: the limit is %(limit)d characters.")
        raise UnreadableListError(too_long % {"limit": LONGEST_CARD_NUMBER}, entrant.line)
    if cause := _fault(names, size):
        raise UnreadableListError(cause % {"names": ", ".join(names[:4]) or team}, entrant.line)
    # Our own workbook calls a pair without a team's name "Rossi / Neri".
    telling = {word for word in words(team) if word[1:]}
    is_own = telling and telling <= set(words(" ".join(names))) and (size == 1 or "/" in team)
    return entrant._replace(names=names, team="" if is_own else team)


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
