"""The public pages. They need no key, and never show a draft or a hand in play."""

from uuid import UUID

from django.conf import settings
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import get_language
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.pages.common import qr
from games.pages.common.addresses import as_localhost, base_url
from games.pages.hall import parts
from games.reports.tournaments import board as boards
from games.reports.tournaments.listing import listed
from games.store.access import keys
from games.store.tournaments import visibility
from games.store.tournaments.models import TournamentRow

TOURNAMENTS_A_PAGE = 30


@require_safe
def tournaments(request: HttpRequest) -> HttpResponse:
    public = TournamentRow.objects.public().select_related("name")
    rows = public.order_by("finished", "-day", "-created")
    page = Paginator(rows, TOURNAMENTS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "tournaments": listed(page),
        "seasons": visibility.seasons_for(keys.secret_of(request)).select_related("name"),
    }
    return render(request, "hall/tournaments.html", context)


@require_safe
def season(request: HttpRequest, season_id: int) -> HttpResponse:
    return render(request, "hall/season.html", parts.season(season_id))


@never_cache
@require_safe
def shared(request: HttpRequest, tournament_id: UUID, part: str | int) -> HttpResponse:
    if part == "standings" and "evening" in request.GET:
        part = parts.EVENING + request.GET["evening"]
    board = boards.load(tournament_id)
    context = {
        "board": board,
        "feed": "hall",
        "part": str(part),
        "drawn": parts.draw(board, str(part)),
    }
    return render(request, "hall/shared.html", context)


@never_cache
@require_safe
def screen(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    # Only a secure page may keep the display awake, and on plain http only localhost is one.
    # The phone's cookie would not follow it there, so a screen that needs a key stays.
    if (local := as_localhost(request)) and visibility.may_see(None, tournament_id):
        return redirect(f"{local}?language={get_language()}")
    if (language := request.GET.get("language", "")) in dict(settings.LANGUAGES):
        response = redirect(request.path)  # cookies do not follow to another name
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, language, samesite="Lax")
        return response
    board = boards.load(tournament_id)
    link = base_url(request) + reverse("hall:tournament", args=[tournament_id])
    context = {"board": board, "drawn": parts.draw(board, "screen"), "qr": qr.svg(link)}
    return render(request, "hall/screen.html", context)


@never_cache
@require_safe
def entrant(request: HttpRequest, tournament_id: UUID, entrant_id: int) -> HttpResponse:
    board = boards.load(tournament_id)
    context = {
        "board": board,
        "feed": "entrant",
        "part": str(entrant_id),
        "drawn": parts.draw_entrant(board, str(entrant_id)),
        "name": board.names[entrant_id],
    }
    return render(request, "hall/entrant.html", context)
