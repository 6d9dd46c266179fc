"""The part of the set-up form that says who plays, in which format, and for how long."""

from dataclasses import replace
from datetime import date
from math import ceil
from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.words import terms
from scoring.tournament import advice
from scoring.tournament.plan import (
    MOST_ENTRANTS,
    MOST_ROUNDS,
    MOST_TABLES,
    Format,
    Plan,
)
from scoring.tournament.planning import MOST_MINUTES

RECOMMENDED, LEAGUE = "recommended", "league"
PAIRS, BY_LOT, SINGLES = "pairs", "by_lot", "singles"
PLAYERS = {
    PAIRS: _("Fixed pairs"),
    BY_LOT: _("Pairs drawn by lot"),
    Format.INDIVIDUAL.value: _("Alone, changing partners"),
    SINGLES: _("One against one"),
}
FORMATS = {
    RECOMMENDED: (_("Recommended"), _("The most play that fits in your hours.")),
    **{
        format.value: (name, terms.FORMAT_LINES[format])
        for format, name in terms.FORMATS.items()
        if format is not Format.INDIVIDUAL
    },
    Format.SWISS.value: (
        terms.FORMATS[Format.SWISS],
        _("Everyone plays every round, against others on the same score. One evening or several."),
    ),
    Format.KNOCKOUT.value: (terms.FORMATS[Format.KNOCKOUT], _("Whoever wins goes on.")),
    LEAGUE: (_("League"), _("A round robin over weeks, with a date and a link for each match.")),
}
USUAL_ENTRANTS, USUAL_HOURS, USUAL_QUALIFIERS = 16, 3, 2


def number(label: Any, least: int, most: int, help_text: Any = None) -> forms.IntegerField:
    """A field with a line of help may be left empty: the line says what that means."""
    return forms.IntegerField(
        label=label,
        min_value=least,
        max_value=most,
        required=help_text is None,
        help_text=help_text or "",
    )


