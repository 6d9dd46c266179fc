"""The bracket and the cross-table, with names and scores filled in."""

from typing import NamedTuple
from uuid import UUID

from games.reports.tournaments.board import Board
from games.reports.tournaments.lines import SideLine, match_line
from games.reports.tournaments.standings import Standing, tables
from games.words import terms
from scoring.tournament import charts
from scoring.tournament.match import Match
from scoring.tournament.result import How
from scoring.tournament.score_line import ScoreLine


class Box(NamedTuple):
    """One match of the bracket. A side that is not known yet has no name."""

    sides: tuple[SideLine, ...]
    match: Match | None = None


class BracketColumn(NamedTuple):
    name: str
    boxes: list[Box]


class NamedBracket(NamedTuple):
    columns: list[BracketColumn]
    third_place: Box | None = None


class Meeting(NamedTuple):
    match: UUID
    score: str  # The row's entrant first.
    won: bool


class NamedCrossRow(NamedTuple):
    standing: Standing
    cells: list[list[Meeting]]


def bracket(board: Board) -> NamedBracket | None:
    drawn = charts.bracket(board.tournament)
    if drawn is None:
        return None
    columns = [
        BracketColumn(
            terms.column_name(column),
            [_box(board, box) for box in boxes if not box.slot.third_place],
        )
        for column, boxes in drawn.items()
    ]
    for_third = (box for boxes in drawn.values() for box in boxes if box.slot.third_place)
    return NamedBracket(columns, next((_box(board, box) for box in for_third), None))


def cross_tables(board: Board) -> list[tuple[str, list[NamedCrossRow]]]:
    """Each group's name and rows."""
    if not board.has_cross_table:
        return []
    return [(table.name, _cross_rows(board, table.standings)) for table in tables(board)]


def _box(board: Board, slot: charts.Box) -> Box:
    if slot.match and slot.match.pairing.is_contest:
        return Box(match_line(board, slot.match).sides, slot.match)
    nobody = str(terms.HOW[How.BYE]) if slot.match else ""
    called = board.names.at(slot.match) if slot.match else board.names
    names = [nobody if entrant is None else str(called[entrant]) for entrant in slot.entrants]
    return Box(tuple(SideLine(name, "", won=False) for name in names))


def _cross_rows(board: Board, standings: list[Standing]) -> list[NamedCrossRow]:
    def cell(entrant: int, lines: tuple[ScoreLine, ...]) -> list[Meeting]:
        matches = (board.tournament.matches[line.match] for line in lines if line.match)
        return [_meeting(board, entrant, match) for match in matches if match.is_finished]

    crossed = charts.cross_table([standing.row for standing in standings])
    return [
        NamedCrossRow(standing, [cell(standing.row.entrant, lines) for lines in row.cells])
        for standing, row in zip(standings, crossed, strict=True)
    ]


def _meeting(board: Board, entrant: int, match: Match) -> Meeting:
    won = match.winners == (match.side_of(entrant),)
    return Meeting(match.id, match_line(board, match).seen_by(entrant), won)
