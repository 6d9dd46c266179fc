"""Who meets whom: the rounds of an evening, and a league's fixtures by date."""

from dataclasses import dataclass
from datetime import date
from itertools import groupby

from games.reports.tournaments import days
from games.reports.tournaments.board import Board
from games.reports.tournaments.lines import MatchLine, match_line
from games.words import terms
from scoring.tournament.match import Match
from scoring.tournament.round import Round
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class RoundSheet:
    number: int
    name: str
    lines: list[MatchLine]
    byes: list[str]
    resting: list[str]
    when: str = ""


@dataclass(frozen=True)
class Day:
    day: date
    lines: list[MatchLine]

    @property
    def is_played(self) -> bool:
        return all(line.match.is_finished for line in self.lines)


def current_rounds(tournament: Tournament) -> list[Round]:
    """The rounds being played, latest first; or else the next one due; or else the last."""
    unfinished = tournament.unfinished
    numbers = {match.round for match in unfinished if match.table is not None}
    if not numbers and unfinished:
        numbers = {min(unfinished, key=lambda match: match.pairing.day or date.max).round}
    playing = [round for round in reversed(tournament.rounds) if round.number in numbers]
    return playing or list(tournament.rounds[-1:])


def round_sheet(board: Board, round: Round) -> RoundSheet:
    return RoundSheet(
        round.number,
        terms.round_name(board.tournament, round.number),
        [match_line(board, match) for match in board.tournament.matches_in(round)],
        byes=board.names.byes(round),
        resting=[str(board.names[entrant]) for entrant in round.resting],
        when=days.of_round(board.tournament, round),
    )


def group_sheets(board: Board) -> list[RoundSheet]:
    """Groups that play on days of their own are listed by day, and not by round."""
    return [
        RoundSheet(n, day.title, [match_line(board, one) for one in day.matches], [], [], day.when)
        for n, day in enumerate(days.of_groups(board.tournament), start=1)
    ]


def round_names(tournament: Tournament) -> dict[int, str]:
    """A round of a bracket may still be empty while a later one is in play."""
    numbers = (round.number for round in tournament.rounds if round.pairings)
    return {number: terms.round_name(tournament, number) for number in numbers}


def fixtures(board: Board) -> list[Day]:
    """A league's matches under their dates. A postponed one moves to its new date."""

    def day_of(match: Match) -> date:
        return match.pairing.day or board.row.day

    tournament = board.tournament
    matches = [match for round in tournament.rounds for match in tournament.matches_in(round)]
    return [
        Day(day, [match_line(board, match) for match in on_day])
        for day, on_day in groupby(sorted(matches, key=day_of), key=day_of)
    ]
