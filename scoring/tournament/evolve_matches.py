"""How the events of matches and of their clock change a tournament."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial
from uuid import UUID

from scoring.tournament import events
from scoring.tournament.entrant import Attendance
from scoring.tournament.match import WALKOVER, Match
from scoring.tournament.plan import Format
from scoring.tournament.result import NOT_BEGUN
from scoring.tournament.round import Pairing, Round, Stage
from scoring.tournament.state import Tournament

MatchEvent = (
    events.Moved
    | events.LineupKept
    | events.Booked
    | events.Forfeited
    | events.Confirmed
    | events.Replaced
    | events.Upheld
)


def refitted(tournament: Tournament, match: Match) -> Match:
    plan = tournament.match_plan(tournament.rounds[match.round - 1], match.slot)
    return replace(match, plan=plan, refits=match.refits + 1)


def evolve_match(tournament: Tournament, match: Match, event: MatchEvent) -> Tournament:
    if tournament.draft and match.round >= tournament.draft[0].number:  # The draft would move it.
        tournament = replace(tournament, draft_is_outdated=True)
    match event:
        case events.Moved(_, table, day):
            return _moved(tournament, match, table, day)
        case events.Replaced(_, pairing):
            fresh = new_match(tournament, pairing, tournament.rounds[match.round - 1], match.slot)
            fresh = replace(
                fresh, plan=match.plan, has_own_day=match.has_own_day, is_fed=match.is_fed
            )
            reopened = replace(tournament, draft_is_outdated=True, places=())
            return _repaired(reopened, match.id, fresh)
        case events.Booked(_, leg, booking):
            if match.is_fed and not match.has_begun:
                tournament = _closing_earlier(tournament, match)
            if leg not in match.bookings:
                match = _noting_players(tournament, match, leg)
            bookings = {**match.bookings, leg: booking}
            if booking == NOT_BEGUN:
                del bookings[leg]
            return _rescored(tournament, replace(match, bookings=bookings))
        case events.Forfeited(_, absent, reason):
            match = _noting_players(tournament, match, WALKOVER)
            left = reason is None and _have_left(tournament, match, absent)
            return _rescored(tournament, replace(match, absent=absent, forfeited_by_leaving=left))
        case events.LineupKept(_, entrant, players):
            kept = {entrant: players, **match.kept_players}
            return _with(tournament, replace(match, kept_players=kept))
        case events.Confirmed():
            return _with(tournament, replace(match, confirmed=True))
        case events.Upheld():
            return _with(tournament, replace(match, upheld=True))


def _moved(tournament: Tournament, match: Match, table: int | None, day: date | None) -> Tournament:
    if day != match.pairing.day:
        match = replace(match, has_own_day=day != tournament.plan.day_of(match.round))
    if match.table is None and tournament.clock_ends:
        tournament = replace(tournament, off_clock=tournament.off_clock | {match.id})
    pairing = replace(match.pairing, table=table, day=day)
    return _repaired(tournament, match.id, replace(match, pairing=pairing))


def _with(tournament: Tournament, match: Match) -> Tournament:
    return replace(tournament, matches={**tournament.matches, match.id: match})


def with_each(
    tournament: Tournament, ids: Iterable[UUID], change: Callable[[Match], Match]
) -> Tournament:
    changed = {match.id: change(match) for match in filter(None, map(tournament.matches.get, ids))}
    return replace(tournament, matches={**tournament.matches, **changed})


def timed(
    tournament: Tournament, event: events.ClockSet | events.TimeCalled | events.TimeTakenBack
) -> Tournament:
    if isinstance(event, events.ClockSet):
        return replace(
            tournament, clock_ends=event.ends, clock_leg=event.leg, off_clock=frozenset()
        )
    for match in filter(None, map(tournament.matches.get, event.matches)):
        tournament = _rescored(tournament, _under_the_call(match, event))
    return tournament


def _under_the_call(match: Match, event: events.TimeCalled | events.TimeTakenBack) -> Match:
    if isinstance(event, events.TimeTakenBack):
        if event.leg is None:
            return replace(match, last_legs=())
        return replace(match, timed_legs=match.timed_legs - {event.leg})
    legs = event.legs or tuple(filter(None, [match.open_leg]))
    if event.game_only:
        return replace(match, timed_legs=match.timed_legs.union(legs))
    return replace(match, last_legs=legs)


def new_match(tournament: Tournament, pairing: Pairing, round: Round, slot: int) -> Match:
    plan, worth = tournament.match_plan(round, slot), tournament.plan.points
    match = Match(pairing, round.number, round.stage, plan, worth=worth, slot=slot)
    return match if pairing.is_contest else _noting_players(tournament, match, WALKOVER)


def _noting_players(tournament: Tournament, match: Match, leg: int) -> Match:
    listed = filter(None, map(tournament.entrants.get, match.pairing.entrants))
    players = {entrant.id: entrant.players for entrant in listed}
    return replace(match, played_by={**match.played_by, leg: {**players, **match.kept_players}})


def _have_left(tournament: Tournament, match: Match, absent: tuple[int, ...]) -> bool:
    entrants = [tournament.entrants.get(one) for side in absent for one in match.sides[side]]
    return bool(absent) and all(one and one.attendance is Attendance.WITHDRAWN for one in entrants)


def _closing_earlier(tournament: Tournament, match: Match) -> Tournament:
    earlier = (
        one.id
        for entrant in match.pairing.entrants
        for one in tournament.matches_of(entrant)
        if one.round < match.round and one.is_finished and one.closed_by is None
    )
    return with_each(tournament, earlier, partial(replace, closed_by=match.round))


def seating(tournament: Tournament, pairings: list[Pairing]) -> dict[int, tuple[UUID, ...]]:
    seated = dict(tournament.seated)
    for pairing in pairings:
        if pairing.table is not None:
            seated[pairing.table] = (*seated.get(pairing.table, ()), pairing.id)
    return seated


def _repaired(tournament: Tournament, old_id: UUID, match: Match) -> Tournament:
    """Put a match with a new pairing in the old one's place."""
    rounds = list(tournament.rounds)
    round = rounds[match.round - 1]
    pairings = tuple(match.pairing if old.id == old_id else old for old in round.pairings)
    rounds[match.round - 1] = replace(round, pairings=pairings)
    matches = {other.id: other for other in tournament.matches.values() if other.id != old_id}
    return replace(
        tournament,
        rounds=tuple(rounds),
        matches={**matches, match.id: match},
        seated=seating(tournament, [match.pairing]),
    )


def _rescored(tournament: Tournament, match: Match) -> Tournament:
    """A changed result needs confirming again, and reopens whatever rested on it."""
    before = tournament.matches[match.id]
    if match.results != before.results:
        match = replace(match, confirmed=False)
    if _what_counts(match) == _what_counts(before):
        return _with(tournament, match)
    for later in tournament.matches.values():
        if later.upheld and _leads_to(match, later):
            tournament = _with(tournament, replace(later, upheld=False))
    rests_on_results = tournament.plan.format is Format.SWISS or any(
        round.stage is Stage.KNOCKOUT for round in tournament.draft
    )
    outdated = tournament.draft_is_outdated or rests_on_results or not match.is_finished
    return replace(_with(tournament, match), draft_is_outdated=outdated, places=())


def _what_counts(match: Match) -> object:
    return match.results if match.is_finished else None


def _leads_to(match: Match, later: Match) -> bool:
    shared = set(match.pairing.entrants) & set(later.pairing.entrants)
    return match.round < later.round and bool(shared)