class FormatForm(forms.Form):
    players = forms.ChoiceField(label=_("Who plays?"), choices=PLAYERS)
    entrants = number(_("Entrants"), 2, MOST_ENTRANTS)
    hours = forms.FloatField(label=_("How many hours?"), min_value=0.5, max_value=24, step_size=0.5)
    format = forms.ChoiceField(
        label=_("Format"), choices={value: words[0] for value, words in FORMATS.items()}
    )
    rounds = number(_("Rounds"), 1, MOST_ROUNDS, _("Leave it empty to fit your hours."))
    evenings = number(
        _("Evenings in a league"),
        1,
        MOST_ROUNDS,
        _("Each has the rounds above, drawn among those present. Leave it empty for no league."),
    )
    double = forms.BooleanField(label=_("Everyone meets twice"), required=False)
    days_between = number(_("Days between rounds"), 1, 365)
    group_size = number(_("Group size"), 2, MOST_ROUNDS)
    from_each_group = number(_("How many of each group go on?"), 1, MOST_ROUNDS)
    finalists = number(
        _("How many go on to a knockout?"),
        2,
        MOST_ENTRANTS,
        _("2 makes a final. Leave it empty if the standings decide."),
    )
    third_place = forms.BooleanField(label=terms.THIRD_PLACE, required=False)
    seeded = forms.BooleanField(
        label=_("Seeded draw"),
        required=False,
        help_text=_("Give the seeds on the list of entrants."),
    )
    table_size = number(_("Players at a table"), 3, 5)
    by_tables = forms.BooleanField(
        label=_("Knockout"),
        required=False,
        help_text=_("The best two of each table go on, until one table is left."),
    )
    tables = number(_("Tables"), 1, MOST_TABLES, _("Leave it empty if there are enough for all."))
    minutes = number(_("Minutes for a round"), 1, MOST_MINUTES, _("Leave it empty for no clock."))
    clock_each_game = forms.BooleanField(
        label=_("These minutes are for each game instead"), required=False
    )

    @staticmethod
    def describing(plan: Plan) -> dict[str, Any]:
        """The values from which `applied_to` gives this plan back."""
        in_groups = plan.format is Format.GROUPS
        values = {
            **vars(plan),
            "players": PAIRS if plan.entrant_size == 2 else SINGLES,
            "format": LEAGUE if plan.is_league else plan.format.value,
            "hours": USUAL_HOURS,
            "by_tables": plan.knocks_out_by_tables,
            "from_each_group": plan.qualifiers if in_groups else USUAL_QUALIFIERS,
            "finalists": None if in_groups else plan.qualifiers or None,
        }
        if plan.pairs_by_lot:
            values["players"] = BY_LOT
        if each := plan.rounds_an_evening:
            values |= {"rounds": each, "evenings": ceil(plan.rounds / each)}
        if plan.format is Format.INDIVIDUAL or plan.knocks_out_by_tables:
            values |= {"players": Format.INDIVIDUAL.value, "format": RECOMMENDED}
        if plan.format not in (Format.SWISS, Format.INDIVIDUAL):
            values["rounds"] = None
        return values

    def formats(self) -> list[tuple[str, Any, Any]]:
        return [(value, name, line) for value, (name, line) in FORMATS.items()]

    def clean(self) -> None:
        rounds, evenings = (self.cleaned_data.get(name) or 1 for name in ("rounds", "evenings"))
        if rounds * evenings > MOST_ROUNDS:
            line = gettext("That makes %(rounds)d rounds in all, and the limit is %(most)d.")
            self.add_error("evenings", line % {"rounds": rounds * evenings, "most": MOST_ROUNDS})

    def applied_to(self, plan: Plan, day: date) -> Plan:
        chosen = self.cleaned_data
        as_typed = ("days_between", "group_size", "third_place", "seeded", "table_size")
        plan = replace(plan, **{name: chosen[name] for name in (*as_typed, "tables", "minutes")})
        plan = replace(plan, double=False, qualifiers=0, first_day=None, rounds_an_evening=None)
        each_game = chosen["clock_each_game"] and plan.minutes is not None
        plan = replace(plan, clock_each_game=each_game, pairs_by_lot=False)
        if (chosen["by_tables"] or chosen["format"] == Format.KNOCKOUT) and not plan.needs_fours:
            return replace(plan, format=Format.KNOCKOUT, entrant_size=1)
        if chosen["players"] == Format.INDIVIDUAL or plan.match.each_alone:
            return self._with_rounds(replace(plan, format=Format.INDIVIDUAL, entrant_size=1))

        size, by_lot = 1 if chosen["players"] == SINGLES else 2, chosen["players"] == BY_LOT
        plan = replace(plan, format=Format.SWISS, entrant_size=size, pairs_by_lot=by_lot)
        finalists = chosen["finalists"] or 0
        match chosen["format"]:
            case Format.SWISS:
                return self._with_rounds(replace(plan, qualifiers=finalists))
            case Format.KNOCKOUT:
                return replace(plan, format=Format.KNOCKOUT)
            case Format.GROUPS:
                plan = replace(plan, format=Format.GROUPS, qualifiers=chosen["from_each_group"])
            case format if format in (Format.ROUND_ROBIN, LEAGUE):
                plan = replace(plan, format=Format.ROUND_ROBIN, qualifiers=finalists)
                plan = replace(plan, first_day=day if format == LEAGUE else None)
            case _:
                return advice.recommend(plan, chosen["entrants"], self._minutes)
        return replace(plan, double=chosen["double"])

    @property
    def _minutes(self) -> int:
        return round(float(self.cleaned_data["hours"]) * 60)

    def _with_rounds(self, plan: Plan) -> Plan:
        each = self.cleaned_data["rounds"] or self._rounds_that_fit(plan)
        if evenings := self.cleaned_data["evenings"]:
            return replace(plan, rounds=each * evenings, rounds_an_evening=each)
        return replace(plan, rounds=each)

    def _rounds_that_fit(self, plan: Plan) -> int:
        """As many as fit the hours without a rematch."""
        for rounds in range(advice.MOST_RECOMMENDED_ROUNDS, 1, -1):
            outline = advice.outline(replace(plan, rounds=rounds), self.cleaned_data["entrants"])
            if outline.minutes <= self._minutes and not outline.rounds_without_rematch:
                return rounds
        return 1
