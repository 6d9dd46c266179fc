"""The list of tournaments, and setting one up."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.pages.common.guards import desk_only, organiser_only
from games.pages.desk import side_effects
from games.pages.desk.decisions import page
from games.pages.desk.desk import Desk
from games.pages.desk.setup.legs_form import LegsForm
from games.pages.desk.setup.regulation_views import starting_point
from games.pages.desk.setup.setup_form import Setup
from games.pages.desk.setup.summary import summarise
from games.store.tournaments.models import TournamentRow
from games.words import terms
from scoring.tournament import advice, league
from scoring.tournament.plan import Plan

TOURNAMENTS_A_PAGE = 30


@require_safe
@desk_only
def tournaments(request: HttpRequest) -> HttpResponse:
    rows = Paginator(TournamentRow.objects.kept().select_related("name"), TOURNAMENTS_A_PAGE)
    return render(request, "desk/list.html", {"rows": rows.get_page(request.GET.get("page"))})


@require_http_methods(["GET", "POST"])
@organiser_only
def set_up(request: HttpRequest, tournament_id: UUID | None = None) -> HttpResponse:
    desk = Desk.of(tournament_id) if tournament_id else None
    origin, start = (None if desk else starting_point(request)) or ("", None)
    setup = Setup(request.POST or None, desk, start)
    if "HX-Request" in request.headers:
        return render(request, "desk/parts/setup_advice.html", _advice(setup))
    if setup.data and (saved := setup.save(request)):
        if setup.wants_legs:
            return redirect("desk:legs", saved)
        if desk:
            messages.success(request, _("The settings are saved."))
        return redirect("desk:desk" if desk else "desk:add", saved)
    booked = terms.what_is_booked(setup.before.points)
    context = {"desk": desk, "setup": setup, "booked": booked, "origin": origin, **_advice(setup)}
    return page(request, "desk/setup.html", context, setup.parts)


@require_http_methods(["GET", "POST"])
@organiser_only
def legs(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    form = LegsForm(request, desk)
    if form.save():
        messages.success(request, _("The settings are saved."))
        return redirect("desk:desk", desk.id)
    return page(request, "desk/legs.html", {"desk": desk, "form": form}, [form])


def _advice(setup: Setup) -> dict[str, Any]:
    """What the choices now in the form would make of the evening."""
    if setup.format.is_bound:
        plan = setup.plan()
        summary = plan and summarise(plan, setup.format.cleaned_data["entrants"])
        return {
            "summary": summary,
            "moved": _moved(setup.desk, plan) if setup.desk and plan else [],
        }
    entrants, hours = setup.format.initial["entrants"], setup.format.initial["hours"]
    plan = setup.before
    if setup.is_from_scratch:
        plan = advice.recommend(plan, entrants, hours * 60)
    return {"summary": summarise(plan, entrants)}


def _moved(desk: Desk, plan: Plan) -> list[str]:
    return side_effects.of(desk, list(league.follow(desk.tournament, plan, timezone.localdate())))
