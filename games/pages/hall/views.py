"""The public pages. They need no key, and never show a draft or a hand in play."""

from uuid import UUID

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.pages.common import qr
from games.pages.common.addresses import base_url
from games.pages.hall import parts
from games.reports.tournaments import board as boards
from games.reports.tournaments import pairings, players, standings
from games.reports.tournaments.listing import listed
from games.store.tournaments.models import Season, TournamentRow

TOURNAMENTS_A_PAGE = 30


@require_safe
def tournaments(request: HttpRequest) -> HttpResponse:
    rows = TournamentRow.objects.select_related("name").order_by("finished", "-day", "-created")
    page = Paginator(rows, TOURNAMENTS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "tournaments": listed(page),
        "seasons": Season.objects.select_related("name"),
    }
    return render(request, "hall/tournaments.html", context)


@require_safe
def season(request: HttpRequest, season_id: int) -> HttpResponse:
    return render(request, "hall/season.html", parts.season(season_id))


@never_cache
@require_safe
def shared(request: HttpRequest, tournament_id: UUID, part: str) -> HttpResponse:
    board = boards.load(tournament_id)
    context = {"board": board, "part": part, "drawn": parts.draw(part, board)}
    return render(request, "hall/shared.html", context)


@never_cache
@require_safe
def screen(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    board = boards.load(tournament_id)
    link = base_url(request) + reverse("hall:tournament", args=[tournament_id])
    context = {"board": board, "drawn": parts.draw("screen", board), "qr": qr.svg(link)}
    return render(request, "hall/screen.html", context)


@never_cache
@require_safe
def one_round(request: HttpRequest, tournament_id: UUID, number: int) -> HttpResponse:
    board = boards.load(tournament_id)
    rounds = pairings.round_names(board.tournament)
    if number not in rounds:
        raise Http404
    sheet = pairings.round_sheet(board, board.tournament.rounds[number - 1])
    return render(request, "hall/round.html", {"board": board, "sheet": sheet, "rounds": rounds})


@never_cache
@require_safe
def entrant(request: HttpRequest, tournament_id: UUID, entrant_id: int) -> HttpResponse:
    board = boards.load(tournament_id)
    if entrant_id not in board.names:
        raise Http404
    places = {place.entrant: place.place for place in board.tournament.places}
    found = players.whereabouts(board, entrant_id)
    context = {
        "board": board,
        "name": board.names[entrant_id],
        "whereabouts": found,
        "company": found.line and players.company(board, entrant_id, found.line.match),
        "outings": players.outings(board, entrant_id),
        "final_place": places.get(entrant_id),
        "ranking": standings.ranking_of(board, entrant_id),
    }
    return render(request, "hall/entrant.html", context)
