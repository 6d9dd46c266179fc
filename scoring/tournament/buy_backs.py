"""Decisions on bought lives."""

from scoring.tournament.events import Event, LifeBought, LifeReturned
from scoring.tournament.formats import lives
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.round import Stage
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
    if tournament.is_finished:
        return []

    def is_unused(entrant: int) -> bool:
        played = [one for one in tournament.matches_of(entrant) if one.stage is Stage.KNOCKOUT][:-1]
        return sum(entrant in lives.losers(match) for match in played) < tournament.plan.lives

    return sorted(filter(is_unused, tournament.bought_a_life))
