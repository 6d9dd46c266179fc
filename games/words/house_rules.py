"""The words for each game, preset and house rule."""

from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from scoring.rules import HouseRules

GAME_NAMES: dict[str, StrOrPromise] = {
    "tressette": _("Tressette"),
    "ciapano": "Ciapanò",
    "marafone": "Marafone",
    "chiamatre": "Chiamatre",
    "briscola": "Briscola",
    "other": _("Card game"),
}

PRESET_WORDS = {
    "classic": (_("Classic, to 21"), _("The usual count, declarations and claims.")),
    "club41": (_("Club, to 41"), _("If both sides get there, the higher score wins.")),
    "plain31": (_("Plain, to 31"), _("No declarations and no claims.")),
    "exact": (_("Exact, to 21"), _("Thirds are carried, and the last trick gives no point.")),
    "treseta": (_("Trešeta, to 41"), _("Only the leader signals; a wrong claim costs the hand.")),
    "ciapano": (_("Ciapanò (a perdere)"), _("Each plays alone; at 31 the lowest score wins.")),
    "marafone": (_("Marafone, to 41"), _("Tressette with trumps, for two pairs.")),
    "chiamatre": (
        _("Chiamatre, to 21"),
        _("Four or five, changing partners each hand."),
    ),
    "briscola": (_("Briscola, to four deals"), _("One tap on the winners of each deal.")),
    "other": (_("Any other game"), _("Scopa, madrasso and the like: type each hand's points.")),
}


class RuleWords(NamedTuple):
    label: StrOrPromise
    values: dict[Any, StrOrPromise] | None = None
    """None for a number that is typed."""
    help: StrOrPromise = ""


# In the order shown.
RULE_WORDS = {
    "target": RuleWords(_("Points to win")),
    "hands": RuleWords(
        _("Or a fixed number of hands"), help=_("Leave it empty to play to the target.")
    ),
    "last_trick": RuleWords(_("The last trick"), {1: _("One point"), 0: _("No point")}),
    "thirds": RuleWords(_("Leftover thirds"), {"drop": _("Dropped"), "carry": _("Carried")}),
    "declarations": RuleWords(
        _("Declarations"),
        {
            True: pgettext_lazy("declarations", "Allowed"),
            False: pgettext_lazy("declarations", "Not allowed"),
        },
    ),
    "declare_until": RuleWords(
        _("Declare until"),
        {
            0: _("The first trick is taken"),
            1: _("The second trick is taken"),
            2: _("The third trick is taken"),
            3: _("The fourth trick is taken"),
        },
    ),
    "signals": RuleWords(
        _("Signals"),
        {
            "any": _("By anyone"),
            "leader": _("By the leader"),
            "off": pgettext_lazy("signals", "Not allowed"),
        },
    ),
    "claims": RuleWords(
        _("Claims"),
        {
            "any_time": _("At any time"),
            "on_lead": _("Only on lead"),
            "sure_cards": _("On lead, with sure cards"),
            "off": pgettext_lazy("claims", "Not allowed"),
        },
    ),
    "wrong_claim": RuleWords(
        _("A wrong claim"), {"game": _("Loses the game"), "hand": _("Loses the hand")}
    ),
    "both_over": RuleWords(
        _("If several sides reach the target"),
        {
            "first": _("The first there wins"),
            "higher": _("The higher score wins"),
            "last_trick": _("The last trick wins"),
            "raise": _("The higher score wins; if level, 10 more"),
        },
    ),
    "cappotto": RuleWords(
        _("Cappotto"), {"none": _("Nothing special"), "wins": _("Wins the game")}
    ),
    "odd_card": RuleWords(
        _("With three players, the odd card"),
        {"last_trick": _("Goes with the last trick"), "out": _("Scores for nobody")},
    ),
    "first_lead": RuleWords(
        _("The first lead"),
        {"after_dealer": _("After the dealer"), "four_of_coins": _("Whoever holds the 4 of coins")},
    ),
    "level_deal": RuleWords(
        _("A deal at 60–60"), {"nobody": _("Counts for nobody"), "both": _("Counts for both")}
    ),
    "wins": RuleWords(
        _("Who wins"), {"highest": _("The highest score"), "lowest": _("The lowest score")}
    ),
}


def target_label(rules: HouseRules) -> str:
    if rules.variant.counts_deals:
        return str(_("Deals to win"))
    may_lose_there = rules.lowest_wins or rules.uses("wins")
    return str(_("The game ends at") if may_lose_there else RULE_WORDS["target"].label)


def rule_in_words(rules: HouseRules, name: str) -> tuple[str, str]:
    """Its label, and its value."""
    words, value = RULE_WORDS[name], getattr(rules, name)
    labels = {"target": target_label(rules), "hands": str(_("Hands in a game"))}
    return labels.get(name, str(words.label)), str(words.values[value] if words.values else value)


def rules_in_words(rules: HouseRules) -> list[tuple[str, str]]:
    idle = "target" if rules.hands else "hands"
    return [rule_in_words(rules, name) for name in RULE_WORDS if name != idle and rules.uses(name)]
