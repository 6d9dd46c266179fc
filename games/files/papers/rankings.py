"""The standings and the cross-table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats.grids import Cell, Grid, dotted
from games.files.papers.lists import ACROSS, UPRIGHT, Listing, Style, cells_that_fit, print_lists
from games.files.papers.paper_context import PaperContext
from games.reports.tournaments.board import Board
from games.reports.tournaments.clubs import club_table
from games.reports.tournaments.lines import match_line
from games.reports.tournaments.standings import (
    Standing,
    StandingsTable,
    evening_names,
    evening_table,
    final_places,
    tables,
)
from games.words import ranking
from games.words import terms as wording
from scoring.tournament import charts, evenings
from scoring.tournament.entrant import Attendance
from scoring.tournament.plan import TieBreak
from scoring.tournament.score_line import ScoreLine
from scoring.tournament.standings import Row


def standings(context: PaperContext) -> bytes:
    board, tournament = context.board, context.tournament
    listings = []
    has_places = tournament.is_finished and board.has_places_of_its_own
    if has_places:
        listings.append(Listing(places_grid(board), ["key", "name"]))
    if (clubs := clubs_grid(board)).rows:
        listings.append(Listing(clubs, ["key", "name", "total", "figure", "prose"]))
    for table in _tables_to_print(context):
        grid = standings_grid(table, played_at=2)
        if has_places and not grid.title:
            grid = replace(grid, title=_("Standings before the knockout"))
        elif clubs.rows and not grid.title:
            grid = replace(grid, title=_("Entrants"))
        figures: list[Style] = ["figure"]
        tie_breaks = figures * (len(grid.header) - 8)
        listings.append(Listing(grid, ["key", "name", *figures * 4, "total", *tie_breaks, "text"]))
        if tournament.plan.lists_its_rounds and table.standings:
            listings += _page_wide(_points_by_round(table), UPRIGHT)
    how = [*ranking.how_points_count(tournament.plan), *ranking.how_clubs_count(tournament.plan)]
    if tournament.plan.rounds_dropped:
        how.append(_("Dropped rounds are in brackets."))
    notes = [" ".join(how)] if board.standings else []
    return print_lists(_("Standings"), _as_of(context), listings, notes)


def _tables_to_print(context: PaperContext) -> list[StandingsTable]:
    """In a league of evenings, also that of the evening which holds the paper's round."""
    board = context.board
    drawn = enumerate(evenings.drawn(context.tournament), start=1)
    evening = [evening_table(board, number) for number, rounds in drawn if context.round in rounds]
    if not evening or len(evening_names(board)) == 1:
        return tables(board)
    return [*evening, *(table._replace(name=_("Whole league")) for table in tables(board))]


def places_grid(board: Board) -> Grid:
    rows: list[list[Cell]] = [[placed.place, placed.remarked] for placed in final_places(board)]
    return Grid(_("Final places"), [_("Place"), _("Name")], rows)


def clubs_grid(board: Board) -> Grid:
    club = pgettext("that a player belongs to", "Club")
    header = [_("Place"), club, _("Points"), _("Point difference"), _("Entrants")]
    rows: list[list[Cell]] = [
        [row.place, row.club, row.points, row.difference, entrants]
        for row, entrants in club_table(board)
    ]
    return Grid(_("Clubs"), header, rows)


def standings_grid(table: StandingsTable, played_at: int | None = None) -> Grid:
    """The matches played are the last column, unless they are given another place."""
    terms = table.standings[0].row.terms if table.standings else ()
    header = [_("Place"), _("Name"), pgettext("how many matches", "Won")]
    header += [pgettext("how many matches", "Drawn"), pgettext("how many matches", "Lost")]
    plan = table.standings[0].plan if table.standings else None
    header += [ranking.points_name(plan) if plan else _("Match points")]
    header += [_("Dropped")] if plan and plan.rounds_dropped else []
    header += [str(wording.TIE_BREAKS[t.tie_break]) for t in terms if t.tie_break != TieBreak.LOT]
    header += [_("Decided by")]
    at = played_at or len(header)
    header.insert(at, pgettext("how many matches", "Played"))
    rows = list(map(_standing, table.standings))
    for row, standing in zip(rows, table.standings, strict=True):
        row.insert(at, standing.row.played)
    return Grid(table.name, header, rows)


