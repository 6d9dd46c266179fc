"""Decisions on bought lives."""

from scoring.tournament.events import Event, LifeBought, LifeReturned
from scoring.tournament.formats import lives
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.state import Tournament


def buy(tournament: Tournament, entrant: int) -> list[Event]:
    if entrant in tournament.bought_a_life:
        return []
    if entrant not in lives.may_buy(tournament):
        raise Objection(Ground.NO_LIFE_TO_BUY, entrant=tournament.entrant(entrant).id)
    return [LifeBought(entrant)]


def give_back(tournament: Tournament, entrant: int) -> list[Event]:
    if entrant not in tournament.bought_a_life:
        return []
    if entrant not in unused(tournament):
        raise Objection(Ground.LIFE_IN_USE, entrant=entrant)
    return [LifeReturned(entrant)]


def unused(tournament: Tournament) -> list[int]:
    """Those who have bought a life, and have not been drawn on the strength of it."""
    return [
        entrant
        for entrant, round in sorted(tournament.bought_a_life.items())
        if not tournament.is_finished and tournament.matches_of(entrant)[-1].round <= round
    ]


def give_back_needless(tournament: Tournament) -> list[Event]:
    """A reversal has undone the loss. Kept, the life could be spent later than the rules allow."""
    if tournament.is_finished:
        return []
    after = set(tournament.bought_a_life.values())
    left = {round: lives.left(tournament, before=round + 1) for round in after}
    return [
        LifeReturned(entrant)
        for entrant, round in sorted(tournament.bought_a_life.items())
        if left[round][entrant] > 1
        if all(match.is_finished for match in tournament.matches_of(entrant)[:-1])
    ]
