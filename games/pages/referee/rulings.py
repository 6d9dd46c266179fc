"""A ruling as an entry, with its words and its usual reasons."""

from django.utils.translation import gettext_lazy as _

from games.reports.games.game_view import GameView
from games.words.findings import KINDS
from games.words.seat_names import SeatNames
from scoring.entries import Action, Claim, Declared, Ruling
from scoring.fields import Json
from scoring.game import Game
from scoring.referee.findings import Finding, Kind
from scoring.table import Side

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


def hand_in_dispute(game: Game) -> int:
    """The first hand with an open finding, or else the one that a ruling concerns by default."""
    hands = range(1, len(game.hands_within_reach) + 1)
    return next((hand for hand in hands if open_findings(game, hand)), game.default_hand)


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
        reasons[:0] = [KINDS[each.kind] for each in proved_findings(game, ruling["hand"])]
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


def open_findings(game: Game, hand: int) -> list[Finding]:
    return [finding for finding in game.hands_within_reach[hand - 1].findings if finding.open]


def proved_findings(game: Game, hand: int) -> list[Finding]:
    """The open ones that the record shows. A protest is only somebody's word."""
    return [each for each in open_findings(game, hand) if each.kind is not Kind.PROTEST]
