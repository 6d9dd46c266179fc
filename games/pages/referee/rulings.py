"""The rulings on offer for a hand, and their words."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from games.pages.referee.previews import Preview
from games.pages.referee.revisions import Revision
from games.reports.games.game_view import GameView
from games.store.tournaments import booking
from games.words.findings import KINDS
from games.words.seat_names import SeatNames
from scoring.entries import Action, Claim, Declared, Ruling, Totals
from scoring.fields import Json
from scoring.game import Game
from scoring.questions import open_question
from scoring.referee.findings import Finding, Kind
from scoring.referee.playout.fair import revoke_to_repair
from scoring.referee.playout.review import can_play_out, can_review
from scoring.rules import HouseRules
from scoring.table import Side

_USUAL = (Action.FORFEIT_HAND, Action.STANDS, Action.DISMISS)
_FIRST_PENALTY = -1

_TITLES = {
    Action.FORFEIT_HAND: _("Hand forfeited by %(side)s"),
    Action.STANDS: _("The score stands"),
    Action.DISMISS: _("Dismiss the findings"),
    Action.POINTS: _("Points for or against %(side)s"),
    Action.REDEAL: _("Deal the hand again"),
    Action.AWARD: _("Award the game to %(side)s"),
    Action.ASSIGN: _("Set the hand's card points"),
}
_EFFECTS = {
    Action.FORFEIT_HAND: _(
        "They score nothing in this hand. Each other side scores 11 and its declarations."
    ),
    Action.STANDS: _("The findings of this hand are closed, and nothing else changes."),
    Action.DISMISS: _("The findings have no effect. A declaration that they refuted scores again."),
    Action.POINTS: _("The points count as part of this hand."),
    Action.REDEAL: _("The hand is void, with its declarations. The same dealer deals again."),
    Action.AWARD: _("They win, whatever the score."),
    Action.ASSIGN: _("The hand ends with these card points. Declarations stand."),
}
_WITHOUT_DECLARATIONS = {
    Action.FORFEIT_HAND: _("They score nothing in this hand. Each other side scores 11."),
    Action.DISMISS: _("The findings have no effect."),
    Action.REDEAL: _("The hand is void. The same dealer deals again."),
    Action.ASSIGN: _("The hand ends with these card points."),
}
_WHERE_DEALS_COUNT = {
    Action.FORFEIT_HAND: _("The deal goes to the other side."),
    Action.POINTS: _("They count as deals won."),
}
_DEALS_FOR = _("Deals for or against %(side)s")
_FORFEIT_IF_LOWEST_WINS = _("The hand costs them 11, and the others nothing.")
_FORFEIT_IN_CIAPANO = _("The hand costs that player 11, and the others nothing.")
_FORFEIT_OF_A_TEAM = _(
    "That player, with the rest of the team if it is known, scores nothing in this hand."
    " Each of the others scores 11 and that team's declarations."
)

_TALK, _AGREED = _("Table talk"), _("Both sides agree")
_UNPROVED, _SLIP = _("Nothing was proved"), _("A slip in the record")
_MISCOUNTED = _("Miscounted")
_REASONS = {
    Action.FORFEIT_HAND: (KINDS[Kind.REVOKE], _TALK, _("Looked at past tricks"), _("Misdeal")),
    Action.STANDS: (_("The score was checked"), _UNPROVED, _("It made no difference"), _AGREED),
    Action.DISMISS: (_SLIP, _("The cards were shown"), _UNPROVED, _AGREED),
    Action.POINTS: (_TALK, _("Late at the table"), _MISCOUNTED, _AGREED),
    Action.REDEAL: (_("Misdeal"), _("A card was exposed"), _("Nobody can tell"), _AGREED),
    Action.AWARD: (_("The opponents left"), _("Repeated offences"), _("Unsporting conduct")),
    Action.ASSIGN: (_MISCOUNTED, KINDS[Kind.REVOKE], _AGREED),
}


class Option(NamedTuple):
    title: str
    address: str
    points: int
    preview: Preview
    asks_for_card_points: bool


def hand_in_dispute(game: Game) -> int:
    """The first hand with an open finding, or else the one that a ruling concerns by default."""
    hands = range(1, len(game.hands_within_reach) + 1)
    return next((hand for hand in hands if _open_findings(game, hand)), game.default_hand)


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
    first = [Action.ASSIGN] if typed and not _proved_findings(game, hand) else []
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
    scored, is_disputed = hands[hand - 1], bool(_open_findings(game, hand))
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
            return not _open_findings(game, hand)
        case Action.DISMISS:  # Of a protest alone, it would only say that the score stands.
            return not _proved_findings(game, hand)
        case Action.REDEAL:
            return not scored.hand.begun and not _open_findings(game, hand)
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


def is_made_since(version: int, ruling: Json, game_view: GameView) -> bool:
    """Whatever its points, since those are typed after the ruling is chosen."""
    chosen = {name: ruling.get(name) for name in ("type", "action", "side")}
    return any(
        row.hand == ruling["hand"] and all(row.current.get(k) == v for k, v in chosen.items())
        for row in game_view.history[version:]
        if row.current
    )


def entry(action: Action, hand: int, side: Side, points: int) -> Json:
    """A ruling that lacks only its reason."""
    ruling: Json = {"type": "ruling", "action": action.value, "hand": hand}
    if action.names_a_side:
        ruling["side"] = side
    if action is Action.POINTS:
        ruling["points"] = points
    return ruling


def title(ruling: Json, seat_names: SeatNames) -> str:
    is_of_deals = ruling["action"] == Action.POINTS and seat_names.table.rules.variant.counts_deals
    sentence = _DEALS_FOR if is_of_deals else _TITLES[ruling["action"]]
    return str(sentence) % {"side": seat_names.side(ruling.get("side", 0))}


def effect(ruling: Json, game: Game) -> str:
    rules = game.table.rules
    effects = dict(_EFFECTS)
    if not rules.declarations:
        effects |= _WITHOUT_DECLARATIONS
    if rules.variant.counts_deals:
        effects |= _WHERE_DEALS_COUNT
    if rules.variant.has_partners:
        effects[Action.FORFEIT_HAND] = _FORFEIT_OF_A_TEAM
    if rules.lowest_wins:
        is_alone = rules.variant.plays_alone
        effects[Action.FORFEIT_HAND] = _FORFEIT_IN_CIAPANO if is_alone else _FORFEIT_IF_LOWEST_WINS
    return str(effects[ruling["action"]])


def common_reasons(ruling: Json, game: Game) -> list[str]:
    """For a penalty, what the record has found comes first."""
    reasons = list(_REASONS[ruling["action"]])
    if not game.table.rules.variant.has_tricks:
        reasons = [each for each in reasons if each is not KINDS[Kind.REVOKE]]
    if ruling["action"] in (Action.FORFEIT_HAND, Action.POINTS, Action.REDEAL, Action.ASSIGN):
        reasons[:0] = [KINDS[each.kind] for each in _proved_findings(game, ruling["hand"])]
    return list(dict.fromkeys(map(str, reasons)))


def reasons_to_strike(struck: Ruling | Claim | Declared) -> list[str]:
    if isinstance(struck, Ruling):
        return [str(_("Ruled by mistake")), str(_("New evidence")), str(_AGREED)]
    if isinstance(struck, Declared):
        return [str(KINDS[Kind.FALSE_DECLARATION]), str(_SLIP), str(_AGREED)]
    return [str(_SLIP), str(_("Claimed on a wrong score")), str(_AGREED)]


def reasons_to_recount() -> list[str]:
    return [str(_("The pile was counted again")), str(_SLIP)]


def reasons_to_complete() -> list[str]:
    return [str(_AGREED), str(_("The table was asked"))]


def _accused_first(game: Game, hand: int) -> list[Side]:
    """Whoever protests is not the accused."""
    side_of = game.table.side_of
    accused = {side_of[each.seat] for each in _proved_findings(game, hand) if each.seat is not None}
    return sorted(range(len(game.table.sides)), key=lambda side: side not in accused)


def _open_findings(game: Game, hand: int) -> list[Finding]:
    return [finding for finding in game.hands_within_reach[hand - 1].findings if finding.open]


def _proved_findings(game: Game, hand: int) -> list[Finding]:
    """The open ones that the record shows. A protest is only somebody's word."""
    return [each for each in _open_findings(game, hand) if each.kind is not Kind.PROTEST]
