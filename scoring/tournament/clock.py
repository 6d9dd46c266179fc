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
    return [ClockSet(now + timedelta(minutes=minutes), leg_to_time(tournament))]


def leg_to_time(tournament: Tournament) -> int | None:
    """Where each game has a clock: the earliest game at any table whose time is not called."""
    playing = _playing(tournament) if tournament.plan.clock_each_game else []
    due = (one.open_leg + (one.open_leg == one.time_called_in) for one in playing if one.open_leg)
    return min(due, default=None)


def awaits_start(tournament: Tournament) -> bool:
    """Whether the plan has a clock, and the round or the game that is due has not had it."""
    if not tournament.plan.minutes:
        return False
    leg = leg_to_time(tournament)
    if leg is None:
        return not tournament.clock_ends and bool(call_time(tournament))
    is_played = any(
        leg <= max(len(one.plan.legs), one.open_leg or 0) for one in _playing(tournament)
    )
    return is_played and leg != tournament.clock_leg


def ends_for(tournament: Tournament, match: Match) -> datetime | None:
    """A table that has gone on to its next game is no longer under the last game's clock."""
    if match.open_leg is None or match.open_leg > (tournament.clock_leg or match.open_leg):
        return None
    return tournament.clock_ends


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
