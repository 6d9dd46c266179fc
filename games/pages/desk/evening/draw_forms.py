"""The steps of the evening: the roll call, drawing, publishing and withdrawing a draw."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.pages.common import stale_forms
from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.decisions import DecisionForm, reason_field
from games.pages.desk.desk import Desk
from games.pages.desk.setup.plan_forms import number
from games.store.tournaments import clubs, store
from scoring.tournament import draws, entrants, evenings, progress
from scoring.tournament.events import Event
from scoring.tournament.evolve import replay
from scoring.tournament.plan import MOST_TABLES
from scoring.tournament.state import Tournament

WITH, WITHOUT = "with", "without"


class RoundForm(DecisionForm):
    round = forms.IntegerField(widget=forms.HiddenInput)


class DrawForm(RoundForm):
    action = "draw"
    anyway = forms.BooleanField(required=False)
    again = forms.BooleanField(required=False)
    away = forms.ChoiceField(choices={WITH: WITH, WITHOUT: WITHOUT}, required=False)

    def rests_on(self, desk: Desk) -> list[Fact]:
        return preconditions.next_draw(desk)

    def decide(self, tournament: Tournament) -> list[Event]:
        chosen = self.cleaned_data
        if chosen["round"] != tournament.next_round:
            return []
        events = self._check_in(tournament) or draws.pass_byes(tournament, store.RNG)
        ready = replay(tournament, events)
        return events + draws.draft(
            ready,
            ready.next_round,
            store.RNG,
            anyway=chosen["anyway"],
            again=chosen["again"],
            today=timezone.localdate(),
            clubs=clubs.of_entrants(ready) if ready.plan.clubmates_apart else None,
        )

    def _check_in(self, tournament: Tournament) -> list[Event]:
        """Only the desk can say that a qualifier who has not checked in loses the place."""
        away, answer = progress.qualifiers_away(tournament), self.cleaned_data["away"]
        if away and not (answer or tournament.draft):
            raise ValidationError(preconditions.qualifiers_away(self.desk, away).words)
        coming = away if answer == WITH else []
        return [event for one in coming for event in entrants.check_in(tournament, one)]


class RollCallForm(RoundForm):
    action = "roll"

    def is_needless(self, tournament: Tournament) -> bool:
        round: int = self.cleaned_data["round"]
        return tournament.roll_called_for == round == tournament.next_round

    def decide(self, tournament: Tournament) -> list[Event]:
        return evenings.call_the_roll(tournament, self.cleaned_data["round"])


class DraftForm(DecisionForm):
    def rests_on(self, desk: Desk) -> list[Fact]:
        return preconditions.draft(desk.tournament)


class DrawAgainForm(DraftForm, DrawForm):
    pass


class PublishForm(RoundForm, DraftForm):
    action = "publish"

    def is_needless(self, tournament: Tournament) -> bool:
        published = tournament.rounds[self.cleaned_data["round"] - 1 :]
        return bool(published) and stale_forms.was_shown(
            self.request, preconditions.drafted(published)
        )

    def decide(self, tournament: Tournament) -> list[Event]:
        return draws.publish(tournament, self.cleaned_data["round"])


class DiscardForm(DraftForm):
    action = "discard"

    def decide(self, tournament: Tournament) -> list[Event]:
        return draws.discard(tournament)


class SwapForm(DraftForm):
    action = "swap"
    entrants = forms.TypedMultipleChoiceField(coerce=int, required=False)

    def __init__(self, request: HttpRequest, desk: Desk) -> None:
        super().__init__(request, desk)
        entrants: Any = self.fields["entrants"]
        entrants.choices = list(desk.names.items())

    def is_offered(self) -> bool:
        """The later rounds of a bracket, or of a round robin, follow from its first."""
        tournament = self.desk.tournament
        if tournament.rounds and any(round.groups for round in tournament.draft):
            return False
        return not draws.follows_from_results(tournament)

    def decide(self, tournament: Tournament) -> list[Event]:
        if len(ticked := self.cleaned_data["entrants"]) != 2:
            raise ValidationError(_("Tick exactly two entrants to swap them."))
        return draws.swap(tournament, *ticked)


class DraftTableForm(DraftForm):
    action = "table"
    match = forms.ChoiceField(label=_("Match"))
    table = number(_("Table"), 1, MOST_TABLES)

    def __init__(self, request: HttpRequest, desk: Desk) -> None:
        super().__init__(request, desk)
        pairings = [pairing for round in desk.tournament.draft[:1] for pairing in round.contests]
        self.ids = {str(pairing.id): pairing.id for pairing in pairings}
        match: Any = self.fields["match"]
        match.choices = [(pairing.id, desk.names.sides(pairing.sides)) for pairing in pairings]

    def decide(self, tournament: Tournament) -> list[Event]:
        chosen = self.cleaned_data
        return draws.move(tournament, self.ids[chosen["match"]], chosen["table"])


class WithdrawDrawForm(RoundForm):
    action = "withdraw"
    reason = reason_field()
    anyway = forms.BooleanField(label=_("Cancel what has been played in it"), required=False)

    def rests_on(self, desk: Desk) -> list[Fact]:
        return preconditions.played_in_last_draw(desk)

    def is_needless(self, tournament: Tournament) -> bool:
        return bool(self.cleaned_data["round"] >= tournament.next_round)

    def decide(self, tournament: Tournament) -> list[Event]:
        chosen = self.cleaned_data
        if self.is_needless(tournament):
            return []
        reason = self.keep_reason()
        return draws.withdraw(tournament, chosen["round"], reason, anyway=chosen["anyway"])
