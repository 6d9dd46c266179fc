"""The referee's pages that only show something."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.pages.common.guards import referee_only
from games.pages.referee import feeds, waiting_tables
from games.pages.referee.claim_form import ClaimForm
from games.pages.referee.disputes import judged_claim
from games.pages.referee.guard import for_its_referee
from games.pages.referee.overview import overview, standing
from games.pages.referee.timeline import Timeline
from games.pages.referee.unseen import unseen_cards
from games.reports.games.game_view import GameView


@require_safe
@for_its_referee
def game(request: HttpRequest, game_view: GameView) -> HttpResponse:
    return render(request, "referee/game.html", overview(game_view))


@require_safe
@for_its_referee
def moment(request: HttpRequest, game_view: GameView, number: int) -> HttpResponse:
    timeline = Timeline(game_view)
    if number not in timeline.order:
        raise Http404
    hand = timeline.hand_of(number)
    moments = timeline.moments(hand)
    now = next(each for each in moments if each.number == number)
    context = standing(game_view) | {
        "timeline": timeline,
        "hand": hand,
        "moments": moments,
        "now": now,
        "previous": timeline.beside(number, -1),
        "next": timeline.beside(number, +1),
        "unseen": unseen_cards(now.deal, game_view.seat_names),
    }
    return render(request, "referee/moment.html", context)


@require_safe
def claim(request: HttpRequest) -> HttpResponse:
    """It stores nothing, so the form is a GET, and a verdict's address can be sent to others."""
    form = ClaimForm(request.GET if "before" in request.GET else None)
    context = {"form": form, "claim": judged_claim(form.verdict()) if form.is_valid() else None}
    return render(request, "referee/claim.html", context, status=422 if form.errors else 200)


@require_safe
@referee_only
def queue(request: HttpRequest) -> HttpResponse:
    context = {"calls": waiting_tables.calls(), "topic": feeds.QUEUE_TOPIC}
    return render(request, "referee/queue.html", context)
