"""How each event changes a tournament. Nothing is judged here, so a replay never raises."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date
from functools import partial, reduce
from uuid import UUID

from scoring.tournament import events
from scoring.tournament.entrant import Attendance, Entrant
from scoring.tournament.events import Event
from scoring.tournament.formats import knockout, lives
from scoring.tournament.match import WALKOVER, Match
from scoring.tournament.plan import Format, Plan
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


def begin(first: Event) -> Tournament:
    """Every tournament's first event is its plan."""
    assert isinstance(first, events.Planned)
    return Tournament(first.plan)


def replay(tournament: Tournament, history: Iterable[Event]) -> Tournament:
    return reduce(evolve, history, tournament)


def evolve(tournament: Tournament, event: Event) -> Tournament:
    match event:
        case events.Planned(plan):
            return _planned(tournament, plan)
        case events.Listed() | events.Unlisted() | events.Pooled() | events.RollCalled():
            return _registered(tournament, event)
        case events.SourcesChosen(sources):
            return replace(tournament, sources=sources)
        case events.Drafted(rounds):
            return replace(tournament, draft=rounds, draft_is_outdated=False)
        case events.Drawn(rounds):
            return _drawn(tournament, rounds)
        case events.Advanced() | events.Undrawn() | events.DrawWithdrawn() | events.Dropped():
            return _redrawn(tournament, event)
        case events.LifeBought() | events.LifeReturned():
            return _with_lives(tournament, event)
        case events.ClockSet() | events.TimeCalled() | events.TimeTakenBack():
            return _timed(tournament, event)
        case events.Refitted(refitted):
            return _each(tournament, refitted, partial(_refitted, tournament))
        case events.Reopened():
            return replace(tournament, places=())
        case events.Finished(places):
            return replace(tournament, places=places, draft=(), clock_ends=None)
    match = tournament.matches.get(event.match)
    return _evolve_match(tournament, match, event) if match else tournament


def _registered(
    tournament: Tournament,
    event: events.Listed | events.Unlisted | events.Pooled | events.RollCalled,
) -> Tournament:
    match event:
        case events.Listed(entrant):
            return _listed(tournament, entrant)
        case events.Unlisted(gone):
            entrants = {kept.id: kept for kept in tournament.entrants.values() if kept.id != gone}
            return replace(_remembering(tournament, gone), entrants=entrants, draft=())
        case events.Pooled(people):
            return replace(tournament, singles=people)
        case events.RollCalled(round):
            return replace(tournament, roll_called_for=round)


def _redrawn(
    tournament: Tournament,
    event: events.Advanced | events.Undrawn | events.DrawWithdrawn | events.Dropped,
) -> Tournament:
    match event:
        case events.Advanced(round, slot, pairing):
            return _advanced(tournament, round, slot, pairing)
        case events.Undrawn(gone):
            rounds = [
                replace(round, pairings=tuple(one for one in round.pairings if one.id not in gone))
                for round in tournament.rounds
            ]
            return replace(_reduced_to(tournament, rounds), places=())
        case events.DrawWithdrawn(first):
            return _draw_withdrawn(tournament, first)
        case events.Dropped(entrant):
            return _reduced_to(tournament, [round.without(entrant) for round in tournament.rounds])


def _with_lives(
    tournament: Tournament, event: events.LifeBought | events.LifeReturned
) -> Tournament:
    entrant = event.entrant
    bought = {one: round for one, round in tournament.bought_a_life.items() if one != entrant}
    if isinstance(event, events.LifeBought):
        lost = (one for one in tournament.matches_of(entrant) if entrant in lives.losers(one))
        bought[entrant] = max((match.round for match in lost), default=len(tournament.rounds))
    return replace(tournament, bought_a_life=bought, draft_is_outdated=True)


def _bought_by(tournament: Tournament, last: int) -> dict[int, int]:
    return {one: round for one, round in tournament.bought_a_life.items() if round <= last}


def _refitted(tournament: Tournament, match: Match) -> Match:
    plan = tournament.match_plan(tournament.rounds[match.round - 1], match.slot)
    return replace(match, plan=plan, refits=match.refits + 1)


def _evolve_match(tournament: Tournament, match: Match, event: MatchEvent) -> Tournament:
    if tournament.draft and match.round >= tournament.draft[0].number:  # The draft would move it.
        tournament = replace(tournament, draft_is_outdated=True)
    match event:
        case events.Moved(_, table, day):
            return _moved(tournament, match, table, day)
        case events.Replaced(_, pairing):
            fresh = _new_match(tournament, pairing, tournament.rounds[match.round - 1], match.slot)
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


def _each(
    tournament: Tournament, ids: Iterable[UUID], change: Callable[[Match], Match]
) -> Tournament:
    changed = {match.id: change(match) for match in filter(None, map(tournament.matches.get, ids))}
    return replace(tournament, matches={**tournament.matches, **changed})


def _planned(tournament: Tournament, plan: Plan) -> Tournament:
    if plan.points != tournament.plan.points:
        tournament = _each(tournament, tournament.matches, partial(replace, worth=plan.points))
    return replace(tournament, plan=plan, draft_is_outdated=True, places=())


