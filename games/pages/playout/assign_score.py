"""The tap that makes an outcome the hand's score. Its ruling travels in the address, signed."""

from collections.abc import Sequence

from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.pages.playout.jobs import codes
from games.pages.referee import rulings
from games.pages.referee.confirmation import back_to_the_game, decide, shown_with, was_recorded
from games.pages.referee.guard import for_its_referee
from games.pages.referee.previews import Preview
from games.pages.referee.revisions import Revision
from games.reports.games.game_view import GameView
from games.store.games.store import StoredGame
from games.words.findings import finding_text
from scoring.cards import Card
from scoring.count import ScoredHand
from scoring.entries import Action, Ruling
from scoring.fields import Json
from scoring.hand import Happening
from scoring.referee.playout.position import Position, added
from scoring.rules import HouseRules
from scoring.table import Counts


def card_points(rules: HouseRules, piles: Counts, start: Position, line: Sequence[Card]) -> Counts:
    """In thirds, as the hand would end after that play."""
    return tuple(map(rules.kept, added(piles, start.play_all(line)[1])))


def played_out(start: Position, line: Sequence[Card]) -> Json:
    play = {"leader": start.leader, "cards": codes((*start.trick, *line))}
    play |= {"on_table": len(start.trick), "trump": start.terms.trump}
    return {name: value for name, value in play.items() if value is not None}


def assigning(
    game_view: GameView, hand: int, thirds: Counts, start: Position, line: Sequence[Card]
) -> Json:
    return rulings.entry(Action.ASSIGN, hand, 0, 0) | {
        "card_points": [each // game_view.game.table.rules.unit for each in thirds],
        "played_out": played_out(start, line),
    }


def proved(opened: ScoredHand, game_view: GameView) -> list[str]:
    """What only the open cards show, from the hand `with_open_cards`."""
    new = (finding for finding in opened.findings if finding.entry > game_view.game.version)
    return [finding_text(finding, game_view.seat_names) for finding in new]


def preview_of(game_view: GameView, entry: Json, replaces: int | None = None) -> Preview:
    """`replaces` is the number of a ruling whose place it takes."""
    revision = Revision.of(game_view, replaces)
    return revision.preview(entry) if revision else Preview(game_view, entry)


def sign(
    stored: StoredGame, entry: Json, reason: str, page: str, replaces: int | None = None
) -> str:
    """So that the ruling is the one that was shown, for the game as it then stood."""
    offered = [entry, reason, stored.game.version, page, replaces]
    return signing.dumps(offered, salt=str(stored.id), compress=True)


def offer(
    request: HttpRequest, game_view: GameView, entry: Json, reason: str, replaces: int | None = None
) -> Json:
    """For `parts/offer.html`."""
    signed = sign(game_view.stored, entry, reason, request.get_full_path(), replaces)
    preview = preview_of(game_view, entry, replaces)
    steps = game_view.game.hands_within_reach[entry["hand"] - 1].hand.steps
    last = steps[-1].what if steps else None
    return {
        "is_made": not replaces and _is_the_same(last, entry, game_view),
        "preview": preview,
        **shown_with(preview),
        "action": reverse("playout:assign", args=[game_view.stored.id, signed]),
        "reason": reason,
        "after": game_view.game.version,
    }


def _is_the_same(made: Happening | None, entry: Json, game_view: GameView) -> bool:
    """The same points from another play may end the game otherwise, or prove a fault."""
    if not isinstance(made, Ruling) or list(made.card_points) != entry.get("card_points"):
        return False
    now, after = game_view.game, Preview(game_view, entry).after
    proves_more = len(after.findings) > len(now.findings)
    return (after.outcome, after.total_thirds) == (
        now.outcome,
        now.total_thirds,
    ) and not proves_more


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def assign(request: HttpRequest, game_view: GameView, signed: str) -> HttpResponse:
    try:
        entry, reason, version, page, replaces = signing.loads(
            signed, salt=str(game_view.stored.id)
        )
    except (signing.BadSignature, ValueError):
        raise Http404 from None
    if was_recorded(request, game_view) or rulings.is_made_since(version, entry, game_view):
        messages.success(request, _("That ruling has already been made."))
        return back_to_the_game(game_view)
    if version != game_view.game.version:
        messages.warning(request, _("The game has changed, so nothing was done. Look again first."))
        return redirect(page)
    words = {
        "title": rulings.title(entry, game_view.seat_names),
        "effect": rulings.effect(entry, game_view.game),
        "hand": entry["hand"],
        "submit": _("Make this ruling"),
        "done": _("The ruling is made."),
    }
    return decide(request, preview_of(game_view, entry, replaces), [reason], words)
