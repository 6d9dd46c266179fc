"""Play it out, alone or from a game; the fair score; the review. None of them stores anything."""

from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.pages.common import qr
from games.pages.common.addresses import base_url
from games.pages.common.guards import refuse
from games.pages.playout import assign_score, call_referee, fair_score, outcome, review_chart
from games.pages.playout.forms import PaperForm, PositionForm
from games.pages.playout.piles import follows_the_record
from games.pages.playout.search_runner import answer
from games.pages.referee.guard import for_its_referee, game_view_for
from games.pages.referee.previews import Preview
from games.pages.referee.revisions import Revision
from games.reports.games import tournament_state
from games.reports.games.game_view import GameView
from games.store.access.roles import Role
from games.words.entries import entry_text
from games.words.playouts import why_not_played_out
from scoring.cards import Card
from scoring.fields import Json
from scoring.hand import Hand
from scoring.open_cards import first_to_the_target, with_open_cards
from scoring.referee.playout.fair import revoke_to_repair
from scoring.referee.playout.known import cards_held
from scoring.referee.playout.position import Position, added
from scoring.referee.playout.review import can_review, terms_of
from scoring.rules import read_rules
from scoring.table import FEWEST_PLAYERS, MOST_PLAYERS, seat_table

_SEATS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)


@require_safe
@never_cache
def alone(request: HttpRequest) -> HttpResponseBase:
    """The form is a GET, so an answer's address can be sent to others."""
    seats = next((each for each in _SEATS if str(each) == request.GET.get("seats")), 4)
    hand = Hand.dealt_by(seat_table(read_rules({}), seats), 0)
    paper = PaperForm(request.GET, hand)
    form = PositionForm(request.GET, hand, paper.seat_names)
    page = {"title": _("Play it out"), "paper": paper, "seats": seats, "all_seats": _SEATS}
    if paper.errors or not outcome.is_answered(request, form):
        return outcome.form_page(request, form, page)
    return answer(request, outcome.query(form, paper.before), page)


@require_safe
@never_cache
def in_game(request: HttpRequest, game_id: UUID) -> HttpResponseBase:
    game_view = game_view_for(request, game_id)
    if game_view.role < Role.TABLE:
        return refuse(request, Role.TABLE)
    hands = game_view.game.hands_within_reach
    number = _chosen(request, range(1, len(hands) + 1))
    scored, page = hands[number - 1], _page(game_view, _("Play it out"), number)
    hand = scored.hand
    if can_review(hand):
        return redirect("playout:review", game_id, number)
    if cause := why_not_played_out(hand):
        return render(request, "playout/answer.html", page | {"cause": cause})
    # In a tournament the record must not do a player's remembering for him.
    deduces = game_view.role >= Role.REFEREE or not game_view.stored.tournament_id
    form = PositionForm(
        request.GET, hand, game_view.seat_names, cards_held(scored.inquiry) if deduces else ()
    )
    if not outcome.is_answered(request, form):
        last = hands[number - 2].hand if number > 1 and not hand.begun else None
        earlier = number - 1 if last and not can_review(last) else None
        return outcome.form_page(request, form, page | {"earlier": earlier})
    position, piles, _tried = form.situation
    opened = with_open_cards(scored, position, game_view.game.version + 1)
    page["proved"] = assign_score.proved(opened, game_view)
    revoke = revoke_to_repair(opened.hand, opened.findings)
    if revoke and game_view.role >= Role.REFEREE and follows_the_record(hand, position):
        page["fair_score"] = reverse("playout:fair", args=[game_id, number])

    def offer(line: tuple[Card, ...]) -> Json:
        if game_view.role < Role.REFEREE and game_view.stored.tournament_id:
            return {
                "lacks_piles": piles is None,
                "call": call_referee.offer(request, game_view, number, form, line),
            }
        if piles is None:
            return {"lacks_piles": True}
        if game_view.role < Role.REFEREE:
            return {"qr": qr.svg(base_url(request) + request.get_full_path())}
        thirds = assign_score.card_points(hand.table.rules, piles, position, line)
        entry = assign_score.assigning(game_view, number, thirds, position, line)
        question = Preview(game_view, entry).question
        if question and question.kind == "first":  # The record lacks the piles.
            entry["first"] = first_to_the_target(opened, piles, position, line)
        return {
            "offer": assign_score.offer(request, game_view, entry, _("Played out with open cards"))
        }

    counts = added(opened.before, opened.declared, opened.ruled)
    before = [None] * len(hand.teams) if hand.partners else counts  # partners' counts differ
    return answer(request, outcome.query(form, before, offer), page)


