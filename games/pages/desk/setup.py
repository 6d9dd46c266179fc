"""The set-up form: its parts, the plan that they make together, and storing it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.pages.common import shown, shown_fields
from games.pages.common.name_fields import NameField
from games.pages.common.rules_form import HouseRulesForm
from games.pages.common.shown import Fact
from games.pages.desk import shapes
from games.pages.desk.desk import Desk, open_desk
from games.pages.desk.plan_forms import (
    PAIRS,
    RECOMMENDED,
    USUAL_ENTRANTS,
    FormatForm,
    RankingForm,
    number,
)
from games.pages.desk.shapes import Shape
from games.reports.tournaments import objections
from games.store.access import keys
from games.store.log import notify
from games.store.people.models import Note
from games.store.tournaments import seasons, store
from games.store.tournaments.models import Season, TournamentRow
from scoring.rules import HouseRules
from scoring.tournament import planning
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format, Plan
from scoring.tournament.round import Stage
from scoring.tournament.state import Tournament

CREATING = UUID(int=1)  # the lock of a tournament that has no id yet
NOT_STORED = ("entrants", "hours", "new_season", "best")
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
        self.data, self.desk = data, desk
        self.before = desk.tournament.plan if desk else USUAL_PLAN
        rules = shapes.rules_of(self.before.match)
        self.about = AboutForm(data, initial=self._about())
        self.format = FormatForm(data, initial=self._format())
        self.rules = HouseRulesForm(data, prefix="rules", initial=rules.as_json())
        self.ranking = RankingForm(data, self.before)
        self.parts = [self.about, self.format, self.rules, self.ranking]
        for name in self._fixed(desk.tournament) if desk else ():
            part = self.format if name in self.format.fields else self.ranking
            part.fields[name].disabled = True
        if desk and desk.tournament.entrants and self.before.entrant_size == 1:
            players: Any = self.format.fields["players"]
            players.widget.choices = [choice for choice in players.choices if choice[0] != PAIRS]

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

    @property
    def mark(self) -> str:
        return shown.mark(Setup(None, self.desk)._facts())

    def save(self, request: HttpRequest) -> str | None:
        """The tournament's id, once it is stored. Otherwise the parts' errors say why not."""
        desk = self.desk
        try:
            return shown.once(
                request,
                desk.id if desk else CREATING,
                lambda: Setup(self.data, open_desk(desk.id))._facts() if desk else [],
                lambda: self._store(keys.holder_of(request).actor),
            )
        except shown.ChangedError as changed:
            shown_fields.catch_up(request, self._stored_fields())
            self.about.add_error(None, changed)
        except Objection as objection:
            self.about.add_error(None, objections.explain(objection))
        return None

    def _fixed(self, tournament: Tournament) -> Iterator[str]:
        """The fields that the tournament would refuse to have changed."""
        if tournament.entrants and self.before.entrant_size == 2:
            yield "players"
        if tournament.rounds:
            yield from ("players", "format", "group_size", "seeded")
        if tournament.is_finished or tournament.rounds_of(Stage.KNOCKOUT):
            yield from ("rounds", "double", "finalists", "from_each_group", *self.ranking.fields)
        for name in ("double", "third_place"):
            flipped: dict[str, Any] = {name: not getattr(self.before, name)}
            decision = partial(planning.replan, plan=replace(self.before, **flipped))
            if self.desk and self.desk.objection_to(decision):
                yield name

    def _stored_fields(self) -> list[forms.BoundField]:
        return [field for part in self.parts for field in part if field.name not in NOT_STORED]

    def _facts(self) -> list[Fact]:
        """The settings. That one has become fixed matters only to a page that changes it."""
        if self.desk is None:
            return []
        line = gettext("“%(label)s” can no longer be changed.")
        fixed = [
            Fact(("fixed", field.name), line % {"label": field.label})
            for field in self._stored_fields()
            if field.field.disabled and (self.data is None or shown_fields.differs(field))
        ]
        return shown_fields.facts_of(self._stored_fields()) + fixed

    def _store(self, actor: str) -> str | None:
        plan = self.plan()
        if plan is None or not self.about.is_valid():
            return None
        name, day = self.about.cleaned_data["name"], self.about.cleaned_data["day"]
        season = self.about.keep_season()
        if self.desk is None:
            return str(store.create(name, plan, actor=actor, day=day, season=season).id)
        row = self.desk.row
        store.act(row.id, lambda tournament: planning.replan(tournament, plan), actor=actor)
        Note.objects.filter(pk=row.name_id).update(text=name)
        TournamentRow.objects.filter(pk=row.id).update(day=day, season=season)
        notify.changed(notify.EVERYTHING)  # Its tables and its season show its name too.
        return str(row.id)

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
