"""A league of evenings: so many rounds each time, drawn among those who have come."""

from dataclasses import replace

from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Event, Listed, RollCalled
from scoring.tournament.round import Round, Stage
from scoring.tournament.standings import Row, rank
from scoring.tournament.state import Tournament


def drawn(tournament: Tournament) -> list[list[Round]]:
    """The published rounds of each evening. Empty unless the plan has evenings."""
    rounds, each = tournament.rounds_of(Stage.MAIN), tournament.plan.rounds_an_evening
    return [rounds[first : first + each] for first in range(0, len(rounds), each)] if each else []


def table(tournament: Tournament, rounds: list[Round]) -> list[Row]:
    """One evening's standings, of those who played in it."""
    came = {entrant for round in rounds for entrant in round.entrants}
    return rank(tournament, came, rounds)


def is_between(tournament: Tournament) -> bool:
    """Whether an evening is over, and another is to come."""
    plan, rounds = tournament.plan, len(tournament.rounds)
    if not plan.rounds_an_evening or tournament.unfinished or tournament.is_finished:
        return False
    return 0 < rounds < plan.rounds and rounds % plan.rounds_an_evening == 0


def awaits_the_roll(tournament: Tournament) -> bool:
    return is_between(tournament) and tournament.roll_called_for != tournament.next_round


def here(tournament: Tournament) -> set[int]:
    """Who is checked in. Until the roll is called, the last evening's check-ins do not count."""
    present = set(tournament.present)
    return present & tournament.arrived if awaits_the_roll(tournament) else present


def call_the_roll(tournament: Tournament, round: int) -> list[Event]:
    """Before the evening that starts with this round, everybody has to check in again, except
    those who have since the last one ended."""
    if round != tournament.next_round or not awaits_the_roll(tournament):
        return []
    present = (
        tournament.entrant(one) for one in tournament.present if one not in tournament.arrived
    )
    awaited = (Listed(replace(entrant, attendance=Attendance.EXPECTED)) for entrant in present)
    return [RollCalled(round), *awaited]
