"""The page that lists a tournament's papers, and each paper."""

from collections.abc import Iterable
from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.files.formats import pdf
from games.files.formats.downloads import download
from games.files.formats.grids import dotted
from games.files.papers import cards, catalog, played
from games.files.papers.catalog import Paper
from games.files.papers.paper_context import PaperContext
from games.pages.common.addresses import base_url
from games.pages.common.export_queue import turn_for
from games.pages.common.guards import refuse
from games.reports.tournaments import board as boards
from games.reports.tournaments.board import Board
from games.reports.tournaments.pairings import current_rounds, round_names
from games.store.access import keys
from games.store.access.roles import Role


@require_safe
def papers(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    printing, role = _paper_context(request, tournament_id), keys.holder_of(request).role

    def offered(group: Iterable[Paper]) -> list[Paper]:
        return [paper for paper in group if role >= paper.needs and paper.exists(printing)]

    context = {
        "printing": printing,
        "rounds": round_names(printing.tournament),
        "before_play": offered(catalog.BEFORE_PLAY),
        "for_a_round": offered(catalog.FOR_A_ROUND),
        "results": offered(catalog.RESULTS),
        "to_keep": offered(catalog.TO_KEEP),
        "too_many_scorecards": played.count(printing.all_matches) > catalog.MOST_SCORECARDS,
    }
    if role is Role.ORGANISER:
        context["unprintable"] = _unprintable(printing.board)
        context["printed_address"] = cards.printed_address(tournament_id)
    return render(request, "hall/papers.html", context)


@require_safe
def paper(request: HttpRequest, tournament_id: UUID, file: str) -> HttpResponseBase:
    wanted = catalog.BY_FILE.get(file)
    if wanted is None:
        raise Http404
    if keys.holder_of(request).role < wanted.needs:
        return refuse(request, wanted.needs)
    with turn_for(request):
        context = _paper_context(request, tournament_id)
        context = replace(context, has_card_numbers=keys.holder_of(request).role >= Role.ORGANISER)
        if not wanted.exists(context):
            raise Http404
        round = wanted in catalog.FOR_A_ROUND and context.round_name
        title = dotted(wanted.title, round, context.board.title)
        return download(wanted.make(context), title, wanted.extension)


def _paper_context(request: HttpRequest, tournament_id: UUID) -> PaperContext:
    board = boards.load(tournament_id)
    rounds = {str(round.number): round for round in board.tournament.rounds if round.pairings}
    if (asked := request.GET.get("round")) is None:
        return PaperContext(
            board, next(iter(current_rounds(board.tournament)), None), base_url(request)
        )
    if asked not in rounds:
        raise Http404
    return PaperContext(board, rounds[asked], base_url(request))


def _unprintable(board: Board) -> list[str]:
    names = [board.title, *(person.full for person in board.names.people.values())]
    names += [name.team for name in board.names.values() if name.team]
    if pdf.can_print("".join(names)):
        return []
    return [name for name in names if not pdf.can_print(name)]
