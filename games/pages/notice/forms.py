"""The form in which the organiser writes a tournament's notice."""

from datetime import datetime, time
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games import host
from games.pages.common import stale_fields
from games.pages.common.stale_forms import Fact
from games.pages.desk.decisions import DecisionForm
from games.pages.desk.desk import Desk
from games.store.access.roles import Holder
from games.store.notices import fees, notices
from games.store.people.text import tidy
from scoring.tournament.plan import MOST_ENTRANTS, SecondChance

LONGEST_LINE = 120
LONGEST_TEXT = 600
END_OF_THE_DAY = time(23, 59)


class LinesField(forms.CharField):
    """Tidy lines, without the empty ones."""

    def to_python(self, value: Any) -> str:
        return "\n".join(filter(None, map(tidy, (super().to_python(value) or "").splitlines())))


class NoticeForm(DecisionForm):
    action = "notice"
    place = LinesField(label=_("Where"), max_length=LONGEST_LINE, required=False)
    times = LinesField(
        label=_("When"),
        max_length=LONGEST_LINE,
        required=False,
        help_text=_("Left empty, it shows the days in the tournament's settings."),
    )
    fee = forms.DecimalField(min_value=0, max_digits=8, decimal_places=2, required=False)
    life_fee = forms.DecimalField(
        label=_("A bought life"),
        min_value=0,
        max_digits=8,
        decimal_places=2,
        required=False,
        help_text=_("Left empty, it costs the same as the fee."),
    )
    currency = LinesField(label=_("Currency"), max_length=5, required=False)
    prizes = LinesField(
        label=_("Prizes"),
        max_length=LONGEST_TEXT,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("A line for each place, from the first. A percentage is a share of the fees."),
    )
    consolation_prize = LinesField(
        label=_("Consolation prize"), max_length=LONGEST_LINE, required=False
    )
    most = forms.IntegerField(min_value=2, max_value=MOST_ENTRANTS, required=False)
    last_day = forms.DateField(
        label=_("Last day to enter"), required=False, widget=forms.DateInput({"type": "date"})
    )
    last_hour = forms.TimeField(
        label=_("Until what time"), required=False, widget=forms.TimeInput({"type": "time"})
    )
    remarks = LinesField(
        label=_("Anything else"),
        max_length=LONGEST_TEXT,
        required=False,
        widget=forms.Textarea({"rows": 3}),
        help_text=_("The regulation is added for you, from the settings."),
    )
    takes_sign_ups = forms.BooleanField(
        label=_("Players may sign up from their phones"),
        required=False,
        help_text=_("You accept each one. It closes at the deadline, or else at the first draw."),
    )

    def __init__(self, request: HttpRequest, desk: Desk) -> None:
        notice = notices.of(desk.id)
        initial: dict[str, Any] = {field: notices.text(notice, field) for field in notices.TEXTS}
        for field in ("fee", "life_fee", "currency", "most", "takes_sign_ups"):
            initial[field] = getattr(notice, field)
        if notice.deadline:
            moment = timezone.localtime(notice.deadline)
            initial |= {"last_day": moment.date().isoformat(), "last_hour": f"{moment:%H:%M}"}
        super().__init__(request, desk, initial=initial)
        if not host.current().has_other_phones:
            del self.fields["takes_sign_ups"]
        plan, fee, most = desk.tournament.plan, self.fields["fee"], self.fields["most"]
        if not plan.buy_back_until:
            del self.fields["life_fee"]
        if plan.second_chance is not SecondChance.CONSOLATION:
            del self.fields["consolation_prize"]
        if plan.pairs_by_lot or plan.entrant_size == 1:
            fee.label, most.label = _("Fee for each player"), _("The most players")
        else:
            fee.label, most.label = _("Fee for each pair"), _("The most pairs")

    def clean_prizes(self) -> str:
        prizes: str = self.cleaned_data["prizes"]
        lines = [*prizes.splitlines(), tidy(self.data.get("consolation_prize", ""))]
        if sum(fees.share_of(prize) or 0 for prize in lines) > 100:
            raise ValidationError(_("These shares come to more than all the fees."))
        return prizes

    def clean_last_day(self) -> Any:
        day = self.cleaned_data["last_day"]
        if day and not 2000 <= day.year < 3000:
            raise ValidationError(_("Check the year."))
        is_new = day and day.isoformat() != self.initial.get("last_day")
        if is_new and day < timezone.localdate():
            raise ValidationError(_("That day has passed. To close sign-up now, untick it below."))
        if not day and self.data.get("last_hour"):
            raise ValidationError(_("Give the day as well as the time, or neither."))
        return day

    def stored_fields(self) -> list[forms.BoundField]:
        return list(self)

    def rests_on(self, desk: Desk) -> list[Fact]:
        return stale_fields.facts_of(self if desk is self.desk else NoticeForm(HttpRequest(), desk))

    def carry_out(self, holder: Holder) -> None:
        values = dict(self.cleaned_data)
        day, hour = values.pop("last_day"), values.pop("last_hour") or END_OF_THE_DAY
        deadline = timezone.make_aware(datetime.combine(day, hour)) if day else None
        notices.change(self.desk.id, deadline=deadline, **values)
