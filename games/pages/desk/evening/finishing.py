"""Finishing a tournament, and taking that back."""

from django import forms
from django.utils.translation import gettext as _

from games.pages.common import stale_forms
from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.store.tournaments import clubs, store
from scoring.tournament import advancing, draws, progress
from scoring.tournament.events import Event
from scoring.tournament.evolve import replay
from scoring.tournament.final_places import places
from scoring.tournament.state import Tournament

MOST_NAMED = 8


class Outlook:
    """Who would come first if the tournament were finished now."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        ended = replay(desk.after_byes, advancing.call_off(desk.after_byes))
        self.first = [one.entrant for one in places(ended) if one.place == 1]

    @property
    def has_winner(self) -> bool:
        return len(self.first) == 1

    def __str__(self) -> str:
        names = [str(self.desk.names[entrant]) for entrant in self.first]
        if self.has_winner:
            return _("The winner will be %(name)s.") % {"name": names[0]}
        named = names if len(names) <= MOST_NAMED else [*names[:MOST_NAMED], "…"]
        line = _("There will be no winner. First place is shared by: %(names)s.")
        return line % {"names": "; ".join(named)}

    @property
    def facts(self) -> list[Fact]:
        return [*preconditions.draws(self.desk.tournament), Fact(("first", self.first), str(self))]

    @property
    def etag(self) -> str:
        return stale_forms.etag(self.facts)


class FinishForm(DecisionForm):
    action = "finish"
    early = forms.BooleanField(required=False)

    def too_early(self) -> str:
        """Why not even an early finish is possible, or nothing."""
        return self.desk.objection_to(lambda now: progress.finish(now, early=True))

    def rests_on(self, desk: Desk) -> list[Fact]:
        return Outlook(desk).facts

    def is_needless(self, tournament: Tournament) -> bool:
        return tournament.is_finished

    def decide(self, tournament: Tournament) -> list[Event]:
        byes = draws.pass_byes(tournament, store.RNG)
        finish = progress.finish(replay(tournament, byes), early=self.cleaned_data["early"])
        return byes + clubs.fix_for_good(tournament) + finish


class ReopenForm(DecisionForm):
    action = "reopen"

    def is_needless(self, tournament: Tournament) -> bool:
        return not tournament.is_finished

    def decide(self, tournament: Tournament) -> list[Event]:
        return progress.reopen(tournament)
