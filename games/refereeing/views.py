"""The referee's pages that only show something."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.access.decorators import referee_only
from games.refereeing import feeds, waiting
from games.refereeing.claim_form import ClaimForm
from games.refereeing.disputes import judged_claim
from games.refereeing.guard import for_its_referee
from games.refereeing.overview import overview, standing
from games.refereeing.timeline import Timeline
from games.refereeing.unseen import unseen_cards
from games.tables.reading import Reading


@require_safe
@for_its_referee
def game(request: HttpRequest, reading: Reading) -> HttpResponse:
    return render(request, "refereeing/game.html", overview(reading))


@require_safe
@for_its_referee
def moment(request: HttpRequest, reading: Reading, number: int) -> HttpResponse:
    timeline = Timeline(reading)
    if number not in timeline.order:
        raise Http404
    hand = timeline.hand_of(number)
    moments = timeline.moments(hand)
    now = next(each for each in moments if each.number == number)
    context = standing(reading) | {
        "timeline": timeline,
        "hand": hand,
        "moments": moments,
        "now": now,
        "previous": timeline.beside(number, -1),
        "next": timeline.beside(number, +1),
        "unseen": unseen_cards(now.deal, reading.cast),
    }
    return render(request, "refereeing/moment.html", context)


@require_safe
def claim(request: HttpRequest) -> HttpResponse:
    """It stores nothing, so the form is a GET, and a verdict's address can be sent to others."""
    form = ClaimForm(request.GET if "before" in request.GET else None)
    context = {"form": form, "claim": judged_claim(form.verdict()) if form.is_valid() else None}
    return render(request, "refereeing/claim.html", context, status=422 if form.errors else 200)


@require_safe
@referee_only
def queue(request: HttpRequest) -> HttpResponse:
    context = {"calls": waiting.calls(), "topic": feeds.QUEUE_TOPIC}
    return render(request, "refereeing/queue.html", context)
