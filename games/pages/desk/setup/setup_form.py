"""The set-up form: its parts, the plan that they make together, and storing it."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any
from uuid import UUID

from django import forms
from django.http import HttpRequest, QueryDict
from django.utils import timezone
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.pages.common import stale_fields, stale_forms
from games.pages.common.name_fields import NameField
from games.pages.common.rules_form import HouseRulesForm
from games.pages.common.stale_forms import Fact
from games.pages.desk.desk import Desk
from games.pages.desk.setup import match_shapes
from games.pages.desk.setup.days_form import DayField, DaysForm, days_of_play
from games.pages.desk.setup.knockout_form import KnockoutForm
from games.pages.desk.setup.match_shapes import Shape
from games.pages.desk.setup.plan_forms import (
    BY_LOT,
    PAIRS,
    RECOMMENDED,
    USUAL_ENTRANTS,
    FormatForm,
    number,
)
from games.pages.desk.setup.ranking_form import RankingForm
from games.reports.tournaments import objections
from games.store.access import keys
from games.store.log import notify
from games.store.people.models import Note
from games.store.tournaments import seasons, store
from games.store.tournaments.models import Season, TournamentRow, Visibility
from games.words import regulation
from scoring.rules import HouseRules
from scoring.tournament import planning
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format, Plan
from scoring.tournament.round import Stage
from scoring.tournament.state import Tournament

CREATING = UUID(int=1)  # the lock of a tournament that has no id yet
NOT_STORED = ("entrants", "hours", "new_season", "best")
USUAL_PLAN = Plan(Format.SWISS, match_shapes.build(Shape.ONE, HouseRules()))


class AboutForm(forms.Form):
    name = NameField(label=_("Name of the tournament"))
    day = DayField(label=_("Day"), help_text=_("Over several days, the first of them."))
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
            return seasons.create(name, chosen["best"])
        season: Season | None = chosen["season"]
        return season


class Setup:
    """The form for a new tournament, perhaps from a regulation, or with a desk for changing one."""

    def __init__(
        self, data: QueryDict | None, desk: Desk | None = None, start: Plan | None = None
    ) -> None:
        self.data, self.desk = data, desk
        self.before = desk.tournament.plan if desk else start or USUAL_PLAN
        self.is_from_scratch = not (desk or start)
        rules = match_shapes.rules_of(self.before.match)
        self.about = AboutForm(data, initial=self._about())
        self.format = FormatForm(data, initial=self._format())
        self.rules = HouseRulesForm(data, prefix="rules", initial=rules.as_json())
        self.ranking = RankingForm(data, self.before)
        self.days = DaysForm(data, self.before)
        self.knockout = KnockoutForm(data, self.before)
        self.parts = [self.about, self.format, self.rules, self.ranking, self.days, self.knockout]
        self.kept = ""  # A match of no usual shape, in words.
        if self.about.initial["shape"] == Shape.KEPT:
            self.kept = " ".join(regulation.match_sentences(self.before.match))
        for name in self._fixed(desk.tournament) if desk else ():
            part = next(part for part in self.parts if name in part.fields)
            part.fields[name].disabled = True
        if desk and desk.tournament.entrants and self.before.entrant_size == 1:
            players: Any = self.format.fields["players"]
            players.widget.choices = [
                one for one in players.choices if one[0] not in (PAIRS, BY_LOT)
            ]

    @property
    def wants_legs(self) -> bool:
        """Whether the games of a match are still to be listed, on a page of their own."""
        return bool(self.about["shape"].value() == Shape.OTHER)

    def plan(self) -> Plan | None:
        """The plan as chosen. None if a part is not valid: its errors then say why."""
        self.about.is_valid()  # a missing name must not hold up the advice
        chosen = getattr(self.about, "cleaned_data", {})
        valid = [part.is_valid() for part in self.parts if part is not self.about]
        if not (all(valid) and {"shape", "day"} <= chosen.keys()):
            return None
        match, shape = self.before.match, Shape(chosen["shape"])
        if shape in match_shapes.USUAL or (shape is Shape.OTHER and self.is_from_scratch):
            match = match_shapes.build(shape, self.rules.rules)
        plan = self.format.applied_to(replace(self.before, match=match), chosen["day"])
        plan = self.knockout.applied_to(plan)
        return self.days.applied_to(self.ranking.applied_to(plan), chosen["day"])

    @property
    def etag(self) -> str:
        return stale_forms.etag(Setup(None, self.desk)._facts())

    def save(self, request: HttpRequest) -> str | None:
        """The tournament's id, once it is stored. Otherwise the parts' errors say why not."""
        desk = self.desk
        try:
            return stale_forms.once(
                request,
                desk.id if desk else CREATING,
                lambda: Setup(self.data, Desk.of(desk.id))._facts() if desk else [],
                lambda: self._store(keys.holder_of(request).actor),
            )
        except stale_forms.ChangedError as changed:
            stale_fields.catch_up(request, self._stored_fields())
            self.about.add_error(None, changed)
        except Objection as objection:
            self.about.add_error(None, objections.explain(objection))
        return None

    def _fixed(self, tournament: Tournament) -> Iterator[str]:
        """The fields that the tournament would refuse to have changed."""
        if (tournament.entrants or tournament.singles) and self.before.entrant_size == 2:
            yield "players"
        if tournament.rounds:
            yield from ("players", "format", "group_size", "seeded", "by_tables")
        if tournament.is_finished or tournament.rounds_of(Stage.KNOCKOUT):
            yield from ("rounds", "evenings", "double", "finalists", "from_each_group")
            yield from self.ranking.fields
        if tournament.rounds_of(Stage.KNOCKOUT):
            yield from ("losing", "single_final")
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
            if field.field.disabled and (self.data is None or stale_fields.differs(field))
        ]
        return stale_fields.facts_of(self._stored_fields()) + fixed

    def _store(self, actor: str) -> str | None:
        plan = self.plan()
        if plan is None or not self.about.is_valid():
            return None
        name, day = self.about.cleaned_data["name"], self.about.cleaned_data["day"]
        if plan.schedule and not plan.is_league:
            day = min(session.day for session in days_of_play(plan, day))
        season = self.about.keep_season()
        if self.desk is None:
            twin = _unused_twin(name, plan, day, season)
            return str((twin or store.create(name, plan, actor=actor, day=day, season=season)).id)
        row = self.desk.row
        store.act(row.id, lambda now: planning.replan(now, plan, timezone.localdate()), actor=actor)
        Note.objects.filter(pk=row.name_id).update(text=name)
        TournamentRow.objects.filter(pk=row.id).update(day=day, season=season)
        notify.changed(notify.EVERYTHING)  # Its tables and its season show its name too.
        return str(row.id)

    def _about(self) -> dict[str, Any]:
        shape = match_shapes.shape_of(self.before.match)
        if self.desk is None:
            name = gettext("Tressette tournament")
            return {"name": name, "day": timezone.localdate(), "shape": shape}
        row = self.desk.row
        return {"name": str(row), "day": row.day, "shape": shape, "season": row.season_id}

    def _format(self) -> dict[str, Any]:
        values = FormatForm.describing(self.before)
        if self.is_from_scratch:
            values |= {"format": RECOMMENDED, "rounds": None}
        present = len(self.desk.tournament.present) if self.desk else 0
        return values | {"entrants": present if present > 1 else USUAL_ENTRANTS}


def _unused_twin(name: str, plan: Plan, day: date, season: Season | None) -> TournamentRow | None:
    """Back fetches a new form, so no receipt tells that it has been sent before."""
    alike = TournamentRow.objects.filter(name__text=name, day=day, season=season)
    for row in alike.filter(visibility=Visibility.PRIVATE):
        tournament = store.load(row.id)
        if tournament.plan == plan and not (tournament.entrants or tournament.singles):
            return row
    return None
