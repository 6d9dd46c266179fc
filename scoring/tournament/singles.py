"""Decisions on players who enter singly, and wait for a partner drawn by lot."""

from collections.abc import Iterable
from random import Random

from scoring.tournament import entrants
from scoring.tournament.events import Event, Pooled
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.state import Tournament


def enter(tournament: Tournament, people: Iterable[int]) -> list[Event]:
    """Those who are already waiting are skipped."""
    entrants.require_open(tournament)
    if tournament.plan.entrant_size != 2:
        raise Objection(Ground.WRONG_SIZE, size=tournament.plan.entrant_size)
    new = [person for person in dict.fromkeys(people) if person not in tournament.singles]
    entrants.require_free(tournament, new)
    waiting = (*tournament.singles, *new)
    if len(tournament.entrants) + len(waiting) // 2 > tournament.plan.most_entrants:
        raise Objection(Ground.TOO_MANY_ENTRANTS, most=tournament.plan.most_entrants)
    return [Pooled(waiting)] if new else []


def remove(tournament: Tournament, person: int) -> list[Event]:
    left = tuple(other for other in tournament.singles if other != person)
    return [] if left == tournament.singles else [Pooled(left)]


def draw_pairs(tournament: Tournament, rng: Random) -> list[Event]:
    """Enter them as pairs. Of an odd number, the one whom the lot leaves over goes on waiting."""
    drawn = rng.sample(sorted(tournament.singles), len(tournament.singles))
    pairs = [entrants.Newcomer(pair) for pair in zip(drawn[::2], drawn[1::2], strict=False)]
    return entrants.enter(tournament, pairs, rng) if pairs else []
