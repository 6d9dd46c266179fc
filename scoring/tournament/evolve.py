"""How each event changes a tournament. Nothing is judged here, so a replay never raises."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from uuid import UUID

from scoring.tournament import events
from scoring.tournament.entrant import Entrant
from scoring.tournament.events import Event
from scoring.tournament.match import Match
from scoring.tournament.plan import Format
from scoring.tournament.round import Pairing, Round, Stage
from scoring.tournament.state import Tournament

MatchEvent = (
    events.Moved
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
            return replace(tournament, plan=plan, draft_is_outdated=True, places=())
        case events.Listed(entrant):
            return _listed(tournament, entrant)
        case events.Unlisted(gone):
            entrants = {kept.id: kept for kept in tournament.entrants.values() if kept.id != gone}
            return replace(tournament, entrants=entrants, draft=())
        case events.Drafted(rounds):
            return replace(tournament, draft=rounds, draft_is_outdated=False)
        case events.Drawn(rounds):
            return _drawn(tournament, rounds)
        case events.DrawWithdrawn(first):
            return _draw_withdrawn(tournament, first)
        case events.ClockSet(ends):
            return replace(tournament, clock_ends=ends)
        case events.TimeCalled(called):
            for match in filter(None, map(tournament.matches.get, called)):
                tournament = _with(tournament, replace(match, time_called_in=match.open_leg))
            return tournament
        case events.Finished(places):
            return replace(tournament, places=places, draft=(), clock_ends=None)
        case _ if event.match in tournament.matches:
            return _evolve_match(tournament, tournament.matches[event.match], event)
    return tournament


def _evolve_match(tournament: Tournament, match: Match, event: MatchEvent) -> Tournament:
    match event:
        case events.Moved(_, table, day):
            pairing = replace(match.pairing, table=table, day=day)
            return _repaired(tournament, match.id, replace(match, pairing=pairing))
        case events.Replaced(_, pairing):
            fresh = Match(pairing, match.round, match.stage, match.plan)
            reopened = replace(tournament, draft_is_outdated=True, places=())
            return _repaired(reopened, match.id, fresh)
        case events.Booked(_, leg, booking):
            return _rescored(tournament, replace(match, bookings={**match.bookings, leg: booking}))
        case events.Forfeited(_, absent):
            return _rescored(tournament, replace(match, absent=absent))
        case events.Confirmed():
            return _with(tournament, replace(match, confirmed=True))
        case events.Upheld():
            return _with(tournament, replace(match, upheld=True))


def _with(tournament: Tournament, match: Match) -> Tournament:
    return replace(tournament, matches={**tournament.matches, match.id: match})


def _listed(tournament: Tournament, entrant: Entrant) -> Tournament:
    def as_drawn(listed: Entrant | None) -> object:
        return (listed.seed, listed.fixed_table) if listed and listed.is_present else None

    changed = as_drawn(entrant) != as_drawn(tournament.entrants.get(entrant.id))
    return replace(
        tournament,
        entrants={**tournament.entrants, entrant.id: entrant},
        last_entrant_id=max(entrant.id, tournament.last_entrant_id),
        draft_is_outdated=tournament.draft_is_outdated or changed,
    )


def _drawn(tournament: Tournament, rounds: tuple[Round, ...]) -> Tournament:
    first = tournament.next_round
    matches = dict(tournament.matches)
    for match in tournament.matches.values():
        if match.closed_by is None and match.is_finished:
            matches[match.id] = replace(match, closed_by=first)
    for round in rounds:
        for pairing in round.pairings:
            matches[pairing.id] = Match(pairing, round.number, round.stage, tournament.plan.match)
    return replace(
        tournament,
        rounds=tournament.rounds + rounds,
        matches=matches,
        draws=(*tournament.draws, first),
        seated=_seated(tournament, [pairing for round in rounds for pairing in round.pairings]),
        draft=(),
        clock_ends=None,
    )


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
        places=(),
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
