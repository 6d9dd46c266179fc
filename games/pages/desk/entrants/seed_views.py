"""Seeding the first draw by the members' ratings."""

from dataclasses import replace
from statistics import mean
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.pages.common import ratings
from games.pages.common.guards import organiser_only
from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.decisions import DecisionForm, page
from games.pages.desk.desk import Desk
from games.reports.careers.career import ratings_of
from scoring.tournament import entrants, planning
from scoring.tournament.events import Event
from scoring.tournament.plan import Format
from scoring.tournament.rating import FIRST_RATING
from scoring.tournament.state import Tournament


class SeedForm(DecisionForm):
    action = "seed"

    def rests_on(self, desk: Desk) -> list[Fact]:
        order = ("order", list(_strongest_first(desk.tournament)))
        changed = _("The entrants or their ratings have changed.")
        return [*preconditions.draws(desk.tournament), Fact(order, changed)]

    def decide(self, tournament: Tournament) -> list[Event]:
        events = planning.replan(tournament, replace(tournament.plan, seeded=True))
        for seed, entrant in enumerate(_strongest_first(tournament), 1):
            events += entrants.seed(tournament, entrant, seed)
        return events


@require_http_methods(["GET", "POST"])
@organiser_only
def seeds(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    ratings.bring_up_to_date(request)
    desk = Desk.of(tournament_id)
    form = SeedForm(request, desk)
    if desk.tournament.rounds or desk.tournament.plan.format is Format.INDIVIDUAL:
        messages.warning(
            request, _("Seeds count only in a first draw, and not in the individual format.")
        )
        return redirect("desk:desk", desk.id)
    if form.save():
        messages.success(request, _("The first draw will follow these seeds."))
        return redirect("desk:entrants", desk.id)
    order = [(desk.names[one], rating) for one, rating in _strongest_first(desk.tournament).items()]
    context = {"desk": desk, "form": form, "order": order, "first": FIRST_RATING}
    return page(request, "desk/seeds.html", context, [form])


def _strongest_first(tournament: Tournament) -> dict[int, int]:
    """Each entrant's rating, which is its players' mean. The lot parts those who are level."""
    listed = sorted(tournament.entrants.values(), key=lambda entrant: entrant.lot)
    known = ratings_of(person for entrant in listed for person in entrant.players)
    rated = {one.id: round(mean(known[person] for person in one.players)) for one in listed}
    return dict(sorted(rated.items(), key=lambda item: -item[1]))
