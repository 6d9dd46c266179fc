"""Buying another life at the desk."""

from typing import NamedTuple

from django import forms

from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from scoring.tournament import buy_backs
from scoring.tournament.events import Event
from scoring.tournament.formats import lives
from scoring.tournament.state import Tournament


class Offer(NamedTuple):
    entrant: int
    name: str
    is_bought: bool


class BuyLifeForm(DecisionForm):
    """It says how things should stand, so two people at the desk cannot undo each other."""

    action = "life"
    entrant = forms.IntegerField()
    bought = forms.BooleanField(required=False)

    def decide(self, tournament: Tournament) -> list[Event]:
        decision = buy_backs.buy if self.cleaned_data["bought"] else buy_backs.give_back
        return decision(tournament, self.cleaned_data["entrant"])


def offers(desk: Desk) -> list[Offer]:
    """The lives that can be bought now, and those that can still be given back."""
    tournament = desk.tournament
    entrants = (*lives.may_buy(tournament), *buy_backs.unused(tournament))
    found = (Offer(one, str(desk.names[one]), one in tournament.bought_a_life) for one in entrants)
    return sorted(found, key=lambda offer: offer.name)
