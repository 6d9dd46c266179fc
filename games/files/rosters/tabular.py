"""Reads the rows under a header."""

from collections import defaultdict

from django.utils.translation import gettext as _

from games.files.rosters import cells, vocabulary
from games.files.rosters.header import Column, Header, Holds
from games.files.rosters.roster import (
    Roster,
    RosterEntrant,
    SheetRow,
    UnreadableListError,
    check_length,
)
from games.store.people.text import tidy, words


def read(header: Header, rows: list[SheetRow], size: int | None) -> Roster:
    places = _places(header)
    check_length(SheetRow(row.line, [_cell(row, place) for place in places]) for row in rows)
    skipped = [row for row in rows if row.line < header.row.line]
    body = []
    heading = words(header.row.text)
    for row in rows:
        if row.line <= header.row.line or words(row.text) == heading:
            continue
        if not _is_remark(header, row):
            body.append(row)
        elif not cells.is_no_name(row.text):
            skipped.append(row)
    entrants = [RosterEntrant(row.line, _names(header, row), _team(header, row)) for row in body]
    _check_other_columns(header, body, entrants)
    if size != 1 and header.teams and all(len(entrant.names) == 1 for entrant in entrants):
        entrants = _joined_by_team(header, body, entrants)
    return Roster(entrants, skipped)


def _places(header: Header) -> set[int]:
    return {column.place for columns in [*header.players, header.teams] for column in columns}


def _cell(row: SheetRow, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def _is_remark(header: Header, row: SheetRow) -> bool:
    """A total, a note, or a numbered row that nobody has filled in."""
    found, names = words(row.text), _names(header, row)
    if not found or row.text.startswith("# ") or (found[0] in vocabulary.TOTAL and len(names) < 2):
        return True
    if not names:
        return not _team(header, row)
    return sum(map(bool, row.cells)) == 1 and cells.is_remark(row.text)


def _names(header: Header, row: SheetRow) -> tuple[str, ...]:
    found = [_player(columns, row) for columns in header.players]
    return tuple(name for names in found for name in names)


def _player(columns: list[Column], row: SheetRow) -> list[str]:
    """The names in one player's columns: none if they are empty, two if a cell holds the pair."""
    texts = [_cell(row, column.place) for column in columns]
    if len(columns) == 2:
        name = " ".join(cells.spelled(text) for text in texts if words(text))
        return [] if cells.is_no_name(name) else [name]
    parts = cells.split(cells.unmarked(texts[0]))
    if columns[0].holds == Holds.SURNAME_FIRST:
        parts = [cells.surname_last(part) for part in parts]
    return [name for part in parts for name in cells.full_names(part)]


def _team(header: Header, row: SheetRow) -> str:
    """The team's name. A pair's number is not one."""
    texts = (tidy(_cell(row, column.place)) for column in header.teams)
    return next((text for text in texts if any(map(str.isalpha, text))), "")


def _joined_by_team(
    header: Header, rows: list[SheetRow], players: list[RosterEntrant]
) -> list[RosterEntrant]:
    """Pairs up a list that has a row for each player, if that is what most of its teams have."""
    teams: defaultdict[str, list[RosterEntrant]] = defaultdict(list)
    label = ""
    for row, player in zip(rows, players, strict=True):
        # A merged cell gives its text to its first row only.
        label = " ".join(words(_cell(row, header.teams[0].place))) or label
        teams[label].append(player)
    if "" in teams or sum(len(team) == 2 for team in teams.values()) * 2 < len(teams):
        return players
    return [team[0]._replace(names=tuple(one.names[0] for one in team)) for team in teams.values()]


def _check_other_columns(
    header: Header, rows: list[SheetRow], entrants: list[RosterEntrant]
) -> None:
    """Refuses to drop what seems to be a player: under no heading, or under an unknown one."""
    used = _places(header)
    suspects = {
        place
        for place, heading in enumerate(header.row.cells)
        if place not in used and vocabulary.OTHER_COLUMN.isdisjoint(words(heading))
    }
    for row, entrant in zip(rows, entrants, strict=True):
        alone = len(entrant.names) == len(header.players) == 1
        for place, text in enumerate(row.cells):
            unheaded = not _cell(header.row, place)
            if (unheaded or (alone and place in suspects)) and cells.looks_like_a_full_name(text):
                cause = _(
                    "Is “%(name)s” a player? If so, head that column “Player 2”; if not, “Notes”."
                )
                raise UnreadableListError(cause % {"name": text[:60]}, row.line)
