"""The part of the set-up form that says what a loss costs, and how long the last matches are."""

from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.pages.desk.setup.plan_forms import number
from games.words import terms
from scoring.tournament.match_plan import Length
from scoring.tournament.plan import MOST_ROUNDS, WHOLE_KNOCKOUT, Plan, SecondChance
from scoring.tournament.planning import MOST_TARGET


class Losing(NamedTuple):
    words: StrOrPromise
    lives: int = 1
    second_chance: SecondChance | None = None
    afresh: bool = False


OUT, BUYS = "out", "buys_a_life"
LOSING = {
    OUT: Losing(_("is out")),
    "play_off": Losing(_("plays off for a place"), second_chance=SecondChance.PLAY_OFF),
    "consolation": Losing(_("plays a consolation bracket"), second_chance=SecondChance.CONSOLATION),
    "two_lives": Losing(_("has two lives: a losers' bracket"), lives=2),
    "two_lives_afresh": Losing(_("has two lives: a draw each round"), lives=2, afresh=True),
    "three_lives": Losing(_("has three lives: a draw each round"), lives=3, afresh=True),
    BUYS: Losing(_("may buy another life"), afresh=True),
    "out_afresh": Losing(_("is out, with a draw each round"), afresh=True),
}
USUAL_STAGES = (WHOLE_KNOCKOUT, 8, 4, 2)
USUAL_SERIES = (1, 3, 5, 7)


class KnockoutForm(forms.Form):
    losing = forms.ChoiceField(
        label=_("Whoever loses…"),
        choices={value: one.words for value, one in LOSING.items()},
        required=False,
    )
    buy_back_until = number(
        _("Last round in which a life can be bought"),
        1,
        MOST_ROUNDS,
        _("Whoever goes out by then may buy one life. It is counted in Fees."),
    )
    single_final = forms.BooleanField(
        label=_("A single final"),
        required=False,
        help_text=_("Otherwise the final is played again while its loser has a life left."),
    )

    def __init__(self, data: QueryDict | None, plan: Plan) -> None:
        super().__init__(data, initial=vars(plan) | {"losing": _losing_in(plan)})
        stored = {length.left: length for length in plan.lengths}
        self.stages = sorted({*USUAL_STAGES, *stored}, reverse=True)
        for left in self.stages:
            self._add_length(stored.get(left, Length(left)))

    def lengths(self) -> list[tuple[str, list[forms.BoundField]]]:
        return [
            (terms.from_the_last(left), [self[f"best_of{left}"], self[f"target{left}"]])
            for left in self.stages
        ]

    @property
    def has_lengths(self) -> bool:
        return any(field.value() for _, fields in self.lengths() for field in fields)

    def clean(self) -> None:
        chosen = self.cleaned_data
        if chosen.get("losing") == BUYS and chosen.get("buy_back_until", True) is None:
            self.add_error("buy_back_until", gettext("Say until which round."))

    def applied_to(self, plan: Plan) -> Plan:
        """What does not belong to the format chosen is left out."""
        chosen = self.cleaned_data
        answer = (plan.knocks_out_by_matches and chosen["losing"]) or OUT
        _, lives, second_chance, afresh = LOSING[answer]
        may_buy = answer == BUYS or (afresh and lives > 1)
        lengths = (Length(n, chosen[f"best_of{n}"], chosen[f"target{n}"]) for n in self.stages)
        return replace(
            plan,
            lives=lives,
            second_chance=second_chance,
            afresh=afresh,
            single_final=chosen["single_final"] and lives > 1,
            buy_back_until=chosen["buy_back_until"] if may_buy else None,
            lengths=tuple(
                one for one in lengths if plan.knocks_out_by_matches and (one.best_of or one.target)
            ),
        )

    def _add_length(self, length: Length) -> None:
        series: dict[Any, str] = {"": gettext("As before")}
        for games in sorted({*USUAL_SERIES, length.best_of or 1}):
            series[games] = gettext("Best of %(n)d") % {"n": games}
        series[1] = gettext("One game")
        self.fields[f"best_of{length.left}"] = forms.TypedChoiceField(
            label=gettext("A match is"),
            choices=series,
            coerce=int,
            empty_value=None,
            required=False,
            initial=length.best_of,
        )
        target = number(gettext("Target"), 1, MOST_TARGET, "")
        target.initial = length.target
        self.fields[f"target{length.left}"] = target


def _losing_in(plan: Plan) -> str:
    if plan.buy_back_until and plan.lives == 1:
        return BUYS
    kind = (plan.lives, plan.second_chance, plan.is_drawn_afresh)
    return next((value for value, one in LOSING.items() if one[1:] == kind and value != BUYS), OUT)
