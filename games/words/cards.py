"""Cards, combinations and scores, as players name them."""

from collections.abc import Iterable
from functools import cache

from django.utils.translation import get_language, gettext_lazy, ngettext, pgettext_lazy
from django.utils.translation import gettext as _

from scoring.cards import POINT, Card
from scoring.entries import Declaration, Pile

# After "of" or "in", where some languages inflect them.
SUITS = {
    "D": pgettext_lazy("suit", "coins"),
    "C": pgettext_lazy("suit", "cups"),
    "S": pgettext_lazy("suit", "swords"),
    "B": pgettext_lazy("suit", "clubs"),
}
SUITS_ALONE = {
    "D": pgettext_lazy("suit, alone", "coins"),
    "C": pgettext_lazy("suit, alone", "cups"),
    "S": pgettext_lazy("suit, alone", "swords"),
    "B": pgettext_lazy("suit, alone", "clubs"),
}
SIGNALS = {
    "volo": pgettext_lazy("signal", "volo"),
    "striscio": pgettext_lazy("signal", "striscio"),
    "busso": pgettext_lazy("signal", "busso"),
}

_NAMES = {
    "3": gettext_lazy("3 of %(suit)s"),
    "2": gettext_lazy("2 of %(suit)s"),
    "A": gettext_lazy("ace of %(suit)s"),
    "K": gettext_lazy("king of %(suit)s"),
    "Q": gettext_lazy("knight of %(suit)s"),
    "J": gettext_lazy("jack of %(suit)s"),
}
_NAMES_IN_A_SENTENCE = {
    "3": gettext_lazy("the 3 of %(suit)s"),
    "2": gettext_lazy("the 2 of %(suit)s"),
    "A": gettext_lazy("the ace of %(suit)s"),
    "K": gettext_lazy("the king of %(suit)s"),
    "Q": gettext_lazy("the knight of %(suit)s"),
    "J": gettext_lazy("the jack of %(suit)s"),
}
_OF_A_KIND = {
    ("three", "3"): gettext_lazy("three 3s"),
    ("three", "2"): gettext_lazy("three 2s"),
    ("three", "A"): gettext_lazy("three aces"),
    ("four", "3"): gettext_lazy("four 3s"),
    ("four", "2"): gettext_lazy("four 2s"),
    ("four", "A"): gettext_lazy("four aces"),
}


def points(thirds: int) -> str:
    """7, 7⅓, ⅔: never a decimal."""
    whole, rest = divmod(abs(thirds), POINT)
    sign = "−" if thirds < 0 else ""
    return f"{sign}{whole if whole or not rest else ''}{('', '⅓', '⅔')[rest]}"


def whole(number: int) -> str:
    """With a true minus sign, which cannot be taken for the dash between two scores."""
    return points(number * POINT)


def dashed(numbers: Iterable[int]) -> str:
    return "–".join(map(whole, numbers))


def card_name(card: Card) -> str:
    return _card_name(card, get_language())


@cache  # The answer to each trick names its cards.
def _card_name(card: Card, language: str) -> str:
    name = _NAMES.get(card.rank) or _("%(number)s of %(suit)s")
    return str(name) % {"number": card.rank, "suit": SUITS[card.suit]}


def card_names(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))


def the_card(card: Card) -> str:
    """As the object of a verb: "played the 4 of cups"."""
    name = _NAMES_IN_A_SENTENCE.get(card.rank) or _("the %(number)s of %(suit)s")
    return str(name) % {"number": card.rank, "suit": SUITS[card.suit]}


def combination(declaration: Declaration) -> str:
    """Its kind alone, as in a sum: "napoletana", "three aces"."""
    if declaration.kind == "napoletana":
        return _("napoletana")
    return str(_OF_A_KIND[declaration.kind, declaration.of])


def declared(declaration: Declaration) -> str:
    """All that was declared: "napoletana in cups", "three aces without coins"."""
    if declaration.kind == "napoletana":
        return _("napoletana in %(suit)s") % {"suit": SUITS[declaration.of]}
    if declaration.missing is None:
        return combination(declaration)
    facts = {"three": combination(declaration), "suit": SUITS[declaration.missing]}
    return _("%(three)s without %(suit)s") % facts


def pile_name(pile: Pile) -> str:
    aces = ngettext("%(count)d ace", "%(count)d aces", pile.aces) % {"count": pile.aces}
    others = ngettext("%(count)d other card", "%(count)d other cards", pile.others)
    others %= {"count": pile.others}
    return _("%(aces)s and %(others)s") % {"aces": aces, "others": others}
