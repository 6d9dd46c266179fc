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
    seen: GameView, hand: int, thirds: Counts, start: Position, line: Sequence[Card]
) -> Json:
    return rulings.entry(Action.ASSIGN, hand, 0, 0) | {
        "card_points": [each // seen.game.table.rules.unit for each in thirds],
        "played_out": played_out(start, line),
    }


def proved(opened: ScoredHand, seen: GameView) -> list[str]:
    """What only the open cards show, from the hand `with_open_cards`."""
    new = (finding for finding in opened.findings if finding.entry > seen.game.version)
    return [finding_text(finding, seen.seat_names) for finding in new]


def preview_of(seen: GameView, entry: Json, replaces: int | None = None) -> Preview:
    """`replaces` is the number of a ruling whose place it takes."""
    revision = Revision.of(seen, replaces)
    return revision.preview(entry) if revision else Preview(seen, entry)


def sign(
    stored: StoredGame, entry: Json, reason: str, page: str, replaces: int | None = None
) -> str:
    """So that the ruling is the one that was shown, for the game as it then stood."""
    offered = [entry, reason, stored.game.version, page, replaces]
    return signing.dumps(offered, salt=str(stored.id), compress=True)


def offer(
    request: HttpRequest, seen: GameView, entry: Json, reason: str, replaces: int | None = None
) -> Json:
    """For `parts/offer.html`."""
    signed = sign(seen.stored, entry, reason, request.get_full_path(), replaces)
    preview = preview_of(seen, entry, replaces)
    steps = seen.game.hands_within_reach[entry["hand"] - 1].hand.steps
    last = steps[-1].what if steps else None
    return {
        "is_made": not replaces and _is_the_same(last, entry, seen),
        "preview": preview,
        **shown_with(preview),
        "action": reverse("playout:assign", args=[seen.stored.id, signed]),
        "reason": reason,
        "after": seen.game.version,
    }


def _is_the_same(made: Happening | None, entry: Json, seen: GameView) -> bool:
    """The same points from another play may end the game otherwise, or prove a fault."""
    if not isinstance(made, Ruling) or list(made.card_points) != entry.get("card_points"):
        return False
    now, after = seen.game, Preview(seen, entry).after
    proves_more = len(after.findings) > len(now.findings)
    return (after.outcome, after.total_thirds) == (
        now.outcome,
        now.total_thirds,
    ) and not proves_more


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def assign(request: HttpRequest, seen: GameView, signed: str) -> HttpResponse:
    try:
        entry, reason, version, page, replaces = signing.loads(signed, salt=str(seen.stored.id))
    except (signing.BadSignature, ValueError):
        raise Http404 from None
    if was_recorded(request, seen) or rulings.is_made_since(version, entry, seen):
        messages.success(request, _("That ruling has already been made."))
        return back_to_the_game(seen)
    if version != seen.game.version:
        messages.warning(request, _("The game has changed, so nothing was done. Look again first."))
        return redirect(page)
    words = {
        "title": rulings.title(entry, seen.seat_names),
        "effect": rulings.effect(entry, seen.game),
        "hand": entry["hand"],
        "submit": _("Make this ruling"),
        "done": _("The ruling is made."),
    }
    return decide(request, preview_of(seen, entry, replaces), [reason], words)
