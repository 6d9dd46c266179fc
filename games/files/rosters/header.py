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
_PAIR_NUMBER = re.compile(rf"^(?:{'|'.join(vocabulary.TEAM)}) ?\d+\b[\s:.),-]*", re.IGNORECASE)
_INITIALS = re.compile(r"\b(?:[A-Z]\.?){2,6}\b")

_LONGEST_HEADING = 60
_PERSON = vocabulary.PLAYER | vocabulary.PARTNER
_HALVES = vocabulary.SURNAME | vocabulary.GIVEN_NAME | vocabulary.NAME
_SMALL_WORDS = vocabulary.FIRST | vocabulary.SECOND | vocabulary.FILLER
_KNOWN = _PERSON | _HALVES | _SMALL_WORDS | vocabulary.TEAM | vocabulary.NUMBER


class Holds(StrEnum):
    PLAYER = auto()
    PAIR = auto()  # both players
    SURNAME = auto()
    FORENAME = auto()
    TEAM = auto()
    NUMBER = auto()  # which two rows share, if they are a pair
    CLUB = auto()
    CARD = auto()
    PLACE = auto()  # in a list of final places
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
        found += [(place,) for place in self.places(Holds.PLAYER, Holds.PAIR)]
        return sorted(found, key=lambda places: list(self.columns).index(places[0]))

    @property
    def has_whole_names(self) -> bool:
        """Whether some name stands in one cell, so that the order of its words is in question."""
        return not self.players or bool(self.places(Holds.PLAYER, Holds.PAIR))

    @property
    def surnames_first(self) -> bool | None:
        """What "Cognome e nome" or "Nome e cognome" says. None if the headings leave it open."""
        halves = ([word for word in _words(cell) if word in _HALVES] for cell in self.row.cells)
        both = [half for half in halves if len(half) > 1]
        if not both:
            return None if self.has_whole_names else False
        return any(a in vocabulary.SURNAME or b in vocabulary.GIVEN_NAME for a, b, *_ in both)

    def is_plural(self, place: int) -> bool:
        last = _words(self.row.cell(place))[-1:]
        return any(word in vocabulary.TEAM or word[-1] in "si" for word in last)

    def seat_of(self, place: int) -> int | None:
        """Whose column it is, if its heading says: "Tessera 2", "Partner's club"."""
        heading = self.row.cell(place)
        if _is_second(heading):
            return 1
        return None if vocabulary.FIRST.isdisjoint(_words(heading)) else 0

    def choose(self, chosen: dict[int, Holds]) -> None:
        """Once both players' columns are chosen, no other column is taken for a third."""
        if len(Header(self.row, chosen).players) > 1 or Holds.PAIR in chosen.values():
            for place in self.places(Holds.PLAYER, Holds.PAIR, Holds.SURNAME, Holds.FORENAME):
                self.columns[place] = Holds.NOTHING
        self.columns.update(chosen)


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
    for place, heading in enumerate(row.cells):
        if holds := _detail(heading):
            found.columns[place] = holds
    _settle_plain_names(found, named)
    _settle_pairs(found, body)
    for place in found.places(Holds.PLAYER, Holds.PAIR):
        is_merged = found.is_plural(place) and place + 1 in named and not row.cell(place + 1)
        if found.players == [(place,)] and is_merged:  # "Giocatori", over two columns
            found.columns.update(dict.fromkeys((place, place + 1), Holds.PLAYER))
    return found


def _detail(heading: str) -> Holds | None:
    """A column that makes no header by itself."""
    said = set(_words(heading))
    if said and said <= vocabulary.NUMBER:
        return Holds.NUMBER
    telling = said - _SMALL_WORDS - _PERSON - vocabulary.NUMBER - vocabulary.NAME
    if telling & vocabulary.CARD and telling <= vocabulary.CARD | _issuers(heading):
        return Holds.CARD
    return Holds.CLUB if telling and telling <= vocabulary.CLUB else None


def _issuers(heading: str) -> frozenset[str]:
    """The words that may name a federation. Capitals show one, unless all is in capitals."""
    initials = [] if heading.isupper() else _INITIALS.findall(heading)
    return vocabulary.FEDERATION.union(*map(_words, initials))


def _settle_pairs(found: Header, body: list[SheetRow]) -> None:
    """Finds the column that holds both players. A plain "Name" beside it is then the team's."""
    headings = dict(enumerate(map(_words, found.row.cells)))
    names = [place for places in found.players for place in places]
    if names[1:] or any(not vocabulary.NAME.issuperset(headings.get(at, "?")) for at in names):
        return

    def holds_pairs(place: int) -> bool:
        if not vocabulary.LINE_UP.isdisjoint(headings[place]):
            return True
        # In a list with a row for each player, such a cell is only the pair's label.
        beside = ((row.cell(place)[:200], "".join(map(row.cell, names))) for row in body)
        texts = {text for text, name in beside if not cells.share_a_word(text, name)}
        least_words = 2 if vocabulary.PAIR.isdisjoint(headings[place]) else 1
        pairs = sum(cells.names_a_pair(text, least_words) for text in texts)
        return pairs * 2 > len(body) and vocabulary.OTHER_COLUMN.isdisjoint(headings[place])

    # With no players beside it, "Coppia" holds both names, whatever they look like.
    teams = [] if names else [at for at in found.places(Holds.TEAM) if len(headings[at]) == 1]
    pairs = [place for place in headings if place not in names and holds_pairs(place)]
    teams.sort(key=lambda at: not vocabulary.PAIR.isdisjoint(headings[at]))
    for place in pairs[:1] or teams[-1:]:
        found.columns.update(dict.fromkeys(names, Holds.TEAM) | {place: Holds.PAIR})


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
    if len(columns) != 1 or Header(row, columns).surnames_first is not None:
        return len(columns)
    heading = row.cells[min(columns)]
    others = (cell for cell in row.cells if cell != heading)
    if Holds.TEAM in columns.values() and any(map(_names_players, others)):
        return 0  # a team called "Squadra A"
    # Alone on its row, "Players" is a title, above lines of any shape.
    return int(heading != row.text and is_heading(heading) and not _PAIR_NUMBER.match(heading))


def _names_players(cell: str) -> bool:
    is_heading_like = not _KNOWN.isdisjoint(word for word in _words(cell) if len(word) > 3)
    is_name = cells.looks_like_a_name(cell, 2) or cells.names_a_pair(cell[:200], 2)
    return is_name and not is_heading_like


def _columns(row: SheetRow) -> dict[int, Holds]:
    filled = sorted((_is_second(cell), place) for place, cell in enumerate(row.cells) if cell)
    headings = {place: _words(row.cells[place]) for _second, place in filled}
    columns = {place: holds for place, said in headings.items() if (holds := _holds(said))}
    if set(columns.values()) <= {Holds.TEAM, Holds.NUMBER}:
        # Any word that stands twice, numbered, heads the players: "Titolare 1", "Titolare 2".
        places = {tuple(said): place for place, said in headings.items() if len(said) == 2}
        for (word, suffix), place in places.items():
            if other := places.get((word, {"1": "2", "a": "b"}.get(suffix, ""))):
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
