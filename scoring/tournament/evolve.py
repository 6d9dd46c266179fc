"""How each event changes a tournament. Nothing is judged here, so a replay never raises."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial, reduce

from scoring.tournament import events
from scoring.tournament.entrant import Entrant
from scoring.tournament.events import Event
from scoring.tournament.evolve_draws import drawn, redrawn
from scoring.tournament.evolve_matches import evolve_match, refitted, timed, with_each
from scoring.tournament.formats import lives
from scoring.tournament.plan import Plan
from scoring.tournament.state import Tournament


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
            return drawn(tournament, rounds)
        case events.Advanced() | events.Undrawn() | events.DrawWithdrawn() | events.Dropped():
            return redrawn(tournament, event)
        case events.LifeBought() | events.LifeReturned():
            return _with_lives(tournament, event)
        case events.ClockSet() | events.TimeCalled() | events.TimeTakenBack():
            return timed(tournament, event)
        case events.Refitted(matches):
            return with_each(tournament, matches, partial(refitted, tournament))
        case events.Reopened():
            return replace(tournament, places=())
        case events.Finished(places):
            return replace(tournament, places=places, draft=(), clock_ends=None)
    match = tournament.matches.get(event.match)
    return evolve_match(tournament, match, event) if match else tournament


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


def _with_lives(
    tournament: Tournament, event: events.LifeBought | events.LifeReturned
) -> Tournament:
    entrant = event.entrant
    bought = {one: round for one, round in tournament.bought_a_life.items() if one != entrant}
    if isinstance(event, events.LifeBought):
        lost = (one for one in tournament.matches_of(entrant) if entrant in lives.losers(one))
        bought[entrant] = max((match.round for match in lost), default=len(tournament.rounds))
    return replace(tournament, bought_a_life=bought, draft_is_outdated=True)


def _planned(tournament: Tournament, plan: Plan) -> Tournament:
    if plan.points != tournament.plan.points:
        tournament = with_each(tournament, tournament.matches, partial(replace, worth=plan.points))
    return replace(tournament, plan=plan, draft_is_outdated=True, places=())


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
