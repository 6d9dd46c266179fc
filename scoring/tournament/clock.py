"""Decisions on the round's clock. It only shows the time: a person calls it."""

from datetime import datetime, timedelta

from scoring.tournament.events import ClockSet, Event, TimeCalled
from scoring.tournament.objection import require_range
from scoring.tournament.planning import MOST_MINUTES
from scoring.tournament.state import Tournament


def start(tournament: Tournament, now: datetime, minutes: int) -> list[Event]:
    """Start the clock, or set a running one to so many minutes from now."""
    require_range("minutes", minutes, 1, MOST_MINUTES)
    return [ClockSet(now + timedelta(minutes=minutes))]


def stop(tournament: Tournament) -> list[Event]:
    return [ClockSet(None)] if tournament.clock_ends else []


def call_time(tournament: Tournament) -> list[Event]:
    """The leg in play at each table is its match's last. Matches still waiting are not touched."""
    called = tuple(
        match.id
        for match in tournament.unfinished
        if match.table is not None and match.open_leg not in (None, match.time_called_in)
    )
    return [TimeCalled(called)] if called else []
