"""The rulings on offer for a hand, in the order in which they are likely to be wanted."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from games.pages.referee.previews import Preview
from games.pages.referee.revisions import Revision
from games.pages.referee.rulings import entry, open_findings, proved_findings, title
from games.reports.games.game_view import GameView
from games.store.tournaments import booking
from scoring.entries import Action, Ruling, Totals
from scoring.fields import Json
from scoring.game import Game
from scoring.questions import open_question
from scoring.referee.playout.fair import revoke_to_repair
from scoring.referee.playout.review import can_play_out, can_review
from scoring.rules import HouseRules
from scoring.table import Side

_USUAL = (Action.FORFEIT_HAND, Action.STANDS, Action.DISMISS)
_FIRST_PENALTY = -1


class Option(NamedTuple):
    title: str
    address: str
    points: int
    preview: Preview
    asks_for_card_points: bool


def on_offer(game_view: GameView, hand: int, revision: Revision | None = None) -> Json:
    """The rulings that could be made, or with a revision could take its ruling's place."""
    game, seat_names, game_id = game_view.game, game_view.seat_names, game_view.stored.id
    page = reverse("referee:ruling", args=[game_id])
    if revision:
        page = reverse("referee:change", args=[game_id, revision.number])
    usual: list[Option] = []
    others: list[Option] = []
    typed = _typed_card_points(game, hand)
    # With nothing proved against anybody, the likeliest fault of a typed hand is its count.
    first = [Action.ASSIGN] if typed and not proved_findings(game, hand) else []
    for action in dict.fromkeys([*first, *_offered(game.table.rules)]):
        for side in _accused_first(game, hand) if action.names_a_side else [0]:
            ruling = entry(action, hand, side, _FIRST_PENALTY)
            if _is_the_same(ruling, revision) if revision else _does_nothing(ruling, game_view):
                continue
            fields = {name: ruling[name] for name in ruling if name != "type"}
            if action is Action.ASSIGN:
                fields |= {f"assigned{team}": points for team, points in enumerate(typed)}
            query = urlencode(fields)
            option = Option(
                title(ruling, seat_names),
                f"{page}?{query}&seen={game.version}",
                ruling.get("points", 0),
                revision.preview(ruling) if revision else Preview(game_view, ruling),
                action is Action.ASSIGN or bool(revision and revision.asks_for_card_points(ruling)),
            )
            (usual if action in (*first, *_USUAL) else others).append(option)
    hands = range(1, len(game.hands_within_reach) + 1)
    found = {"hand": hand, "hands": hands, "usual": usual, "others": others, "page": page}
    if revision is None:
        verdict = game.hands_within_reach[hand - 1].verdict
        return found | _with_open_cards(game_view, hand) | {"to_recount": verdict and verdict.entry}
    scored = revision.as_it_was(hand)
    if revoke_to_repair(scored.hand, scored.findings):
        found["fair_score"] = reverse("playout:fair", args=[game_id, hand, revision.number])
    return found


def _with_open_cards(game_view: GameView, hand: int) -> Json:
    """What the solver can do for this hand. Cards on the table may be the next hand's, but only
    a ruling on the disputed hand closes its findings."""
    game = game_view.game
    hands = game.hands_within_reach
    scored, is_disputed = hands[hand - 1], bool(open_findings(game, hand))
    to_play_out = hand if is_disputed else len(hands)
    is_fair = is_disputed and revoke_to_repair(scored.hand, scored.findings)
    return {
        "fair_score": reverse("playout:fair", args=[game_view.stored.id, hand])
        if is_fair
        else None,
        "can_play_out": can_play_out(game.table) and not can_review(hands[to_play_out - 1].hand),
        "to_play_out": to_play_out,
        "can_review": can_review(scored.hand),
    }


def _offered(rules: HouseRules) -> list[Action]:
    """Without cards on record there are only protests, and so no finding to dismiss."""
    return [each for each in Action if rules.variant.has_tricks or each is not Action.DISMISS]


def _does_nothing(ruling: Json, game_view: GameView) -> bool:
    game, hand, side = game_view.game, ruling["hand"], ruling.get("side")
    scored = game.hands_within_reach[hand - 1]
    match ruling["action"]:
        case Action.STANDS:
            return not open_findings(game, hand)
        case Action.DISMISS:  # Of a protest alone, it would only say that the score stands.
            return not proved_findings(game, hand)
        case Action.REDEAL:
            return not scored.hand.begun and not open_findings(game, hand)
        case Action.FORFEIT_HAND:
            return side in scored.offenders and not scored.hand.assigned
        case Action.ASSIGN:
            return game.play.paper is not None
        case Action.AWARD if game.outcome and not booking.is_booked_otherwise(game_view.stored):
            return game.outcome.winners == (side,) and not open_question(game.play)
    return False


def _is_the_same(ruling: Json, revision: Revision) -> bool:
    """As the ruling that is being changed. One with points can still get others."""
    old = revision.old
    if not isinstance(old, Ruling) or old.action in (Action.POINTS, Action.ASSIGN):
        return False
    return ruling == entry(old.action, revision.hand, old.side, old.points)


def _typed_card_points(game: Game, hand: int) -> list[int]:
    """As they stand. Empty unless the hand was scored by its totals."""
    dealt, unit = game.hands_within_reach[hand - 1].hand, game.table.rules.unit
    totals = next((what for _, what in dealt.steps if isinstance(what, Totals)), None)
    if totals and dealt.assigned:
        return list(dealt.assigned.ruling.card_points)
    return [thirds // unit for thirds in totals.thirds] if totals else []


def _accused_first(game: Game, hand: int) -> list[Side]:
    """Whoever protests is not the accused."""
    side_of = game.table.side_of
    accused = {side_of[each.seat] for each in proved_findings(game, hand) if each.seat is not None}
    return sorted(range(len(game.table.sides)), key=lambda side: side not in accused)
