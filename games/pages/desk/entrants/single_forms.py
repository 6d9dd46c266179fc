"""Players who entered singly: the lot that pairs them, and taking one off the list."""

from django import forms
from django.utils.translation import gettext as _

from games.pages.common.stale_forms import Fact
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.store.people.names import by_surname
from games.store.tournaments import store
from scoring.tournament import singles
from scoring.tournament.events import Event
from scoring.tournament.state import Tournament


def waiting(desk: Desk) -> list[tuple[int, str]]:
    """Those without a partner, by surname."""
    named = ((person, desk.names.people[person].full) for person in desk.tournament.singles)
    return sorted(named, key=lambda single: by_surname(single[1]))


def in_the_hat(desk: Desk) -> list[Fact]:
    people = desk.tournament.singles
    words = _("Players without a partner: %(count)d.") % {"count": len(people)}
    return [Fact(("singles", people), words)]


class PairByLotForm(DecisionForm):
    action = "pair"

    def rests_on(self, desk: Desk) -> list[Fact]:
        return in_the_hat(desk)

    def decide(self, tournament: Tournament) -> list[Event]:
        return singles.draw_pairs(tournament, store.RNG)


class RemoveSingleForm(DecisionForm):
    action = "remove_single"
    person = forms.IntegerField()

    def rests_on(self, desk: Desk) -> list[Fact]:
        """A page that showed the player as waiting names no fact, so it meets only this one."""
        person = self.is_valid() and self.cleaned_data["person"]
        entrants = desk.tournament.entrants.values()
        words = _("That player is now with %(entrant)s.")
        return [
            Fact(("paired", person), words % {"entrant": desk.names[entrant.id]})
            for entrant in entrants
            if person in entrant.people and person not in desk.tournament.singles
        ]

    def decide(self, tournament: Tournament) -> list[Event]:
        return singles.remove(tournament, self.cleaned_data["person"])