def _timed(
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


def _new_match(tournament: Tournament, pairing: Pairing, round: Round, slot: int) -> Match:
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


def _listed(tournament: Tournament, entrant: Entrant) -> Tournament:
    def as_drawn(listed: Entrant | None) -> object:
        return (listed.seed, listed.fixed_table) if listed and listed.is_present else None

    before = tournament.entrants.get(entrant.id)
    changed = as_drawn(entrant) != as_drawn(before)
    checks_in = entrant.is_present and (entrant == before or not (before and before.is_present))
    if checks_in and tournament.rounds and not tournament.unfinished:
        tournament = replace(tournament, arrived=tournament.arrived | {entrant.id})
    if before and before.players != entrant.players:
        tournament = _remembering(tournament, entrant.id)
        gone = set(before.players) - set(entrant.players) if tournament.was_drawn else set()
        tournament = replace(tournament, stood_down=tournament.stood_down | gone)
    return replace(
        tournament,
        entrants={**tournament.entrants, entrant.id: entrant},
        singles=tuple(one for one in tournament.singles if one not in entrant.people),
        last_entrant_id=max(entrant.id, tournament.last_entrant_id),
        draft_is_outdated=tournament.draft_is_outdated or changed,
    )


def _remembering(tournament: Tournament, entrant: int) -> Tournament:
    if entrant not in tournament.entrants:
        return tournament
    listings = (*tournament.earlier_listings.get(entrant, ()), tournament.entrants[entrant])
    return replace(tournament, earlier_listings={**tournament.earlier_listings, entrant: listings})


def _drawn(tournament: Tournament, rounds: tuple[Round, ...]) -> Tournament:
    first = tournament.next_round
    matches = dict(tournament.matches)
    for match in tournament.matches.values():
        if match.closed_by is None and match.is_finished:
            matches[match.id] = replace(match, closed_by=first)
    if rounds[0].stage is Stage.KNOCKOUT and not tournament.rounds_of(Stage.KNOCKOUT):
        tournament = replace(tournament, opening=rounds[0].shape)
    if tournament.plan.is_drawn_afresh:
        away = frozenset(lives.holders(tournament) - rounds[0].entrants)
        tournament = replace(tournament, stayed_away={**tournament.stayed_away, first: away})
    tournament = replace(tournament, rounds=tournament.rounds[: rounds[0].number - 1] + rounds)
    for round in rounds:
        for slot, pairing in enumerate(round.pairings):
            # A league that makes room for a latecomer moves fixtures that it has published.
            match = matches.get(pairing.id) or _new_match(tournament, pairing, round, slot)
            matches[pairing.id] = replace(match, pairing=pairing, round=round.number)
    after = replace(
        tournament,
        matches=matches,
        draws=(*tournament.draws, first) if rounds[-1].number >= first else tournament.draws,
        was_drawn=True,
        arrived=frozenset(),
        seated=_seated(tournament, [pairing for round in rounds for pairing in round.pairings]),
        draft=(),
        clock_ends=None,
        clock_leg=None,
        off_clock=frozenset(),
    )
    stages = [round.stage for round in after.rounds[-2:]]
    if stages == [Stage.MAIN, Stage.KNOCKOUT]:
        return replace(after, berths=knockout.berths(after, after.rounds[-1]))
    return after


def _advanced(tournament: Tournament, number: int, slot: int, pairing: Pairing) -> Tournament:
    if (number, slot) not in tournament.layout.slots:
        return tournament
    opened = (Round(new, Stage.KNOCKOUT, ()) for new in range(tournament.next_round, number + 1))
    rounds = [*tournament.rounds, *opened]
    round = rounds[number - 1]
    match = replace(_new_match(tournament, pairing, round, slot), is_fed=True)
    matches = {**tournament.matches, match.id: match}
    pairings = sorted((*round.pairings, pairing), key=lambda one: matches[one.id].slot)
    rounds[number - 1] = replace(round, pairings=tuple(pairings))
    advances = tournament.advances + 1
    return replace(tournament, rounds=tuple(rounds), matches=matches, advances=advances, draft=())


def _closing_earlier(tournament: Tournament, match: Match) -> Tournament:
    earlier = (
        one.id
        for entrant in match.pairing.entrants
        for one in tournament.matches_of(entrant)
        if one.round < match.round and one.is_finished and one.closed_by is None
    )
    return _each(tournament, earlier, partial(replace, closed_by=match.round))


def _draw_withdrawn(tournament: Tournament, first: int) -> Tournament:
    matches = {
        match.id: replace(match, closed_by=None) if match.closed_by == first else match
        for match in tournament.matches.values()
        if match.round < first
    }
    return replace(
        tournament,
        rounds=tournament.rounds[: first - 1],
        matches=matches,
        draws=tuple(draw for draw in tournament.draws if draw < first),
        draft=(),
        clock_ends=None,
        clock_leg=None,
        off_clock=frozenset(),
        bought_a_life=_bought_by(tournament, first - 1),
        places=(),
    )


def _reduced_to(tournament: Tournament, rounds: list[Round]) -> Tournament:
    while rounds and not rounds[-1].pairings:
        rounds.pop()
    kept = {pairing.id for round in rounds for pairing in round.pairings}
    return replace(
        tournament,
        rounds=tuple(rounds),
        matches={match.id: match for match in tournament.matches.values() if match.id in kept},
        draws=tuple(draw for draw in tournament.draws if draw <= len(rounds)),
        bought_a_life=_bought_by(tournament, len(rounds)),
        draft=(),
    )


def _seated(tournament: Tournament, pairings: list[Pairing]) -> dict[int, tuple[UUID, ...]]:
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
        seated=_seated(tournament, [match.pairing]),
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
