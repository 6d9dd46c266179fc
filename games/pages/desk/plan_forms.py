"""The parts of the set-up form that describe play: the format, and how results are ranked."""

from dataclasses import replace
from datetime import date
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.words import terms
from scoring.tournament import advice
from scoring.tournament.plan import (
    MOST_ENTRANTS,
    MOST_ROUNDS,
    MOST_TABLES,
    Format,
    Plan,
    TieBreak,
)
from scoring.tournament.planning import MOST_MATCH_POINTS, MOST_MINUTES

RECOMMENDED, LEAGUE = "recommended", "league"
PAIRS, SINGLES = "pairs", "singles"
PLAYERS = {
    PAIRS: _("Fixed pairs"),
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
    tables = number(_("Tables"), 1, MOST_TABLES, _("Leave it empty if there are enough for all."))
    minutes = number(_("Minutes for a round"), 1, MOST_MINUTES, _("Leave it empty for no clock."))

    @staticmethod
    def describing(plan: Plan) -> dict[str, Any]:
        """The values from which `applied_to` gives this plan back."""
        in_groups = plan.format is Format.GROUPS
        values = {
            **vars(plan),
            "players": PAIRS if plan.entrant_size == 2 else SINGLES,
            "format": LEAGUE if plan.is_league else plan.format.value,
            "hours": USUAL_HOURS,
            "from_each_group": plan.qualifiers if in_groups else USUAL_QUALIFIERS,
            "finalists": None if in_groups else plan.qualifiers or None,
        }
        if plan.format is Format.INDIVIDUAL:
            values |= {"players": Format.INDIVIDUAL.value, "format": RECOMMENDED}
        elif plan.format is not Format.SWISS:
            values["rounds"] = None
        return values

    def formats(self) -> list[tuple[str, Any, Any]]:
        return [(value, name, line) for value, (name, line) in FORMATS.items()]

    def applied_to(self, plan: Plan, day: date) -> Plan:
        chosen = self.cleaned_data
        as_typed = ("days_between", "group_size", "third_place", "seeded", "table_size")
        plan = replace(plan, **{name: chosen[name] for name in (*as_typed, "tables", "minutes")})
        plan = replace(plan, double=False, qualifiers=0, first_day=None)
        if chosen["players"] == Format.INDIVIDUAL or plan.match.each_alone:
            return self._with_rounds(replace(plan, format=Format.INDIVIDUAL, entrant_size=1))

        size = 2 if chosen["players"] == PAIRS else 1
        plan = replace(plan, format=Format.SWISS, entrant_size=size)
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
        """The rounds that were typed, or else as many as fit the hours without a rematch."""
        if rounds := self.cleaned_data["rounds"]:
            return replace(plan, rounds=rounds)
        for rounds in range(advice.MOST_RECOMMENDED_ROUNDS, 1, -1):
            outline = advice.outline(replace(plan, rounds=rounds), self.cleaned_data["entrants"])
            if outline.minutes <= self._minutes and not outline.rounds_without_rematch:
                return replace(plan, rounds=rounds)
        return replace(plan, rounds=1)


class RankingForm(forms.Form):
    win = number(_("For a win"), 0, MOST_MATCH_POINTS)
    draw = number(_("For a draw"), 0, MOST_MATCH_POINTS)
    loss = number(_("For a loss"), 0, MOST_MATCH_POINTS)
    bye = number(_("For a bye"), 0, MOST_MATCH_POINTS)
    by_legs = forms.BooleanField(label=_("Instead, a point for each game won"), required=False)

    def __init__(self, data: Any, plan: Plan) -> None:
        super().__init__(data, initial=vars(plan.points))
        choices = [("", pgettext_lazy("tie-break", "None")), *terms.TIE_BREAKS.items()]
        for place in range(len(TieBreak)):
            self.fields[f"tie_break_{place}"] = forms.ChoiceField(
                label=gettext("Tie-break %(number)d") % {"number": place + 1},
                choices=choices,
                required=False,
                initial=plan.tie_breaks[place] if place < len(plan.tie_breaks) else "",
            )

    def points(self) -> list[forms.BoundField]:
        return [self[name] for name in ("win", "draw", "loss", "bye")]

    def tie_breaks(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("tie_break")]

    def applied_to(self, plan: Plan) -> Plan:
        chosen = self.cleaned_data
        points = replace(
            plan.points,
            **{name: chosen[name] for name in ("win", "draw", "loss", "bye", "by_legs")},
        )
        order = filter(None, (chosen[field.name] for field in self.tie_breaks()))
        return replace(plan, points=points, tie_breaks=tuple(map(TieBreak, order)))
