"""The set-up form: its parts, the plan that they make together, and storing it."""

from dataclasses import replace
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.desk import shapes
from games.desk.desk import Desk
from games.desk.plan_forms import RECOMMENDED, USUAL_ENTRANTS, FormatForm, RankingForm, number
from games.desk.shapes import Shape
from games.live import notify
from games.log import locks
from games.people.forms import NameField
from games.people.models import Note
from games.tables.rules_form import HouseRulesForm
from games.tournaments import objections, seasons, store
from games.tournaments.models import Season, TournamentRow
from scoring.rules import HouseRules
from scoring.tournament import planning
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format, Plan

CREATING = UUID(int=1)  # the lock of a tournament that has no id yet
USUAL_PLAN = Plan(Format.SWISS, shapes.build(Shape.ONE, HouseRules()))


class DayField(forms.DateField):
    """A browser's date picker speaks ISO, whatever the page's language."""

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **options)


class AboutForm(forms.Form):
    name = NameField(label=_("Name of the tournament"))
    day = DayField(label=_("Day"), help_text=_("In a league, the day of the first round."))
    shape = forms.ChoiceField(label=_("A match is"), choices=Shape, widget=forms.RadioSelect)
    season = forms.ModelChoiceField(
        Season.objects.select_related("name"),
        label=_("Season"),
        required=False,
        empty_label=pgettext_lazy("season", "None"),
        help_text=_("A season adds up its tournaments."),
    )
    new_season = NameField(label=_("Or start a season called"), required=False)
    best = number(
        _("Results that count in the new season"), 1, 365, _("Leave it empty to count them all.")
    )

    def keep_season(self) -> Season | None:
        chosen = self.cleaned_data
        if name := chosen["new_season"]:
            same = Season.objects.filter(name__text=name, best=chosen["best"]).first()
            return same or seasons.create(name, chosen["best"])
        season: Season | None = chosen["season"]
        return season


class Setup:
    """The form for a new tournament, or with a desk for changing one."""

    def __init__(self, data: QueryDict | None, desk: Desk | None = None) -> None:
        self.desk = desk
        self.before = desk.tournament.plan if desk else USUAL_PLAN
        rules = shapes.rules_of(self.before.match)
        self.about = AboutForm(data, initial=self._about())
        self.format = FormatForm(data, initial=self._format())
        self.rules = HouseRulesForm(data, prefix="rules", initial=rules.as_json())
        self.ranking = RankingForm(data, self.before)
        self.parts = [self.about, self.format, self.rules, self.ranking]
        if desk and desk.tournament.entrants and self.before.entrant_size == 2:
            self.format.fields["players"].disabled = True
        if desk and desk.tournament.rounds:
            for name in ("players", "format", "group_size", "seeded"):
                self.format.fields[name].disabled = True

    @property
    def wants_legs(self) -> bool:
        """Whether the games of a match are still to be listed, on a page of their own."""
        return "shape" in self.about.changed_data and self.about["shape"].value() == Shape.OTHER

    def plan(self) -> Plan | None:
        """The plan as chosen. None if a part is not valid: its errors then say why."""
        self.about.is_valid()  # a missing name must not hold up the advice
        chosen = getattr(self.about, "cleaned_data", {})
        valid = [part.is_valid() for part in (self.format, self.rules, self.ranking)]
        if not (all(valid) and {"shape", "day"} <= chosen.keys()):
            return None
        match = self.before.match
        if not (self.desk and chosen["shape"] == Shape.OTHER):
            match = shapes.build(Shape(chosen["shape"]), self.rules.rules)
        plan = self.format.applied_to(replace(self.before, match=match), chosen["day"])
        return self.ranking.applied_to(plan)

    def save(self, actor: str) -> TournamentRow | None:
        plan = self.plan()
        if plan is None or not self.about.is_valid():
            return None
        try:
            if self.desk:
                return self._change(self.desk.row, plan, actor)
            return self._create(plan, actor)
        except Objection as objection:
            self.about.add_error(None, objections.explain(objection))
            return None

    def _create(self, plan: Plan, actor: str) -> TournamentRow:
        name, day = self.about.cleaned_data["name"], self.about.cleaned_data["day"]
        with locks.writing(CREATING):
            # A second press, or "back" and another go, must not leave an empty twin behind.
            if twin := TournamentRow.objects.filter(name__text=name, day=day, entrants=0).first():
                return self._change(twin, plan, actor)
            return store.create(name, plan, actor=actor, day=day, season=self.about.keep_season())

    def _change(self, row: TournamentRow, plan: Plan, actor: str) -> TournamentRow:
        chosen = self.about.cleaned_data
        with locks.writing(row.id):
            store.act(row.id, lambda tournament: planning.replan(tournament, plan), actor=actor)
            Note.objects.filter(pk=row.name_id).update(text=chosen["name"])
            season = self.about.keep_season()
            TournamentRow.objects.filter(pk=row.id).update(day=chosen["day"], season=season)
            notify.changed(notify.EVERYTHING)  # Its tables and its season show its name too.
        return row

    def _about(self) -> dict[str, Any]:
        shape = shapes.shape_of(self.before.match)
        if self.desk is None:
            name = gettext("Tressette tournament")
            return {"name": name, "day": timezone.localdate(), "shape": shape}
        row = self.desk.row
        return {"name": str(row), "day": row.day, "shape": shape, "season": row.season_id}

    def _format(self) -> dict[str, Any]:
        values = FormatForm.describing(self.before)
        if self.desk is None:
            return values | {"entrants": USUAL_ENTRANTS, "format": RECOMMENDED, "rounds": None}
        present = len(self.desk.tournament.present)
        return values | {"entrants": present if present > 1 else USUAL_ENTRANTS}
