"""A friendly table's next game, and its sitting's scorecard and statistics."""

from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.files.formats.downloads import download
from games.files.scorecard.sitting import SITTING_WRITERS, sitting_card
from games.pages.common.export_queue import turn_for
from games.pages.common.guards import refuse
from games.pages.common.rules_form import HouseRulesForm
from games.pages.table.sitting_forms import NextGameForm
from games.pages.table.views import friendly_game
from games.reports.games.sitting import instead_of
from games.reports.games.sitting_stats import sitting_stats
from games.store.access import club, keys, throttle
from games.store.access.roles import Role
from games.store.games import friendly, sittings
from games.store.games.friendly import BegunError, Changes
from games.store.games.store import StoredGame
from games.words.refusals import refusal_text
from scoring.refusal import Refusal


@require_POST
def play_again(request: HttpRequest, game_id: UUID) -> HttpResponseBase:
    """Every phone that asks gets the same next game. `like` names a game whose rules to take."""
    stored = friendly_game(game_id)
    if refused := _refusal(request, stored):
        return refused
    played = {str(game.id): game.seated.table.rules for game in sittings.chain_of(stored)}
    return _go_on(request, stored, Changes(played.get(request.POST.get("like", ""))))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def next_game(request: HttpRequest, game_id: UUID) -> HttpResponseBase:
    """Another game, or other terms, for the same company. One with no entry gives way to it."""
    stored = friendly_game(game_id)
    if refused := _refusal(request, stored):
        return refused
    chain = sittings.chain_of(stored)
    if "cancel" in request.POST:
        try:
            friendly.cancel(stored)
        except BegunError as begun:
            return _too_late(request, begun)
        return redirect(instead_of(game_id, chain))
    last = (sittings.played(chain) or chain)[-1]
    form = NextGameForm(request.POST or None, initial=last.note.terms._asdict())
    rules = HouseRulesForm(request.POST or None, initial=last.seated.table.rules.as_json())
    if form.is_valid() and rules.is_valid():
        changes = Changes(rules.rules, form.terms, form.cleaned_data["opens"])
        try:
            return _go_on(request, stored, changes)
        except Refusal as refusal:
            form.add_error(None, refusal_text(refusal))
    context = {"game_id": game_id, "sitting": form, "rules": rules}
    context["is_blank"] = stored.is_blank
    return render(request, "table/next.html", context, status=422 if form.is_bound else 200)


@require_safe
def scorecard(request: HttpRequest, game_id: UUID, extension: str) -> HttpResponse:
    if extension not in SITTING_WRITERS:
        raise Http404
    stored = friendly_game(game_id)
    sitting = sittings.sitting_of(game_id, sittings.chain_of(stored))
    with turn_for(request):
        card = sitting_card(sitting, keys.holder_of(request, stored.scope).role)
        return download(SITTING_WRITERS[extension](card), card.title, extension)


@never_cache
@require_safe
def statistics(request: HttpRequest, game_id: UUID) -> HttpResponse:
    """For anyone who has the address, since they rest only on hands that have ended."""
    sitting = sittings.sitting_of(game_id, sittings.chain_of(friendly_game(game_id)))
    context = {"game_id": game_id, "stats": sitting_stats(sitting)}
    return render(request, "table/statistics.html", context)


def _refusal(request: HttpRequest, stored: StoredGame) -> HttpResponseBase | None:
    if keys.holder_of(request, stored.scope).role < Role.TABLE:
        return refuse(request, Role.TABLE)
    if not club.may_start_games(request):
        return render(request, "table/closed.html", status=403)
    return None


def _go_on(request: HttpRequest, stored: StoredGame, changes: Changes) -> HttpResponse:
    throttle.count(request, throttle.GAMES)
    actor = keys.holder_of(request, stored.scope).actor
    try:
        return redirect("table:table", friendly.play_again(stored, changes, actor=actor))
    except BegunError as begun:
        return _too_late(request, begun)


def _too_late(request: HttpRequest, begun: BegunError) -> HttpResponse:
    messages.warning(request, _("This game already has an entry, so it stays as it is."))
    return redirect("table:table", begun.game_id)
