"""A tournament of which only the final places are known."""

from collections.abc import Mapping, Sequence
from random import Random

from scoring.rules import HouseRules
from scoring.tournament import entrants, progress
from scoring.tournament.entrants import Newcomer
from scoring.tournament.events import Event, Finished, Listed, Place, Unlisted
from scoring.tournament.evolve import replay
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import Format, Plan
from scoring.tournament.state import Tournament


def plan_for(entrant_size: int) -> Plan:
    """Every stream opens with a plan. Of this one, only the size of an entrant means anything."""
    return Plan(Format.SWISS, MatchPlan((Leg(HouseRules()),)), entrant_size)


def place(
    tournament: Tournament,
    staying: Mapping[int, int],
    added: Sequence[tuple[Newcomer, int]],
    rng: Random,
) -> list[Event]:
    """Give every place anew: to the listed entrants that stay, and to different people besides."""
    if not added and staying == {one.entrant: one.place for one in tournament.places}:
        return []
    events = progress.reopen(tournament)
    events += [Unlisted(entrant) for entrant in tournament.entrants if entrant not in staying]
    entered = entrants.enter(replay(tournament, events), [one for one, _place in added], rng)
    listed = [event.entrant.id for event in entered if isinstance(event, Listed)]
    places = {**staying, **dict(zip(listed, (place for _one, place in added), strict=True))}
    order = sorted(places, key=lambda entrant: (places[entrant], entrant))
    return [*events, *entered, Finished(tuple(Place(one, places[one]) for one in order))]
