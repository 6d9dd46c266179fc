"""Reads the rows under a header."""

from collections import defaultdict

from django.utils.translation import gettext as _

from games.files.rosters import cells, roster, vocabulary
from games.files.rosters.header import Header, Holds
from games.files.rosters.roster import Roster, RosterEntrant, SheetRow, UnreadableListError
from games.store.people.text import tidy, words


def read(header: Header, rows: list[SheetRow], size: int | None, turned: bool) -> Roster:
    places = header.places(*set(Holds) - {Holds.NOTHING})
    roster.check_length(SheetRow(row.line, list(map(row.cell, places))) for row in rows)
    skipped = [row for row in rows if row.line < header.row.line]
    body: list[tuple[SheetRow, RosterEntrant]] = []
    heading, players = words(header.row.text), header.players
    for row in rows:
        if row.line <= header.row.line or words(row.text) == heading:
            continue
        names = tuple(name for places in players for name in _player(places, row, turned))
        teams = (tidy(row.cell(place)) for place in header.places(Holds.TEAM))
        team = next((text for text in teams if any(map(str.isalpha, text))), "")
        if (names or team) and not _is_remark(row, names):
            body.append((row, RosterEntrant(row.line, names, team)))
            _check_other_columns(header, row, names)
        elif not cells.is_no_name(row.text):
            skipped.append(row)
    if size != 1 and all(len(entrant.names) == 1 for _row, entrant in body):
        for place in header.places(Holds.NUMBER, Holds.TEAM):
            if pairs := _paired_by(place, body):
                return Roster(pairs, skipped)
    return Roster([entrant for _row, entrant in body], skipped)


def _is_remark(row: SheetRow, names: tuple[str, ...]) -> bool:
    """A total or a note."""
    found = words(row.text)
    if not found or row.text.startswith("# ") or (found[0] in vocabulary.TOTAL and len(names) < 2):
        return True
    return bool(names) and sum(map(bool, row.cells)) == 1 and cells.is_remark(row.text)


def _player(places: tuple[int, ...], row: SheetRow, turned: bool) -> list[str]:
    """The names in one player's columns: none if they are empty, two if a cell holds the pair."""
    if len(places) == 2:
        halves = (cells.spelled(text) if words(text) else "" for text in map(row.cell, places))
        return [] if cells.is_no_name(name := cells.joined(*halves)) else [name]
    parts = cells.split(cells.unmarked(row.cell(places[0])))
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
    return [
        RosterEntrant(one.line, sum((other.names for other in others), one.names), one.team)
        for one, *others in teams.values()
    ]


def _check_other_columns(header: Header, row: SheetRow, names: tuple[str, ...]) -> None:
    """Asks before it drops what seems to be a player: under no heading, or an unknown one."""
    alone = len(names) == len(header.players) == 1
    least_words = 1 if alone and " " not in names[0] else 2
    for place, text in enumerate(row.cells):
        if place in header.columns or not cells.looks_like_a_name(text, least_words):
            continue
        heading = words(header.row.cell(place))
        if not heading or (alone and vocabulary.OTHER_COLUMN.isdisjoint(heading)):
            cause = _("Is “%(name)s” a player? Say what column %(number)d holds.")
            facts = {"name": text[:60], "number": place + 1}
            raise UnreadableListError(cause % facts, row.line, "columns")
