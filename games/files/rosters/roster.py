"""What an entry list is read into, what stops it, and its limits."""

from collections.abc import Iterable
from itertools import chain, repeat
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.store.people.memberships import Membership

MEGABYTE = 1024 * 1024
LARGEST_FILE = 2 * MEGABYTE
LARGEST_UNPACKED = 8 * MEGABYTE
LONGEST_ENTRANT = 400
MOST_LETTERS = 64_000
MOST_TAGS = 300_000  # of a workbook's XML: some 70,000 filled cells
MOST_LINES = 3000


class SheetRow(NamedTuple):
    """A line of text or a row of a sheet that is not empty. Lines count from 1."""

    line: int
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))

    def cell(self, place: int) -> str:
        return self.cells[place] if place < len(self.cells) else ""


class RosterEntrant(NamedTuple):
    line: int
    names: tuple[str, ...]
    team: str = ""
    memberships: tuple[Membership, ...] = ()  # one for each name, where the list gives any
    partners_line: int | None = None  # in a list with a row for each player
    place: int | None = None  # in a list of final places

    @property
    def players(self) -> list[tuple[str, Membership]]:
        return list(zip(self.names, chain(self.memberships, repeat(Membership())), strict=False))


class Roster(NamedTuple):
    entrants: list[RosterEntrant]
    skipped: list[SheetRow]  # titles and remarks, so that a preview can show what was left out


class UnreadableListError(Exception):
    """`str()` gives a sentence for the organiser, with the line where there is one."""

    def __init__(self, cause: str, line: int | None = None, asks: str = "") -> None:
        self.line = line
        self.asks = asks  # if this is a question, the field of `Choices` that answers it
        where = _("Line %(line)d: %(cause)s")
        super().__init__(cause if line is None else where % {"line": line, "cause": cause})


def too_many_lines() -> UnreadableListError:
    cause = _("The list is too long: the limit is %(limit)d lines.")
    return UnreadableListError(cause % {"limit": MOST_LINES})


def not_a_list() -> UnreadableListError:
    return UnreadableListError(
        _("This file cannot be read. Save the list as XLSX, CSV or text, or paste it.")
    )


def line_too_long(line: int) -> UnreadableListError:
    return UnreadableListError(_("This line is too long. Write one entrant a line."), line)


def check_length(rows: Iterable[SheetRow]) -> None:
    """Stops far more text than any list of names, before the slow work of finding them in it."""
    letters = 0
    for row in rows:
        letters += len(row.text)
        if len(row.text) > LONGEST_ENTRANT:
            raise line_too_long(row.line)
        if letters > MOST_LETTERS:
            cause = _("The list is too long: the limit is %(limit)d characters.")
            raise UnreadableListError(cause % {"limit": MOST_LETTERS}, row.line)
