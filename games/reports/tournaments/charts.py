"""The cross-table, with names and scores filled in."""

from typing import NamedTuple
from uuid import UUID

from games.reports.tournaments.board import Board
from games.reports.tournaments.lines import match_line
from games.reports.tournaments.standings import Standing, tables
from scoring.tournament import charts
from scoring.tournament.match import Match
from scoring.tournament.score_line import ScoreLine


class Meeting(NamedTuple):
    match: UUID
    score: str  # The row's entrant first.
    won: bool


class NamedCrossRow(NamedTuple):
    standing: Standing
    cells: list[list[Meeting]]


def cross_tables(board: Board) -> list[tuple[str, list[NamedCrossRow]]]:
    """Each group's name and rows."""
    if not board.has_cross_table:
        return []
    return [(table.name, _cross_rows(board, table.standings)) for table in tables(board)]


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
