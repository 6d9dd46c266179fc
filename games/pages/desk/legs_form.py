"""The form for a match of any shape: its games one by one, each with its own house rules."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.pages.common import shown_fields
from games.pages.common.rules_form import HouseRulesForm
from games.pages.common.shown import Fact
from games.pages.desk import shapes
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.words import terms
from scoring.tournament import planning
from scoring.tournament.events import Event
from scoring.tournament.plan import MOST_LEGS, Leg, MatchPlan
from scoring.tournament.state import Tournament

TRESSETTE, ANOTHER, NOT_PLAYED = "tressette", "another", "none"
KINDS = {
    TRESSETTE: _("Tressette"),
    ANOTHER: _("Briscola or another game"),
    NOT_PLAYED: pgettext_lazy("game", "None"),
}


@dataclass(frozen=True)
class LegRow:
    title: str
    today: str  # empty for a game that the match does not have yet
    kind: forms.BoundField
    rules: HouseRulesForm

    def chosen(self) -> Leg | None:
        kind = self.kind.form.cleaned_data[self.kind.name]
        if kind == TRESSETTE and not self.rules.is_valid():
            raise ValidationError(gettext("Check the house rules marked below."))
        if kind == TRESSETTE:
            return Leg(self.rules.rules)
        return Leg(None) if kind == ANOTHER else None


def _refilled(
    match: MatchPlan, legs: Iterator[Leg | None], *, rest: bool = False
) -> tuple[Leg | MatchPlan, ...]:
    """The match's parts with these games in its legs' places, so that its sets stay."""
    parts: list[Leg | MatchPlan | None] = []
    for part in match.parts:
        if isinstance(part, Leg):
            parts.append(next(legs))
        elif inner := _refilled(part, legs):
            parts.append(replace(part, parts=inner))
    return tuple(filter(None, (*parts, *(legs if rest else ()))))


class LegsForm(DecisionForm):
    action = "legs"
    best_of = forms.BooleanField(
        label=_("Stop as soon as one side cannot be caught"), required=False
    )

    def __init__(self, request: HttpRequest, desk: Desk) -> None:
        self.match = desk.tournament.plan.match
        super().__init__(request, desk, initial={"best_of": self.match.best_of})
        self.legs = [
            self._row(f"leg{number}", gettext("Game %(number)d") % {"number": number}, leg)
            for number, leg in enumerate(self.match.legs, start=1)
        ]
        if len(self.legs) < MOST_LEGS:
            self.legs.append(self._row(f"leg{len(self.legs) + 1}", gettext("Add a game"), None))
        title = gettext("Decider, if a knockout match is level")
        self.decider = self._row("decider", title, self.match.decider)

    def stored_fields(self) -> list[forms.BoundField]:
        rows = [*self.legs, *([self.decider] if self.desk.tournament.plan.has_knockout else [])]
        return [self["best_of"], *(field for row in rows for field in (row.kind, *row.rules))]

    def rests_on(self, desk: Desk) -> list[Fact]:
        match = desk.tournament.plan.match
        games = ", ".join(map(terms.leg_name, match.legs))
        words = gettext("The games of a match are now: %(games)s.") % {"games": games}
        fields = shown_fields.facts_of(LegsForm(HttpRequest(), desk).stored_fields())
        return [Fact(fact.value, words) for fact in fields]

    def decide(self, tournament: Tournament) -> list[Event]:
        chosen = [row.chosen() for row in self.legs]
        match = MatchPlan(
            _refilled(self.match, iter(chosen), rest=True),
            self.cleaned_data["best_of"],
            self.decider.chosen(),
        )
        return planning.replan(tournament, replace(tournament.plan, match=match))

    def _row(self, name: str, title: str, leg: Leg | None) -> LegRow:
        kind = NOT_PLAYED if leg is None else TRESSETTE if leg.rules else ANOTHER
        choices: Any = KINDS
        self.fields[name] = forms.ChoiceField(
            label=_("Game"), choices=choices, initial=kind, required=False, widget=forms.RadioSelect
        )
        rules = (leg and leg.rules) or shapes.rules_of(self.match)
        data = self.data if self.is_bound else None
        rules_form = HouseRulesForm(data, prefix=name, initial=rules.as_json())
        return LegRow(title, terms.leg_name(leg) if leg else "", self[name], rules_form)
