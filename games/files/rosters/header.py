"""Finds a table's header, and which of its columns hold names."""

import re
from collections import defaultdict
from enum import Enum, auto
from typing import NamedTuple

from games.files.rosters import vocabulary
from games.files.rosters.roster import SheetRow
from games.store.people.text import fold

DEPTH = 30  # how many rows of titles may stand above it
# "Coppia 3" opens an entrant's line, not a header.
PAIR_NUMBER = re.compile(rf"^(?:{'|'.join(vocabulary.TEAM)}) ?\d+\b[\s:.),-]*", re.IGNORECASE)

_LONGEST_HEADING = 60
_PERSON = vocabulary.PLAYER | vocabulary.PARTNER
_HALVES = vocabulary.SURNAME | vocabulary.GIVEN_NAME | vocabulary.NAME
_SMALL_WORDS = vocabulary.FIRST | vocabulary.SECOND | vocabulary.FILLER
_KNOWN = _PERSON | _HALVES | _SMALL_WORDS | vocabulary.TEAM | vocabulary.NUMBER


class Holds(Enum):
    FULL_NAME = auto()
    SURNAME_FIRST = auto()  # "Cognome e nome"
    SURNAME = auto()
    GIVEN_NAME = auto()
    NAME = auto()  # any of these, depending on the other columns
    TEAM = auto()


class Column(NamedTuple):
    second: bool  # first in the tuple, so that the partner's columns sort last
    place: int
    holds: Holds


class Header(NamedTuple):
    row: SheetRow
    players: list[list[Column]]  # for each player one column, or the given name and the surname
    teams: list[Column]


def find(rows: list[SheetRow]) -> Header | None:
    if not strength(rows):
        return None
    row = max(rows[:DEPTH], key=_strength)
    kinds: defaultdict[Holds, list[Column]] = defaultdict(list)
    for column in sorted(_columns(row)):
        kinds[column.holds].append(column)
    given, surnames, names = kinds[Holds.GIVEN_NAME], kinds[Holds.SURNAME], kinds[Holds.NAME]
    while names and len(given) != len(surnames):
        min(given, surnames, key=len).append(names.pop(0))
    whole = kinds[Holds.FULL_NAME] + kinds[Holds.SURNAME_FIRST]
    teams = kinds[Holds.TEAM]
    # Beside two players, a plain "Name" is the team's.
    (teams if len(whole) >= 2 else whole).extend(names)
    players = [list(halves) for halves in zip(given, surnames, strict=False)]
    players += [[column] for column in whole + given[len(surnames) :] + surnames[len(given) :]]
    if not players:  # "Coppia" alone holds both names
        players, teams = [[teams[-1]]], []
    return Header(row, sorted(players), teams)


def strength(rows: list[SheetRow]) -> int:
    """How many columns the likeliest header among the first rows names; 0 if there is none."""
    return max(map(_strength, rows[:DEPTH]), default=0)


def is_heading(text: str) -> bool:
    """Whether the text is a heading even with no other heading beside it."""
    words = _words(text)
    # "Tim" is Croatian for a team, but also a name; and a pair has no "Player 3".
    return _holds(words) is not None and {"tim", "3", "4"}.isdisjoint(words)


def _strength(row: SheetRow) -> int:
    columns = _columns(row)
    if len(columns) != 1 or columns[0].holds == Holds.SURNAME_FIRST:
        return len(columns)
    heading = row.cells[columns[0].place]
    # Alone on its row, "Players" is a title, above lines of any shape.
    return int(heading != row.text and is_heading(heading) and not PAIR_NUMBER.match(heading))


def _columns(row: SheetRow) -> list[Column]:
    columns = []
    for place, cell in enumerate(row.cells):
        words = _words(cell)
        if holds := _holds(words):
            second = not (vocabulary.SECOND | vocabulary.PARTNER).isdisjoint(words)
            columns.append(Column(second and "1" not in words, place, holds))
    return columns


def _words(cell: str) -> list[str]:
    if len(cell) > _LONGEST_HEADING or re.search(r"\d[abAB]$", cell):  # "Player 1a" is a stand-in
        return []
    text = re.sub(r"\([^\d)]*\)|\[.*\]", " ", fold(cell))
    text = re.sub(r"^[gjp] ?(?=[12]$)", "player ", text)
    text = re.sub(r"(first|given)[ _-]?names?", "forename", text)
    text = re.sub(r"(last|family)[ _-]?names?|nom de famille", "surname", text)
    return re.findall(r"[^\W\d_ºª]+|\d+", text)


def _holds(words: list[str]) -> Holds | None:
    """Every word must be known, so that "Player 1's phone" is not taken for a name."""
    found = set(words)
    if not found <= _KNOWN:
        return None
    if found & vocabulary.TEAM and not found & _PERSON:
        return Holds.TEAM
    if found & vocabulary.NUMBER and not found & (vocabulary.FIRST | vocabulary.SECOND):
        return None
    halves = [word for word in words if word in _HALVES]
    if not halves:
        return Holds.FULL_NAME if found & _PERSON else None
    if len(halves) > 1:
        surname_first = halves[0] in vocabulary.SURNAME or halves[1] in vocabulary.GIVEN_NAME
        return Holds.SURNAME_FIRST if surname_first else Holds.FULL_NAME
    if halves[0] in vocabulary.SURNAME:
        return Holds.SURNAME
    return Holds.GIVEN_NAME if halves[0] in vocabulary.GIVEN_NAME else Holds.NAME
