"""The home page, and the table's own page."""

from importlib.resources import files
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.pages.common import qr
from games.pages.common.addresses import base_url
from games.pages.common.guards import refuse
from games.pages.table import recent
from games.pages.table.page_config import page_config
from games.reports.games.game_view import GameView
from games.store.access import club, keys, links
from games.store.access.roles import Role
from games.store.games import store
from games.store.games.models import GameRow
from games.store.games.store import StoredGame


@require_safe
@never_cache
def home(request: HttpRequest) -> HttpResponse:
    context = {
        "club": club.current(),
        "may_start": club.may_start_games(request),
        "games": recent.recent_games(request),
    }
    return render(request, "table/home.html", context)


@require_safe
@never_cache
def table(request: HttpRequest, game_id: UUID) -> HttpResponse:
    try:
        stored = store.load(game_id)
    except GameRow.DoesNotExist:
        # The phone may hold a copy of a game that a restored server does not.
        return render(request, "table/table.html", {"config": {"id": game_id}}, status=404)
    game_view = GameView(stored, keys.holder_of(request, stored.scope).role)
    context = {
        "title": " – ".join(game_view.seat_names.sides),
        "config": page_config(stored) | {"state": game_view.state()},
    }
    return render(request, "table/table.html", context)


@require_POST
def share(request: HttpRequest, game_id: UUID) -> HttpResponseBase:
    stored = friendly_game(game_id)
    if keys.holder_of(request, stored.scope).role < Role.TABLE:
        return refuse(request, Role.TABLE)
    page = base_url(request) + reverse("table:table", args=[game_id])
    link = links.with_key(page, keys.mint(stored.scope, Role.TABLE))
    return JsonResponse({"link": link, "qr": qr.svg(link)})


@require_safe
def worker(request: HttpRequest) -> HttpResponse:
    """A service worker may only serve pages under its own address, so it cannot be in /static/."""
    script = (files("games") / "static" / "js" / "worker.js").read_bytes()
    return HttpResponse(script, content_type="text/javascript")


def friendly_game(game_id: UUID) -> StoredGame:
    if not GameRow.objects.filter(pk=game_id, tournament_id=None).exists():
        raise Http404
    return store.load(game_id)
