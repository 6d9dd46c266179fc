"""What the desk can decide about one match."""

from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions, side_effects
from games.pages.desk.decisions import DecisionForm, reason_field
from games.pages.desk.desk import Desk
from games.pages.desk.setup.days_form import DayField
from games.pages.desk.setup.plan_forms import number
from games.store.access import phones
from games.store.access.roles import Holder
from games.store.log import notify
from games.store.tournaments import legs
from scoring.tournament import results, tables
from scoring.tournament.events import Event
from scoring.tournament.match import Match
from scoring.tournament.plan import MOST_TABLES
from scoring.tournament.state import Tournament

WHY_CHANGED = _("Say why: this replaces what was recorded.")


class FindTableForm(forms.Form):
    """The first keystrokes of a paper result."""

    table = number(_("Paper result of table"), 1, MOST_TABLES)

    def __init__(self, request: HttpRequest, desk: Desk) -> None:
        super().__init__(request.GET if "table" in request.GET else None)
        self.desk = desk
        self.wants_focus = self.is_bound or "paper" in request.GET

    def clean_table(self) -> Match:
        table = self.cleaned_data["table"]
        match = self.desk.tournament.match_at(table)
        if match is None:
            raise ValidationError(_("No match is at table %(table)d.") % {"table": table})
        return match

    def address(self) -> str:
        arguments = [self.desk.id, self.cleaned_data["table"].id]
        return reverse("desk:match", args=arguments, query={"paper": 1})


class MatchForm(DecisionForm):
    def __init__(self, request: HttpRequest, desk: Desk, match: Match) -> None:
        super().__init__(request, desk)
        self.match = match

    def rests_on(self, desk: Desk) -> list[Fact]:
        match = desk.tournament.matches.get(self.match.id)
        if match is None:
            return [Fact("gone", gettext("That match is no longer in the draw."))]
        return self.about(desk, match)

    def about(self, desk: Desk, match: Match) -> list[Fact]:
        """What the decision rests on, while the match is in the draw."""
        return preconditions.result(desk, match)

    def side_names(self) -> list[tuple[int, str]]:
        return list(enumerate(self.desk.names.of_sides(self.match)))


class ForfeitForm(MatchForm):
    action = "forfeit"
    absent = forms.TypedMultipleChoiceField(
        label=_("Who did not come, or gave up?"),
        help_text=_("If you tick them all, nobody wins. Untick to lift a forfeit."),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    reason = reason_field()

    def __init__(self, request: HttpRequest, desk: Desk, match: Match) -> None:
        super().__init__(request, desk, match)
        absent: Any = self.fields["absent"]
        absent.choices, absent.initial = self.side_names(), match.absent

    def is_needless(self, tournament: Tournament) -> bool:
        absent = self.cleaned_data["absent"]
        return bool(absent) and set(absent) == set(tournament.match(self.match.id).absent)

    def decide(self, tournament: Tournament) -> list[Event]:
        match, absent = tournament.match(self.match.id), self.cleaned_data["absent"]
        if not absent and not match.absent:
            raise ValidationError({"absent": _("Tick who forfeits.")})
        if set(absent) == set(match.absent):
            return []
        if (match.has_begun or match.absent) and not self.cleaned_data["reason"]:
            raise ValidationError({"reason": WHY_CHANGED})
        return results.forfeit(tournament, match.id, absent, self.keep_reason())


class MoveForm(MatchForm):
    action = "move"
    table = number(_("Move to table"), 1, MOST_TABLES)
    unconfirmed = ""  # What becomes of the match at that table, while it is being asked about.

    def about(self, desk: Desk, match: Match) -> list[Fact]:
        return preconditions.seat(match)

    def decide(self, tournament: Tournament) -> list[Event]:
        moved = tables.move(tournament, self.match.id, self.cleaned_data["table"])
        own = self.match.pairing.entrants[0]
        others = side_effects.of(replace(self.desk, tournament=tournament), moved, besides=own)
        if others and self.data.get("sure") != "; ".join(others):
            self.unconfirmed = "; ".join(others)
            taken = gettext("Table %(table)d is taken.") % self.cleaned_data
            raise ValidationError(taken)
        return moved


class RescheduleForm(MatchForm):
    action = "reschedule"
    day = DayField(label=_("New day"))

    def about(self, desk: Desk, match: Match) -> list[Fact]:
        return preconditions.seat(match)

    def decide(self, tournament: Tournament) -> list[Event]:
        return tables.reschedule(tournament, self.match.id, self.cleaned_data["day"])


class PhoneForm(MatchForm):
    action = "phone"
    phone = forms.IntegerField(min_value=1, max_value=2**31)
    let_in = forms.BooleanField(required=False)

    def about(self, desk: Desk, match: Match) -> list[Fact]:
        chosen = self.cleaned_data["phone"] if self.is_valid() else 0
        key = phones.at([match.id]).filter(pk=chosen).first()
        return preconditions.phone(key) if key else []

    def carry_out(self, holder: Holder) -> None:
        key = phones.at([self.match.id]).filter(pk=self.cleaned_data["phone"]).first()
        if key is None:
            raise ValidationError(_("That phone is not at this match."))
        (phones.approve if self.cleaned_data["let_in"] else phones.shut_out)(key)
        games = legs.game_ids(self.desk.tournament, self.match).values()
        notify.changed(self.desk.id, self.match.id, *games)
