"""Reads the rows under a header."""

import re
from collections import defaultdict
from functools import reduce

from django.utils.translation import gettext as _

from games.files.rosters import cells, roster, vocabulary
from games.files.rosters.header import Header, Holds, is_heading
from games.files.rosters.roster import RosterEntrant, SheetRow, UnreadableListError
from games.store.people.memberships import Membership
from games.store.people.text import tidy, words

_COUNT = re.compile(r"\W*\d{0,3}\W*")
_BETWEEN_TWO = re.compile(r" / | ?; ?")


def read(
    header: Header, rows: list[SheetRow], size: int | None, turned: bool
) -> list[RosterEntrant]:
    places = header.places(*set(Holds) - {Holds.NOTHING})
    roster.check_length(SheetRow(row.line, list(map(row.cell, places))) for row in rows)
    heading, players = words(header.row.text), header.players
    rows = [row for row in rows if row.line > header.row.line and words(row.text) != heading]
    teams = [place for place in header.places(Holds.TEAM) if not _only_counts(place, rows)]
    by_comma = [(place,) for place in header.places(Holds.PAIR) if _has_no_joint(place, rows)]
    body: list[tuple[SheetRow, RosterEntrant]] = []
    for row in rows:
        found = [_player(places, row, turned, by_comma=places in by_comma) for places in players]
        names = tuple(name for part in found for name in part)
        team = next(filter(_is_a_team, map(tidy, map(row.cell, teams))), "")
        if (names or (team and not cells.is_bye(team))) and not _is_remark(row, names):
            details = _memberships(header, row, len(names))
            body.append((row, RosterEntrant(row.line, names, team, details)))
            _check_other_columns(header, row, names)
    if size != 1 and all(len(entrant.names) == 1 for _row, entrant in body):
        for place in header.places(Holds.NUMBER, Holds.TEAM, Holds.PLACE):
            if pairs := _paired_by(place, body):
                return pairs
    return [entrant for _row, entrant in body]


def _only_counts(place: int, rows: list[SheetRow]) -> bool:
    """Whether a column of teams holds their numbers. Among names, "1911" is one too."""
    labels = (row.cell(place) for row in rows)
    return all(_COUNT.fullmatch(text) or vocabulary.TOTAL & set(words(text)) for text in labels)


def _is_a_team(text: str) -> bool:
    return bool(text.strip("-–—?./ "))


def _has_no_joint(place: int, rows: list[SheetRow]) -> bool:
    """Then a comma parts the two players. Beside dashes, it would stand inside "Rossi, Mario"."""
    return all(len(cells.split(cells.unmarked(row.cell(place)))) < 2 for row in rows)


def _memberships(header: Header, row: SheetRow, players: int) -> tuple[Membership, ...]:
    clubs = _of_each(header, Holds.CLUB, row, players)
    numbers = _of_each(header, Holds.CARD, row, players)
    return tuple(
        # A column of cards may only say who has one.
        Membership("" if cells.is_no_name(club) else club, number * any(map(str.isdigit, number)))
        for club, number in zip(clubs, numbers, strict=True)
    )


def _of_each(header: Header, kind: Holds, row: SheetRow, players: int) -> list[str]:
    """Each player's cell of that kind. Two may share a club, but not a card."""
    places = sorted(header.places(kind), key=lambda place: header.seat_of(place) or 0)
    texts = [tidy(row.cell(place)) for place in places]
    if len(texts) == 1 and players == 2:
        halves = _BETWEEN_TWO.split(texts[0])
        if (seat := header.seat_of(places[0])) is not None:
            texts = [*[""] * seat, *texts]
        elif len(halves) == 2:
            texts = halves
        else:
            texts *= 2 if kind is Holds.CLUB else 0
    return [*texts, *[""] * players][:players]


def _is_remark(row: SheetRow, names: tuple[str, ...]) -> bool:
    """A total or a note."""
    found = words(row.text)
    if not found or row.text.startswith("# ") or (found[0] in vocabulary.TOTAL and len(names) < 2):
        return True
    is_alone = bool(names) and sum(map(bool, row.cells)) == 1
    if cells.has_birth_year(row.text):
        return False
    return is_alone and (cells.is_remark(row.text) or (len(found) == 1 and is_heading(row.text)))


def _player(places: tuple[int, ...], row: SheetRow, turned: bool, *, by_comma: bool) -> list[str]:
    """The names in one player's columns: none if they are empty, two if a cell holds the pair."""
    if len(places) == 2:
        halves = (cells.spelled(text) if words(text) else "" for text in map(row.cell, places))
        return [] if cells.is_no_name(name := cells.joined(*halves)) else [name]
    parts = cells.split(cells.unmarked(row.cell(places[0])))
    if by_comma and parts:
        parts = cells.split_at_commas(parts[0])
    return [name for part in parts for name in cells.full_names(part, turned)]


def _paired_by(place: int, body: list[tuple[SheetRow, RosterEntrant]]) -> list[RosterEntrant]:
    """Joins the rows of a list that has one for each player, if this column marks its pairs."""
    labels = [" ".join(words(row.cell(place))) for row, _player in body]
    # A merged cell gives its text to its first row only. Where labels repeat, none is merged.
    is_merged = len(set(labels) - {""}) == sum(map(bool, labels))
    teams: defaultdict[str | int, list[RosterEntrant]] = defaultdict(list)
    above = ""
    for label, (row, player) in zip(labels, body, strict=True):
        above = label or (above if is_merged else "")
        teams[above or row.line].append(player)
    sizes = [len(team) for team in teams.values()]
    if 2 not in sizes or (max(sizes) > 2 and sizes.count(2) * 2 < len(sizes)):
        return []
    return [reduce(_with_partner, team) for team in teams.values()]


def _with_partner(one: RosterEntrant, other: RosterEntrant) -> RosterEntrant:
    return one._replace(
        names=one.names + other.names,
        team=one.team or other.team,
        memberships=one.memberships + other.memberships,
        partners_line=other.line,
    )


def _check_other_columns(header: Header, row: SheetRow, names: tuple[str, ...]) -> None:
    """Asks before it drops what seems to be a player: under no heading, or an unknown one."""
    alone = len(names) == len(header.players) == 1
    least_words = 1 if alone and " " not in names[0] else 2
    for place, text in enumerate(row.cells):
        if place in header.columns:
            continue
        is_a_pair = alone and cells.names_a_pair(text[:200], least_words=1)
        if not is_a_pair and not cells.looks_like_a_name(text, least_words):
            continue
        heading = words(header.row.cell(place))
        if not heading or (alone and vocabulary.OTHER_COLUMN.isdisjoint(heading)):
            cause = _("Is “%(name)s” a player? Say what column %(number)d holds.")
            facts = {"name": text[:60], "number": place + 1}
            raise UnreadableListError(cause % facts, row.line, "columns")
