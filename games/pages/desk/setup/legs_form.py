"""The form for a match of any shape: its games, each with its own house rules, and its sets."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.pages.common import stale_fields
from games.pages.common.rules_form import HouseRulesForm
from games.pages.common.stale_forms import Fact
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.pages.desk.setup import match_shapes
from games.pages.desk.setup.plan_forms import number
from games.words import regulation
from games.words.house_rules import PRESET_WORDS
from scoring.tournament import planning
from scoring.tournament.events import Event
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import MOST_LEGS
from scoring.tournament.state import Tournament

NOT_PLAYED, WINNER_ONLY = "", "winner_only"
GAMES: dict[str, Any] = {
    NOT_PLAYED: pgettext_lazy("game", "None"),
    **{name: words[0] for name, words in PRESET_WORDS.items()},
    WINNER_ONLY: _("Any game, with only its winner kept"),
}


class LegRulesForm(HouseRulesForm):
    """One row of the list. A row without a game is left out of the match."""

    preset = forms.ChoiceField(choices=GAMES, required=False)

    def __init__(
        self, data: Any, prefix: str, title: str, leg: Leg | None, match: MatchPlan
    ) -> None:
        rules = (leg and leg.rules) or match_shapes.rules_of(match)
        super().__init__(data, prefix=prefix, initial=rules.as_json())
        self["preset"].label = title
        if not (leg and leg.rules):
            # The parent form has read the field already, so `self.initial` comes too late.
            self["preset"].initial = WINNER_ONLY if leg else NOT_PLAYED  # type: ignore[misc]

    def chosen(self) -> Leg | None:
        game = self["preset"].data
        if not game or game == WINNER_ONLY:
            return Leg(None) if game else None
        if not self.is_valid():
            slip = next(field for field in self if field.errors)
            raise ValidationError(f"{self['preset'].label}: {slip.label} – {slip.errors[0]}")
        return Leg(self.rules)


class LegsForm(DecisionForm):
    action = "legs"
    best_of = forms.BooleanField(
        label=_("Best of these games: stop once one side cannot be caught"), required=False
    )
    sets = number(
        _("Sets in a match"),
        2,
        MOST_LEGS,
        _("Leave it empty for no sets. With sets, the games above make one set."),
    )
    best_of_sets = forms.BooleanField(
        label=_("Best of these sets: stop once one side cannot be caught"), required=False
    )

    def __init__(self, request: HttpRequest, desk: Desk) -> None:
        match = desk.tournament.plan.match
        games = match.first_set
        initial = {
            "best_of": games.best_of,
            "sets": len(match.parts) if match.has_sets else None,
            "best_of_sets": match.best_of or not match.has_sets,
        }
        super().__init__(request, desk, initial=initial)
        data = self.data if self.is_bound else None
        listed = dict(enumerate(games.legs, start=1))
        title = gettext("Game %(number)d")
        self.legs = [
            LegRulesForm(data, f"leg{place}", title % {"number": place}, listed.get(place), match)
            for place in range(1, MOST_LEGS + 1)
        ]
        title = gettext("Decider, if a knockout match is level")
        self.decider = LegRulesForm(data, "decider", title, match.decider, match)

    def stored_fields(self) -> list[forms.BoundField]:
        rows = [
            *self.legs,
            *([self.decider] if self.desk.tournament.plan.knocks_out_by_matches else []),
        ]
        return [*self, *(field for row in rows for field in row)]

    def rests_on(self, desk: Desk) -> list[Fact]:
        words = " ".join(regulation.match_sentences(desk.tournament.plan.match))
        fields = stale_fields.facts_of(LegsForm(HttpRequest(), desk).stored_fields())
        return [Fact(fact.value, words) for fact in fields]

    def decide(self, tournament: Tournament) -> list[Event]:
        chosen = self.cleaned_data
        games = tuple(filter(None, (row.chosen() for row in self.legs)))
        match = MatchPlan(games, chosen["best_of"])
        if chosen["sets"]:
            match = MatchPlan((match,) * chosen["sets"], chosen["best_of_sets"])
        match = replace(match, decider=self.decider.chosen())
        plan = replace(tournament.plan, match=match)
        if plan.knocks_out_by_tables and not plan.needs_fours:
            plan = replace(plan, entrant_size=1, pairs_by_lot=False)
        return planning.replan(tournament, plan, timezone.localdate())