@require_safe
@for_its_referee
def fair(
    request: HttpRequest, game_view: GameView, number: int, replaces: int | None = None
) -> HttpResponseBase:
    """`replaces` is the number of a ruling whose place it would take."""
    hands = game_view.game.hands_within_reach
    if not 1 <= number <= len(hands):
        raise Http404
    revision = Revision.of(game_view, replaces)
    if replaces and not revision:
        return redirect("referee:game", game_view.stored.id)
    scored = revision.as_it_was(number) if revision else hands[number - 1]
    hand, revoke = scored.hand, revoke_to_repair(scored.hand, scored.findings)
    page = _page(game_view, _("A fair score"), number) | {"for_a_revoke": True}
    page["replaces"] = revision and entry_text(revision.old, game_view.seat_names)
    cause = why_not_played_out(hand)
    nothing_to_repair = page | {
        "cause": cause or _("This hand has no revoke that can be repaired.")
    }
    if cause or not (revoke or "held0" in request.GET):
        return render(request, "playout/answer.html", nothing_to_repair)
    if can_review(hand):
        now = Position(terms_of(hand), (0,) * hand.table.seats, hand.leader)
    else:
        form = PositionForm(request.GET, hand, game_view.seat_names, cards_held(scored.inquiry))
        if form.is_valid() and not follows_the_record(hand, form.situation.position):
            sentence = _("A fair score needs every card that is not in a recorded trick.")
            form.add_error(None, sentence)
        if not outcome.is_answered(request, form):
            return outcome.form_page(request, form, page)
        now = form.situation.position
        opened = with_open_cards(scored, now, game_view.game.version + 1)
        revoke = revoke_to_repair(opened.hand, opened.findings)
        page["proved"] = assign_score.proved(opened, game_view)
    if not revoke:
        return render(request, "playout/answer.html", nothing_to_repair)
    repair = fair_score.Repair(scored, number, revoke, now, replaces)
    return answer(request, fair_score.query(request, game_view, repair), page)


@require_safe
@never_cache
def review(request: HttpRequest, game_id: UUID, number: int | None = None) -> HttpResponseBase:
    """Open to whoever may see the scorecard, which shows the same tricks."""
    game_view = game_view_for(request, game_id)
    hands = {
        n: each.hand for n, each in enumerate(game_view.game.hands, 1) if can_review(each.hand)
    }
    if number is None and hands:
        return redirect("playout:review", game_id, max(hands))
    page = _page(game_view, _("Review a hand"), number) | {"reviewed": list(hands)}
    if number is None or number not in hands:
        cause = _("A hand can be reviewed once it is over, if all of its tricks were recorded.")
        cause = why_not_played_out(game_view.game.play.hand, to_review=True) or cause
        return render(request, "playout/answer.html", page | {"cause": cause})
    return answer(request, review_chart.query(hands[number], game_view.seat_names), page)


def _chosen(request: HttpRequest, hands: range) -> int:
    """The hand that the address names, or else the one in play."""
    named = request.GET.get("hand", str(hands[-1]))
    if named not in map(str, hands):
        raise Http404
    return int(named)


def _page(game_view: GameView, title: str, number: int | None) -> Json:
    return {
        "title": title,
        "id": game_view.stored.id,
        "hand": number,
        "is_referee": game_view.role >= Role.REFEREE,
        "tournament": tournament_state.describe(game_view.stored),
    }
