"""Finds a table's header, and what each of its columns holds."""

import re
from enum import StrEnum, auto
from itertools import zip_longest
from typing import NamedTuple

from games.files.rosters import cells, vocabulary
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


class Holds(StrEnum):
    PLAYER = auto()
    SURNAME = auto()
    FORENAME = auto()
    TEAM = auto()
    NUMBER = auto()  # which two rows share, if they are a pair
    NOTHING = auto()


class Header(NamedTuple):
    row: SheetRow
    columns: dict[int, Holds]  # by place from 0, with the partner's last

    def places(self, *kinds: Holds) -> list[int]:
        return [place for kind in kinds for place in self.columns if self.columns[place] is kind]

    @property
    def players(self) -> list[tuple[int, ...]]:
        """For each player one column, or those of the given name and the surname."""
        halves = zip_longest(self.places(Holds.FORENAME), self.places(Holds.SURNAME))
        found = [tuple(place for place in half if place is not None) for half in halves]
        found += [(place,) for place in self.places(Holds.PLAYER)]
        return sorted(found, key=lambda places: list(self.columns).index(places[0]))

    @property
    def says_surnames_first(self) -> bool:
        """As "Cognome e nome" does."""
        halves = ([word for word in _words(cell) if word in _HALVES] for cell in self.row.cells)
        both = (half for half in halves if len(half) > 1)
        return any(a in vocabulary.SURNAME or b in vocabulary.GIVEN_NAME for a, b, *_ in both)


def find(rows: list[SheetRow], line: int | None) -> Header:
    """At that line, or wherever it is. A list with no header has an empty one at line 0."""
    if line is None:
        line = max(rows[:DEPTH], key=_strength).line if strength(rows) else 0
    row = next((row for row in rows if row.line == line), SheetRow(0, []))
    body = [below for below in rows if below.line > row.line][:DEPTH]
    named = [
        place
        for place in range(max((len(below.cells) for below in body), default=0))
        if sum(not cells.is_no_name(below.cell(place)[:99]) for below in body) * 2 >= len(body)
    ]
    found = Header(row, _columns(row) or dict.fromkeys(named, Holds.PLAYER))
    _settle_plain_names(found, named)
    for place, heading in enumerate(map(_words, row.cells)):
        if not found.players and len(heading) == 1 and [place] == found.places(Holds.TEAM)[-1:]:
            found.columns[place] = Holds.PLAYER  # "Coppia" alone holds both names
        if heading and set(heading) <= vocabulary.NUMBER:
            found.columns[place] = Holds.NUMBER
        # "Giocatori", merged over two columns
        is_plural = any(word in vocabulary.TEAM or word[-1] in "si" for word in heading[-1:])
        if found.players == [(place,)] and is_plural and place + 1 in named:
            found.columns.update({} if row.cell(place + 1) else {place + 1: Holds.PLAYER})
    return found


def _settle_plain_names(found: Header, named: list[int]) -> None:
    """A plain "Name" is the half that another column lacks; or, beside a "Player", the team's."""
    headings = {place: set(_words(found.row.cell(place))) for place in found.places(Holds.PLAYER)}
    plain = [place for place, said in headings.items() if len(said & _HALVES) == 1]
    whole = [place for place in headings if place not in plain and place in named]
    has_first = len(whole) > 1 or any(not _is_second(found.row.cell(place)) for place in whole)
    for place in plain:
        if lacking := len(found.places(Holds.SURNAME)) - len(found.places(Holds.FORENAME)):
            found.columns[place] = Holds.FORENAME if lacking > 0 else Holds.SURNAME
        elif has_first and headings[place] <= vocabulary.NAME:
            found.columns[place] = Holds.TEAM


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
    if len(columns) != 1 or Header(row, columns).says_surnames_first:
        return len(columns)
    heading = row.cells[min(columns)]
    # Alone on its row, "Players" is a title, above lines of any shape.
    return int(heading != row.text and is_heading(heading) and not PAIR_NUMBER.match(heading))


def _columns(row: SheetRow) -> dict[int, Holds]:
    filled = sorted((_is_second(cell), place) for place, cell in enumerate(row.cells) if cell)
    headings = {place: _words(row.cells[place]) for _second, place in filled}
    columns = {place: holds for place, said in headings.items() if (holds := _holds(said))}
    if set(columns.values()) <= {Holds.TEAM, Holds.NUMBER}:
        # Any word that stands twice, numbered, heads the players: "Titolare 1", "Titolare 2".
        places = {tuple(said): place for place, said in headings.items() if len(said) == 2}
        for (word, mark), place in places.items():
            if other := places.get((word, {"1": "2", "a": "b"}.get(mark, ""))):
                return columns | {place: Holds.PLAYER, other: Holds.PLAYER}
    return columns


def _is_second(cell: str) -> bool:
    words = _words(cell)
    return "1" not in words and not (vocabulary.SECOND | vocabulary.PARTNER).isdisjoint(words)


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
        return Holds.NUMBER if found & vocabulary.NUMBER else Holds.TEAM
    if found & vocabulary.NUMBER and not found & (vocabulary.FIRST | vocabulary.SECOND):
        return None
    halves = [word for word in words if word in _HALVES]
    if len(halves) == 1 and halves[0] not in vocabulary.NAME:
        return Holds.SURNAME if halves[0] in vocabulary.SURNAME else Holds.FORENAME
    return Holds.PLAYER if halves or found & _PERSON else None
