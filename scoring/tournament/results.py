"""Decisions on results: booking a leg, forfeits, and the opponents' confirmation."""

from collections.abc import Collection
from dataclasses import replace
from uuid import UUID

from scoring.tournament.events import (
    Booked,
    Confirmed,
    Event,
    Finished,
    Forfeited,
    Reopened,
    Replaced,
)
from scoring.tournament.evolve import evolve
from scoring.tournament.match import Match
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import TieBreak
from scoring.tournament.result import NOT_BEGUN, Booking, How, LegResult
from scoring.tournament.round import Stage
from scoring.tournament.state import Tournament

_READ_POINTS = (TieBreak.POINT_DIFFERENCE, TieBreak.POINTS_SCORED)


def book(
    tournament: Tournament, match_id: UUID, leg: int, booking: Booking, reason: int | None = None
) -> list[Event]:
    """Note how a leg stands. An earlier booking of it stays in the record."""
    match = tournament.match(match_id)
    if match.bookings.get(leg, NOT_BEGUN) == booking:
        return []
    if leg not in match.legs_reached and leg not in match.bookings:
        raise Objection(Ground.UNKNOWN_LEG)
    booked = Booked(match_id, leg, booking, reason)
    return [booked, *_after_the_end(tournament, booked)]


def name_winner(
    tournament: Tournament, match_id: UUID, leg: int, side: int | None, reason: int | None = None
) -> list[Event]:
    """Say who won a leg, and give no score. With no side, take that back.

    A leg that has a scorecard in use is settled there instead."""
    match = tournament.match(match_id)
    if leg < 1 or not (side is None or may_name_winner(tournament, match, leg)):
        raise Objection(Ground.UNKNOWN_LEG)
    if match.bookings.get(leg, NOT_BEGUN).game:
        raise Objection(Ground.RESULT_OVER_PLAY)
    _require_sides(match, [] if side is None else [side])
    result = None if side is None else LegResult((side,), How.WINNER_ONLY)
    return book(tournament, match_id, leg, Booking(None, result), reason)


def may_name_winner(tournament: Tournament, match: Match, leg: int) -> bool:
    return match.plan.leg(leg).is_side_game or not needs_points(tournament, match)


def needs_points(tournament: Tournament, match: Match) -> bool:
    """Whether a place may depend on the match's points, and not only on who won."""
    if match.plan.each_alone:
        return True
    plan = tournament.plan
    break_ties = plan.club_table or not set(plan.tie_breaks).isdisjoint(_READ_POINTS)
    return match.stage is Stage.MAIN and (plan.by_total_points or break_ties)


def lacks_points(tournament: Tournament) -> bool:
    """Whether its plan ranks by points that were not taken, where only a winner was named."""
    return any(
        result.how is How.WINNER_ONLY and not match.plan.leg(leg).is_side_game
        for match in tournament.matches.values()
        if needs_points(tournament, match)
        for leg, result in match.course.decided.items()
    )


def forfeit(
    tournament: Tournament, match_id: UUID, absent: Collection[int], reason: int | None = None
) -> list[Event]:
    """These sides lose the whole match, whatever was played. If all do, nobody wins.
    With no sides, a forfeit is lifted."""
    match = tournament.match(match_id)
    _require_sides(match, absent)
    sides = tuple(sorted(set(absent)))
    return [] if sides == match.absent else [giving_up(tournament, match, sides, reason)]


def giving_up(
    tournament: Tournament, match: Match, absent: tuple[int, ...], reason: int | None = None
) -> Event:
    """A knockout's table that has not begun plays without them, if enough are left: a forfeit
    would leave it to the lot who goes on."""
    plan = tournament.plan
    left = tuple(side for number, side in enumerate(match.sides) if number not in absent)
    is_untouched = not (match.has_begun or match.absent)
    if plan.knocks_out_by_tables and is_untouched and len(left) >= plan.least_entrants:
        pairing = replace(match.pairing, id=match.pairing.replacement_id, sides=left)
        return Replaced(match.id, pairing, reason)
    return Forfeited(match.id, absent, reason)


def confirm(tournament: Tournament, match_id: UUID) -> list[Event]:
    """The opponents accept the result. It counts without this, but only a referee can now
    change it."""
    match = tournament.match(match_id)
    if not match.is_finished:
        raise Objection(Ground.NOT_OVER)
    return [] if match.confirmed else [Confirmed(match_id)]


def _after_the_end(tournament: Tournament, booked: Booked) -> list[Event]:
    """The final places stand while the results do: a protest alone takes nobody's away."""
    if not tournament.is_finished:
        return []
    after = evolve(tournament, booked)
    if after.match(booked.match).results == tournament.match(booked.match).results:
        return [] if after.is_finished else [Finished(tournament.places)]
    return [Reopened()] if after.is_finished else []


def _require_sides(match: Match, sides: Collection[int]) -> None:
    if not match.pairing.is_contest or any(side not in range(len(match.sides)) for side in sides):
        raise Objection(Ground.UNKNOWN_SIDE)
