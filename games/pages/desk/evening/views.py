"""The desk itself, a round's results, the draft draw, and the page of everything else."""

from collections.abc import Iterable
from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from games.files.papers.cards import printed_address
from games.pages.common.addresses import base_url
from games.pages.common.guards import desk_only, organiser_only, refuse
from games.pages.desk import side_effects
from games.pages.desk.decisions import leave, page
from games.pages.desk.desk import Desk
from games.pages.desk.entrants.life_forms import BuyLifeForm
from games.pages.desk.entrants.single_forms import PairByLotForm
from games.pages.desk.evening import draw_forms, feeds, finishing
from games.pages.desk.evening.overview import DeskOverview
from games.pages.desk.matches import change_log, clock_forms, winners
from games.pages.desk.matches.match_forms import FindTableForm
from games.reports.tournaments import days
from games.store.access import keys
from games.store.access.roles import Role
from games.words import terms
from scoring.tournament.events import Drawn
from scoring.tournament.round import Pairing, Round
from scoring.tournament.schedule import session_of


@require_http_methods(["GET", "POST"])
@desk_only
def desk(request: HttpRequest, tournament_id: UUID) -> HttpResponseBase:
    if request.method == "POST" and keys.holder_of(request).role < Role.ORGANISER:
        return refuse(request, Role.ORGANISER)  # the draws, the clock and the end
    desk = Desk.of(tournament_id)
    paper = FindTableForm(request, desk)
    if paper.is_valid():
        return redirect(paper.address())
    draw = draw_forms.DrawForm(request, desk)
    if draw.save():
        return redirect("desk:draw", desk.id)
    gathering = [PairByLotForm(request, desk), draw_forms.RollCallForm(request, desk)]
    if any(form.save() for form in gathering):
        return redirect("desk:entrants", desk.id)
    life = BuyLifeForm(request, desk)
    if life.save():
        return redirect(reverse("desk:desk", args=[desk.id], fragment="lives-to-buy"))
    kinds = (
        clock_forms.StartClockForm,
        clock_forms.StopClockForm,
        clock_forms.CallTimeForm,
        clock_forms.TakeBackTimeForm,
        finishing.FinishForm,
    )
    forms = [kind(request, desk) for kind in kinds]
    if any(form.save() for form in forms):
        return redirect("desk:desk", desk.id)
    context = {
        "desk": desk,
        "overview": DeskOverview(desk),
        "paper": paper,
        "tapped": winners.just_tapped(desk, request.GET.get("won", "")),
        "address": base_url(request),
        "printed_address": printed_address(desk.id),
        "cards": "fixture-cards.pdf" if desk.tournament.plan.is_league else "table-cards.pdf",
    }
    return page(request, "desk/desk.html", context, [paper, draw, life, *gathering, *forms])


@require_safe
@desk_only
def round_results(request: HttpRequest, tournament_id: UUID, number: int) -> HttpResponse:
    return render(request, "desk/round.html", feeds.results(Desk.of(tournament_id), number))


@require_http_methods(["GET", "POST"])
@organiser_only
def draw(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    endings = [draw_forms.PublishForm(request, desk), draw_forms.DiscardForm(request, desk)]
    kinds = (draw_forms.DrawAgainForm, draw_forms.SwapForm, draw_forms.DraftTableForm)
    forms = {kind.action: kind(request, desk) for kind in kinds}
    if any(form.save() for form in endings):
        return redirect("desk:desk", desk.id)
    if any(form.save() for form in forms.values()):
        return redirect("desk:draw", desk.id)
    if not desk.tournament.draft:
        return leave(request, desk, [*endings, *forms.values()])
    first, outdated = desk.tournament.draft[0], desk.tournament.draft_is_outdated
    groups = first.groups if len(first.groups) > 1 and not desk.tournament.rounds else ()
    context = {
        "desk": desk,
        "rounds": [_drafted(desk, round) for round in desk.tournament.draft],
        "groups": [
            (terms.group_name(index), [desk.names[entrant] for entrant in group])
            for index, group in enumerate(groups)
        ],
        "etag": endings[0].etag,
        "moved": [] if outdated else side_effects.of(desk, [Drawn(desk.tournament.draft)]),
        "ticked": request.POST.getlist("entrants"),
        **forms,
    }
    return page(request, "desk/draw.html", context, [*endings, *forms.values()])


def _drafted(desk: Desk, round: Round) -> dict[str, Any]:
    def named(entrants: Iterable[int]) -> list[tuple[str, str]]:
        return [(str(entrant), str(desk.names[entrant])) for entrant in entrants]

    def when(pairing: Pairing) -> str:
        session = None if pairing.day else session_of(desk.tournament, round, pairing)
        return days.in_words(session)

    by_table = sorted(round.contests, key=lambda pairing: (pairing.table is None, pairing.table))
    return {
        "number": round.number,
        "title": terms.round_name(desk.tournament, round.number),
        "pairings": [
            (pairing, [named(side) for side in pairing.sides], when(pairing))
            for pairing in by_table
        ],
        "when": days.of_round(desk.tournament, round),
        "out": [(_("Bye"), named(round.byes)), (_("Rest"), named(round.resting))],
    }


@require_http_methods(["GET", "POST"])
@organiser_only
def more(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    last_draw = desk.tournament.draws[-1] if desk.tournament.draws else 0
    withdraw = draw_forms.WithdrawDrawForm(request, desk, initial={"round": last_draw})
    finish = finishing.FinishForm(request, desk)
    reopen = finishing.ReopenForm(request, desk)
    forms = [withdraw, finish, reopen]
    if any(form.save() for form in forms):
        return redirect("desk:desk", desk.id)
    context = {
        "desk": desk,
        "withdraw": withdraw,
        "finish": finish,
        "outlook": finishing.Outlook(desk),
        "reopen": reopen,
        "last_draw": last_draw and terms.round_name(desk.tournament, last_draw),
        "changes": change_log.changed_results(desk),
    }
    return page(request, "desk/more.html", context, forms)
