"""The rule that bears on a dispute, as it stands at this table."""

from django.utils.translation import gettext_lazy as _

from scoring.referee.findings import Kind
from scoring.rules import HouseRules

_FINDINGS = {
    Kind.REVOKE: _("A player must follow suit if able. The usual penalty is the hand."),
    Kind.FALSE_DECLARATION: _(
        "A declaration is made from the cards dealt. A false one scores nothing."
    ),
    Kind.FALSE_SIGNAL: _(
        "Volo says: no more of this suit. Striscio says: more of it, but no 3, 2 or ace."
    ),
    Kind.CONTRADICTION: _("A player who is challenged may show the cards."),
    Kind.LEAD_OUT_OF_TURN: _(
        "Whoever takes a trick leads the next. The seat after the dealer leads the first."
    ),
    Kind.PROTEST: _("While a protest is open, the result is provisional."),
}
_SIGNALS = {
    "leader": _("Only the player who leads a trick may signal."),
    "off": _("This game is played without signals."),
}
_WRONG_CLAIM = {
    "game": _("A claim that is short, even by a third, loses the game."),
    "hand": _("A claim that is short, even by a third, loses the hand."),
}


def behind_finding(kind: Kind, rules: HouseRules) -> str:
    return str(_SIGNALS[rules.signals] if kind is Kind.FORBIDDEN_SIGNAL else _FINDINGS[kind])


def behind_claim(rules: HouseRules) -> str:
    return str(_WRONG_CLAIM[rules.wrong_claim])
