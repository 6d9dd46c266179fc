"""The list of entrants, adding to it, and one entrant's page."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.files.rosters.roster import RosterEntrant
from games.pages.common import stale_forms
from games.pages.common.guards import desk_only
from games.pages.desk import preconditions
from games.pages.desk.decisions import page
from games.pages.desk.desk import Desk
from games.pages.desk.entrants import single_forms
from games.pages.desk.entrants.entrant_forms import (
    CheckInForm,
    DetailsForm,
    LeaveForm,
    ReserveForm,
    SubstituteForm,
)
from games.pages.desk.entrants.entry_list import ENTER, ListForm, PreviewForm
from games.pages.desk.matches.bracket_reversals import return_displaces
from games.store.people.names import by_surname
from scoring.tournament import entrants
from scoring.tournament.entrant import Attendance


@require_http_methods(["GET", "POST"])
@desk_only
def entrant_list(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    kinds = (CheckInForm, single_forms.PairByLotForm, single_forms.RemoveSingleForm)
    forms = [kind(request, desk) for kind in kinds]
    if any(form.save() for form in forms):
        return redirect("desk:entrants", desk.id)
    return page(request, "desk/entrants.html", register(desk), forms)


def register(desk: Desk) -> dict[str, Any]:
    """The entrants by surname, as the list's page and its live feed draw them."""
    listed = [(one, desk.names[one.id]) for one in desk.tournament.entrants.values()]
    listed.sort(key=lambda row: by_surname(row[1].players[0]))
    expected = sum(one.attendance is Attendance.EXPECTED for one, _name in listed)
    return {
        "desk": desk,
        "listed": [
            (one, name, stale_forms.etag(preconditions.attendance(desk, one.id)))
            for one, name in listed
        ],
        "singles": [(*single, stale_forms.etag([])) for single in single_forms.waiting(desk)],
        "singles_etag": stale_forms.etag(single_forms.in_the_hat(desk)),
        "expected": expected,
        "expected_etag": stale_forms.etag(preconditions.expected(desk)),
    }


@require_http_methods(["GET", "POST"])
@desk_only
def add(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    plan = desk.tournament.plan
    size = 1 if plan.pairs_by_lot else plan.entrant_size
    form = ListForm(request, size, keeps_teams=not plan.pairs_by_lot)
    listed = form.listed()
    if listed is not None and (request.POST.get("do") == ENTER or not desk.entries_closed):
        return _preview(request, desk, listed, form)
    if form.question and not desk.entries_closed:
        return page(request, "desk/list_question.html", {"desk": desk, "source": form}, [])
    return page(request, "desk/add.html", {"desk": desk, "form": form}, [form])


def _preview(
    request: HttpRequest, desk: Desk, listed: list[RosterEntrant], source: ListForm
) -> HttpResponse:
    form = PreviewForm(request, desk, listed)
    if form.save():
        messages.success(request, _("The list of entrants is saved."))
        are_here = "present" not in form.fields or form["present"].data
        return redirect("desk:desk" if are_here else "desk:entrants", desk.id)
    context = {"desk": desk, "form": form, **source.preview(form.people)}
    return page(request, "desk/preview.html", context, [form])


@require_http_methods(["GET", "POST"])
@desk_only
def entrant(request: HttpRequest, tournament_id: UUID, entrant_id: int) -> HttpResponse:
    desk = Desk.of(tournament_id)
    found = desk.tournament.entrants.get(entrant_id)
    if found is None:
        if 0 < entrant_id <= desk.tournament.last_entrant_id:
            if not stale_forms.was_done(request):
                messages.warning(request, _("They are no longer on the list."))
            return redirect("desk:entrants", desk.id)
        raise Http404
    kinds = (DetailsForm, ReserveForm, SubstituteForm, LeaveForm)
    forms = {kind.action: kind(request, desk, found) for kind in kinds}
    if any(form.save() for form in forms.values()):
        messages.success(request, _("The list of entrants is saved."))
        return redirect("desk:entrants", desk.id)
    name = desk.names[entrant_id]
    cannot_return = desk.objection_to(lambda now: entrants.check_in(now, entrant_id))
    context = {
        "desk": desk,
        "entrant": found,
        "name": name,
        "players": list(zip(found.players, name.players, strict=True)),
        "was_drawn": entrant_id in desk.tournament.drawn,
        "cannot_return": cannot_return,
        "displaces": not cannot_return and return_displaces(desk.tournament, entrant_id),
        "attendance_etag": stale_forms.etag(preconditions.attendance(desk, entrant_id)),
        **forms,
    }
    return page(request, "desk/entrant.html", context, forms.values())
