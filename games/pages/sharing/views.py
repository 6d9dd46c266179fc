"""Each view shares what the public sees, whoever asks: no draft, and no hand in play."""

from dataclasses import replace
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.files.formats.downloads import download
from games.files.scorecard.sitting import sitting_card
from games.files.scorecard.stored import scorecard_of
from games.files.sharing import tournaments
from games.files.sharing.pictures import as_pictures
from games.files.sharing.scorecard import of_a_scorecard, of_a_sitting
from games.files.sharing.season import of_a_season
from games.files.sharing.share_document import ShareDocument
from games.files.sharing.text_and_html import as_message, as_web_page
from games.pages.common import public_feeds
from games.pages.common.export_queue import BusyError, turn_for
from games.reports.games.game_view import GameView
from games.reports.tournaments import board as boards
from games.reports.tournaments.pairings import round_names
from games.reports.tournaments.standings import evening_names
from games.store.access import club
from games.store.access.roles import Role
from games.store.games import sittings
from games.store.games import store as games
from games.store.games.models import GameRow
from games.store.tournaments.models import Season

_WRITERS = {"text": as_message, "website": as_web_page}


def offer(request: HttpRequest, document: ShareDocument, back: str) -> HttpResponse:
    """The document in the form that `?form=` names, or as pictures."""
    document = replace(document, club=club.current().name)
    form = request.GET.get("form", "picture")
    if form == "file":
        return download(as_web_page(document).encode(), str(document), "html")
    context: dict[str, object] = {"document": document, "form": form, "back": back}
    if form in _WRITERS:
        return render(request, "sharing/share.html", context | {"text": _WRITERS[form](document)})
    if form != "picture":
        raise Http404
    try:
        with turn_for(request):
            context["pictures"] = as_pictures(document)
    except BusyError as error:  # on this page, from which the text is still one tap away
        response = render(request, "sharing/share.html", context | {"busy": error}, status=429)
        response["Retry-After"] = error.seconds
        return response
    return render(request, "sharing/share.html", context)


@never_cache
@require_safe
def scorecard(request: HttpRequest, game_id: UUID) -> HttpResponse:
    get_object_or_404(GameRow, pk=game_id)
    card = scorecard_of(GameView(games.load(game_id), Role.STRANGER))
    return offer(request, of_a_scorecard(card), reverse("table:table", args=[game_id]))


@never_cache
@require_safe
def sitting(request: HttpRequest, game_id: UUID) -> HttpResponse:
    get_object_or_404(GameRow, pk=game_id, tournament_id=None)
    played = sittings.sitting_of(game_id, sittings.chain_of(games.load(game_id)))
    document = of_a_sitting(sitting_card(played, Role.STRANGER))
    return offer(request, document, reverse("table:table", args=[game_id]))


@never_cache
@require_safe
def pairings(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    board = boards.load(tournament_id)
    if not board.tournament.rounds:
        raise Http404
    document = tournaments.of_pairings(board)
    return offer(request, document, reverse("hall:tournament", args=[tournament_id]))


@never_cache
@require_safe
def one_round(request: HttpRequest, tournament_id: UUID, number: int) -> HttpResponse:
    board = boards.load(tournament_id)
    if number not in round_names(board.tournament):
        raise Http404
    document = tournaments.of_a_round(board, board.tournament.rounds[number - 1])
    return offer(request, document, reverse("hall:round", args=[tournament_id, number]))


@never_cache
@require_safe
def standings(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    board = boards.load(tournament_id)
    if not board.has_standings:
        raise Http404
    back = reverse("hall:standings", args=[tournament_id])
    if "evening" not in request.GET:
        return offer(request, tournaments.of_standings(board), back)
    number = public_feeds.number(request.GET["evening"])
    if number not in evening_names(board):
        raise Http404
    return offer(request, tournaments.of_an_evening(board, number), f"{back}?evening={number}")


@never_cache
@require_safe
def bracket(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    board = boards.load(tournament_id)
    if not board.has_bracket:
        raise Http404
    document = tournaments.of_a_bracket(board)
    return offer(request, document, reverse("hall:bracket", args=[tournament_id]))


@never_cache
@require_safe
def season(request: HttpRequest, season_id: int) -> HttpResponse:
    document = of_a_season(get_object_or_404(Season, pk=season_id))
    return offer(request, document, reverse("hall:season", args=[season_id]))
