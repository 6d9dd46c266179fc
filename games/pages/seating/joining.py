"""From a table's card to a key: see the match that is there now, and confirm its names."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from games.pages.seating import card as card_page
from games.pages.seating.forms import CodeForm
from games.reports.tournaments import board as boards
from games.reports.tournaments import links
from games.store.access import keys, phones, throttle
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.log import notify
from games.store.tournaments import codes, store, visibility
from games.store.tournaments.models import TableCode

_PHONE_KINDS = ("iPhone", "iPad", "Android")  # Helps the desk to tell a table's phones apart.


@require_http_methods(["GET", "HEAD", "POST"])
def by_code(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "seating/code.html", {"form": CodeForm()})
    guess = throttle.count(request, throttle.CODES)
    form = CodeForm(request.POST)
    if not form.is_valid():
        return render(request, "seating/code.html", {"form": form}, status=422)
    throttle.forgive(guess)
    return redirect(links.card_path(form.cleaned_data["code"]))


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def at_card(request: HttpRequest, card_id: int) -> HttpResponse:
    """Who plays at a table is as public as its tournament. Joining takes the card's secret."""
    card = get_object_or_404(TableCode, pk=card_id)
    if request.method == "POST":
        return _join(request, card)
    board = boards.load(card.tournament_id)
    match = codes.match_for(card, board.tournament)
    if not visibility.may_see(keys.secret_of(request), card.tournament_id):
        return render(request, "seating/unlisted_card.html", {"match_id": match and match.id})
    has_joined = match is not None and keys.holder_of(request, match.id).role is Role.TABLE
    context = {
        "board": board,
        "feed": "card",
        "part": f"{card.pk}/{match.id}" if match and has_joined else str(card.pk),
        "drawn": card_page.draw(board, card, has_joined=has_joined),
    }
    return render(request, "seating/card.html", context)


def _join(request: HttpRequest, card: TableCode) -> HttpResponse:
    if request.POST.get("card") == "unread":
        return render(request, "seating/joining.html", {"match_id": request.POST.get("match", "")})
    if not constant_time_compare(request.POST.get("card", ""), card.secret):
        messages.error(request, _("This link is not complete. Scan the card, or type its code."))
        return redirect("seating:join")
    tournament = store.load(card.tournament_id)
    offered = [codes.match_for(card, tournament), *codes.earlier_matches(card, tournament)]
    match = {str(one.id): one for one in offered if one}.get(request.POST.get("match", ""))
    if match is None:
        messages.warning(request, _("The match at this table has changed. Check the names."))
        return redirect(links.card_path(card))
    if not tournament.protest_is_open(match):
        return redirect("seating:match", match.id)
    key = phones.join(request, match.id, _phone_kind(request))
    notify.changed(card.tournament_id, match.id)
    game = links.game_path(tournament, match) if key.state == Key.State.ACTIVE else None
    return redirect(game) if game else redirect("seating:match", match.id)


def _phone_kind(request: HttpRequest) -> str:
    browser = request.headers.get("User-Agent", "")
    return next((kind for kind in _PHONE_KINDS if kind in browser), "")
