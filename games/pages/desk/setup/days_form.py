"""The part of the set-up form that gives a day and a time to rounds and groups."""

from dataclasses import replace
from datetime import date
from typing import Any

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.pages.desk.setup.plan_forms import number
from games.reports.tournaments import objections
from games.words import terms
from scoring.tournament.objection import Objection, require_range
from scoring.tournament.plan import FIRST_YEAR, LAST_YEAR, MOST_ROUNDS, Format, Plan, Session

EVERYBODY, KNOCKOUT = "", "knockout"
COLUMNS = ("who", "round", "day", "at")
SPARE_ROWS = 12
GROUPS_OFFERED = 26


class DayField(forms.DateField):
    """A browser's date picker speaks ISO, whatever the page's language."""

    def __init__(self, **options: Any) -> None:
        super().__init__(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), **options)

    def validate(self, value: date | None) -> None:
        super().validate(value)
        try:
            require_range("first_day", value.year if value else FIRST_YEAR, FIRST_YEAR, LAST_YEAR)
        except Objection as objection:
            raise forms.ValidationError(objections.explain(objection)) from objection


class DaysForm(forms.Form):
    """A row for each session, and spare ones. A row without a day is left out."""

    def __init__(self, data: Any, plan: Plan) -> None:
        super().__init__(data)
        self._before = plan
        self._count = len(plan.schedule) + SPARE_ROWS
        groups = {str(group): terms.group_name(group) for group in range(GROUPS_OFFERED)}
        who = {EVERYBODY: _("Everybody"), KNOCKOUT: _("The knockout"), **groups}
        clock = forms.TimeInput({"type": "time"}, "%H:%M")
        for row in range(self._count):
            self.fields |= {
                f"who{row}": forms.ChoiceField(label=_("Who plays"), choices=who, required=False),
                f"round{row}": number(_("From round"), 1, 2 * MOST_ROUNDS, help_text=""),
                f"day{row}": DayField(label=_("Day"), required=False),
                f"at{row}": forms.TimeField(label=_("Time"), required=False, widget=clock),
            }
        self.initial = {f"round{row}": 1 for row in range(self._count)}
        for row, session in enumerate(plan.schedule):
            self.initial |= {f"{name}{row}": value for name, value in _cells(session).items()}

    def rows(self) -> list[list[forms.BoundField]]:
        return [[self[f"{name}{row}"] for name in COLUMNS] for row in range(self._count)]

    def clean(self) -> None:
        for row in range(self._count):
            if self.cleaned_data.get(f"at{row}") and self.cleaned_data.get(f"day{row}", 0) is None:
                self.add_error(f"day{row}", _("Give the day too, or clear the time."))

    def applied_to(self, plan: Plan, first_day: date) -> Plan | None:
        """None if a row does not fit the plan or the other rows: its error then says so."""
        sessions = {}
        for row in range(self._count):
            who, round, day, at = (self.cleaned_data[f"{name}{row}"] for name in COLUMNS)
            if day:
                group = int(who) if who.isdigit() else None
                knockout = who == KNOCKOUT or plan.format is Format.KNOCKOUT
                if not knockout and day == self._before.day_of(round or 1):
                    day = plan.day_of(round or 1) or day  # A league's time moves with its days.
                sessions[row] = Session(day, at, round or 1, group, knockout)
                if misfit := _misfit(sessions[row], plan):
                    self.add_error(f"who{row}", misfit)
        planned = replace(plan, schedule=tuple(sessions.values()))
        if not self.errors and planned.schedule != plan.schedule:
            self._check_order(sessions, days_of_play(planned, first_day))
        return None if self.errors else planned

    def _check_order(self, sessions: dict[int, Session], known: tuple[Session, ...]) -> None:
        for row, session in sessions.items():
            if days := [one.day for one in known if _is_too_early(session, one)]:
                words = _("This comes before an earlier round, which is on %(day)s.")
                self.add_error(f"day{row}", words % {"day": date_format(max(days))})


def days_of_play(plan: Plan, first_day: date) -> tuple[Session, ...]:
    """The tournament's own day stands for the first round, unless a row does."""
    opening = Session(first_day, knockout=plan.format is Format.KNOCKOUT)
    if any((one.knockout, one.round) == (opening.knockout, 1) for one in plan.schedule):
        return plan.schedule
    return (*plan.schedule, opening)


def _is_too_early(session: Session, other: Session) -> bool:
    """Groups that play apart are drawn at once, so their rounds may come in any order."""
    follows = (session.knockout, session.round) > (other.knockout, other.round)
    if not follows or not (session.knockout or session.group is other.group is None):
        return False
    if session.day == other.day and session.at and other.at:
        return session.at < other.at
    return session.day < other.day


def _cells(session: Session) -> dict[str, Any]:
    group = EVERYBODY if session.group is None else str(session.group)
    return {
        "who": KNOCKOUT if session.knockout else group,
        "round": session.round,
        "day": session.day,
        "at": session.at and f"{session.at:%H:%M}",
    }


def _misfit(session: Session, plan: Plan) -> str:
    if session.group is not None and plan.format is not Format.GROUPS:
        return _("This format has no groups.")
    if session.knockout:
        return "" if plan.has_knockout else _("This format has no knockout.")
    if plan.format in (Format.SWISS, Format.INDIVIDUAL) and session.round > plan.rounds:
        return _("The last round is round %(number)d.") % {"number": plan.rounds}
    if (due := plan.day_of(session.round)) and session.day != due:
        words = _("A league's days follow from its first, so this round is on %(day)s.")
        return words % {"day": date_format(due)}
    return ""
