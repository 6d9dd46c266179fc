"""Decisions on the clock of a round or a game. It only shows the time: a person calls it.

A table that scores on paper may be at any game that has no result yet.
"""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from itertools import count
from uuid import UUID

from scoring.tournament.events import ClockSet, Event, TimeCalled, TimeTakenBack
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
    return min(map(_first_untimed, playing), default=None)


def awaits_start(tournament: Tournament) -> bool:
    """Whether the plan has a clock, and the round or the game that is due has not had it."""
    if not tournament.plan.minutes:
        return False
    leg = leg_to_time(tournament)
    if leg is None:
        return not tournament.clock_ends and bool(call_time(tournament))
    is_played = any(leg <= _legs_to_come(match)[-1] for match in _playing(tournament))
    return is_played and leg != tournament.clock_leg


def ends_for(tournament: Tournament, match: Match) -> datetime | None:
    """A table is no longer under the clock once time is called, or it goes on to its next game."""
    if match.open_leg is None or match.open_leg > (tournament.clock_leg or match.open_leg):
        return None
    is_off = match.id in tournament.off_clock or is_called(tournament, match)
    return None if is_off else tournament.clock_ends


def is_called(tournament: Tournament, match: Match) -> bool:
    """Whether the table is in its last hand. One on paper is taken to follow the games' clocks."""
    if match.open_leg is None:
        return False
    if match.last_legs or match.is_at_a_known_leg:
        return match.is_timed(match.open_leg)
    return match.is_timed(max(match.open_leg, tournament.clock_leg or 0))


def stop(tournament: Tournament) -> list[Event]:
    return [ClockSet(None)] if tournament.clock_ends else []


def run_out(tournament: Tournament) -> list[Event]:
    """A match that sits down while the clock runs is not under it. Once only such matches
    are left, the clock stops, to be started for them."""
    return stop(tournament) if tournament.off_clock and not _playing(tournament) else []


def call_time(tournament: Tournament) -> list[Event]:
    """The leg in play at each table is its match's last. Matches still waiting are not touched.

    A game's own clock ends only that game, and spares the tables that have gone on to the next."""
    called: dict[tuple[int, ...], list[UUID]] = defaultdict(list)
    for match in _playing(tournament):
        if legs := _legs_called(tournament, match):
            called[legs].append(match.id)
    game_only = tournament.plan.clock_each_game
    return [TimeCalled(tuple(matches), game_only, legs) for legs, matches in called.items()]


def take_back(tournament: Tournament) -> list[Event]:
    """The last call, at the tables that are still playing under it."""
    called = [match for match in _playing(tournament) if is_called(tournament, match)]
    if whole := tuple(match.id for match in called if match.last_legs):
        return [TimeTakenBack(whole)]
    leg = max((leg for match in called for leg in match.timed_legs), default=None)
    return [TimeTakenBack(_ids(one for one in called if leg in one.timed_legs), leg)] if leg else []


def play_on(tournament: Tournament, match_id: UUID) -> list[Event]:
    """Time no longer ends this match, even if it has already."""
    return [TimeTakenBack((match_id,))] if tournament.match(match_id).last_legs else []


def end_with(tournament: Tournament, match_id: UUID, leg: int) -> list[Event]:
    """The table's sheet shows in which game time was called. A decider comes after that."""
    match = tournament.match(match_id)
    if match.last_legs == (leg,) or not awaits_its_sheet(match):
        return []
    return [TimeCalled((match_id,), legs=(leg,))]


def awaits_its_sheet(match: Match) -> bool:
    return match.open_leg is not None and match.open_leg <= (match.last_leg or 0)


def _legs_called(tournament: Tournament, match: Match) -> tuple[int, ...]:
    to_come = _legs_to_come(match)
    if tournament.plan.clock_each_game:
        leg = _first_untimed(match)
        return (leg,) if leg <= min(tournament.clock_leg or to_come[0], to_come[-1]) else ()
    if match.is_timed(to_come[0]):
        return ()
    return to_come[:1] if match.is_at_a_known_leg or match.last_legs else to_come


def _legs_to_come(match: Match) -> tuple[int, ...]:
    assert match.open_leg
    return tuple(range(match.open_leg, max(match.open_leg, len(match.plan.legs)) + 1))


def _first_untimed(match: Match) -> int:
    return next(leg for leg in count(_legs_to_come(match)[0]) if not match.is_timed(leg))


def _playing(tournament: Tournament) -> list[Match]:
    seated = (one for one in tournament.unfinished if one.table is not None and one.open_leg)
    return [match for match in seated if match.id not in tournament.off_clock]


def _ids(matches: Iterable[Match]) -> tuple[UUID, ...]:
    return tuple(match.id for match in matches)