def cross_table(context: PaperContext) -> bytes:
    """Everyone against everyone where all meet; otherwise a column for each round."""
    all_meet = context.tournament.plan.all_play_all
    make = _against_each if all_meet else _round_by_round
    grids = [make(context.board, table) for table in tables(context.board) if table.standings]
    notes = [_("In each score, the first number belongs to the name on that line.")]
    if not all_meet:
        notes.append(_("In brackets: the opponents' place."))
    return print_lists(
        _("Cross-table"),
        _as_of(context),
        [listing for grid in grids for listing in _page_wide(grid)],
        notes,
        landscape=any(len(grid.header[2:-1]) > _room(grid, UPRIGHT) for grid in grids),
    )


def _as_of(context: PaperContext) -> str:
    tournament = context.tournament
    return dotted(context.occasion, not tournament.is_finished and _("Provisional"))


def _standing(standing: Standing) -> list[Cell]:
    row = standing.row
    terms = [term.value for term in row.terms if term.tie_break is not TieBreak.LOT]
    record = [row.won, row.drawn, row.lost, row.points]
    dropped = [standing.dropped] if standing.plan.rounds_dropped else []
    return [row.place, _name(standing), *record, *dropped, *terms, standing.decided_by]


def _points_by_round(table: StandingsTable) -> Grid:
    def cells(row: Row) -> list[str]:
        shown = {
            part.line.round: f"({part.value})" if part.dropped else str(part.value)
            for part in row.parts
        }
        return [shown.get(line.round, "") for line in row.lines]

    rows = [standing.row for standing in table.standings]
    grid = _crossed(table, [str(line.round) for line in rows[0].lines], list(map(cells, rows)))
    return replace(grid, title=dotted(table.name, _("Round by round")))


def _name(standing: Standing) -> str:
    withdrawn = standing.has_withdrawn and wording.ATTENDANCE[Attendance.WITHDRAWN]
    return dotted(standing.name, withdrawn)


def _against_each(board: Board, table: StandingsTable) -> Grid:
    def cell(entrant: int, lines: Sequence[ScoreLine]) -> str:
        return "\n".join(_score(board, entrant, line) for line in lines if line.counts)

    crossed = charts.cross_table([standing.row for standing in table.standings])
    cells = [[cell(row.row.entrant, lines) for lines in row.cells] for row in crossed]
    for index, row in enumerate(cells):
        row[index] = "■"
    return _crossed(table, [str(standing.row.place) for standing in table.standings], cells)


def _round_by_round(board: Board, table: StandingsTable) -> Grid:
    place_of = {standing.row.entrant: standing.row.place for standing in table.standings}

    def cell(entrant: int, line: ScoreLine) -> str:
        if not line.opponents:
            return str(wording.FATES[line.fate])
        opponents = ", ".join(str(place_of[opponent]) for opponent in line.opponents)
        return f"{_score(board, entrant, line) if line.counts else '…'} ({opponents})"

    rows = [standing.row for standing in table.standings]
    rounds = [wording.round_name(board.tournament, line.round) for line in rows[0].lines]
    return _crossed(table, rounds, [[cell(row.entrant, at) for at in row.lines] for row in rows])


def _score(board: Board, entrant: int, line: ScoreLine) -> str:
    assert line.match
    return match_line(board, board.tournament.matches[line.match]).seen_by(entrant)


def _crossed(table: StandingsTable, headings: list[str], cells: list[list[str]]) -> Grid:
    rows: list[list[Cell]] = [
        [standing.row.place, _name(standing), *row, standing.row.points]
        for standing, row in zip(table.standings, cells, strict=True)
    ]
    return Grid(table.name, [_("Place"), _("Name"), *headings, _("Points")], rows)


def _room(grid: Grid, page: int) -> int:
    return cells_that_fit((cell for row in (grid.header, *grid.rows) for cell in row[2:-1]), page)


def _page_wide(grid: Grid, page: int = ACROSS) -> Iterator[Listing]:
    """A grid too wide for the page goes on in another, with the names and points repeated."""
    last, room = len(grid.header) - 1, _room(grid, page)
    for start in range(2, last, room):
        cells = range(start, min(start + room, last))
        kept = [0, 1, *cells, last]
        rows = [[row[column] for column in kept] for row in grid.rows]
        styles: list[Style] = ["cell"] * len(cells)
        part = Grid(grid.title, [grid.header[column] for column in kept], rows)
        yield Listing(part, ["key", "name", *styles, "key"])
