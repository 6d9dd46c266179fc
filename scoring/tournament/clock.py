"""Decisions on the clock of a round or a game. It only shows the time: a person calls it."""

from datetime import datetime, timedelta

from scoring.tournament.events import ClockSet, Event, TimeCalled
from scoring.tournament.match import Match
from scoring.tournament.objection import require_range
from scoring.tournament.planning import MOST_MINUTES
from scoring.tournament.state import Tournament


def start(tournament: Tournament, now: datetime, minutes: int) -> list[Event]:
    """Start the clock, or set a running one to so many minutes from now."""
    require_range("minutes", minutes, 1, MOST_MINUTES)
    playing = _playing(tournament) if tournament.plan.clock_each_game else []
    due = (one.open_leg + (one.open_leg == one.time_called_in) for one in playing if one.open_leg)
    return [ClockSet(now + timedelta(minutes=minutes), min(due, default=None))]


def stop(tournament: Tournament) -> list[Event]:
    return [ClockSet(None)] if tournament.clock_ends else []


def call_time(tournament: Tournament) -> list[Event]:
    """The leg in play at each table is its match's last. Matches still waiting are not touched.

    A game's own clock ends only that game, and spares the tables that have gone on to the next."""
    game_only = tournament.plan.clock_each_game
    timed = tournament.clock_leg if game_only else None
    called = tuple(
        match.id
        for match in _playing(tournament)
        if match.open_leg and match.open_leg != match.time_called_in
        if timed is None or match.open_leg <= timed
    )
    return [TimeCalled(called, game_only)] if called else []


def _playing(tournament: Tournament) -> list[Match]:
    return [match for match in tournament.unfinished if match.table is not None]
