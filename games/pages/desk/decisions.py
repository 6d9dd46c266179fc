"""How a page takes a decision: a form that says what was asked, and shows any objection."""

from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from games.pages.common import stale_fields, stale_forms
from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.desk import Desk
from games.reports.tournaments import objections
from games.store.access import keys
from games.store.access.roles import Holder
from games.store.people import notes
from games.store.tournaments import store
from scoring.tournament.events import Event
from scoring.tournament.objection import Objection
from scoring.tournament.state import Tournament

LONGEST_REASON = 200
MOST_PROBLEMS_LISTED = 2


class DecisionForm(forms.Form):
    """A page may hold several. Each is bound only if its button, `do`, sent its `action`."""

    action = ""

    def __init__(self, request: HttpRequest, desk: Desk, **options: Any) -> None:
        self.desk = desk
        self.request = request
        was_sent = request.POST.get("do") == self.action
        super().__init__(request.POST if was_sent else None, auto_id=f"{self.action}-%s", **options)

    def decide(self, tournament: Tournament) -> list[Event]:
        """Runs inside the lock, so whatever it stores is undone by an objection."""
        raise NotImplementedError

    def rests_on(self, desk: Desk) -> list[Fact]:
        """What must still be as the page showed it. `desk` may be newer than the form's own."""
        return preconditions.draws(desk.tournament)

    def is_needless(self, tournament: Tournament) -> bool:
        """Whether somebody else has just done the very thing that this valid form asks."""
        return False

    def stored_fields(self) -> list[forms.BoundField]:
        """The fields that open with a stored value, which a colleague may change meanwhile."""
        return []

    @property
    def etag(self) -> str:
        return stale_forms.etag(self.rests_on(self.desk))

    def carry_out(self, holder: Holder) -> None:
        store.act(self.desk.id, self.decide, actor=holder.actor)

    def save(self) -> bool:
        """Whether the decision was taken. If it was sent and not taken, the errors say why."""
        if not self.is_bound:
            return False
        desk_id = self.desk.id
        try:
            outcome = stale_forms.once(
                self.request,
                desk_id,
                lambda: self.rests_on(Desk.of(desk_id)),
                self._act,
                lambda: self.is_valid() and self.is_needless(store.load(desk_id)),
            )
            return outcome is not None
        except stale_forms.ChangedError as changed:
            stale_fields.catch_up(self.request, self.stored_fields())
            self.full_clean()
            self.add_error(None, changed)
        except Objection as objection:
            self.add_error(None, objections.explain(objection, self.desk.id))
        except ValidationError as error:
            self.add_error(None, error)
        return False

    def _act(self) -> str | None:
        if not self.is_valid():
            return None
        self.carry_out(keys.holder_of(self.request))
        return "done"

    def keep_reason(self) -> int | None:
        reason = self.cleaned_data["reason"]
        return notes.keep(reason) if reason else None


def reason_field() -> forms.CharField:
    return forms.CharField(label=_("Reason"), max_length=LONGEST_REASON, required=False)


def leave(request: HttpRequest, desk: Desk, offered: Iterable[forms.Form]) -> HttpResponse:
    """Back to the desk from a page that has nothing left to show, with why its form was refused."""
    for form in offered:
        for error in form.non_field_errors():
            messages.warning(request, str(error))
    return redirect("desk:desk", desk.id)


def page(
    request: HttpRequest, template: str, context: dict[str, Any], offered: Iterable[forms.Form]
) -> HttpResponse:
    """A page of forms. What is wrong is also said at its top, where a phone opens it."""
    refused = [form for form in offered if form.errors]
    problems = [str(error) for form in refused for error in form.non_field_errors()]
    if not problems:
        fields = (field for form in refused for field in form if field.errors)
        problems = [f"{field.label} – {field.errors[0]}" for field in fields][:MOST_PROBLEMS_LISTED]
    status = 422 if refused else 200
    return render(request, template, {**context, "problems": problems}, status=status)
