"""The house rules in force, and how to count under them, for a reader who has only the paper."""

from django.utils.translation import gettext as _

from games.words.house_rules import RULE_WORDS, rule_in_words
from scoring.rules import HouseRules


def in_force(rules: HouseRules, seats: int) -> list[tuple[str, str]]:
    """Each rule's label and value, without those that cannot apply at this table."""
    idle = _idle(rules, seats)
    names = [name for name in RULE_WORDS if rules.uses(name) and name not in idle]
    return [rule_in_words(rules, name) for name in names]


def how_to_count(rules: HouseRules) -> list[str]:
    if rules.variant.counts_deals:
        return [_("A deal has 120 points, and the side with more wins it. The score is deals won.")]
    if rules.variant.takes_any_totals:
        return [_("Each hand's points are added as they were entered.")]
    sentences = [_("An ace is worth 1. A 3, a 2, a king, a knight and a jack are worth ⅓ each.")]
    if rules.variant.turns_cappotto_over:
        sentences += [
            _("Whoever takes the last trick scores the rest of 11; the others drop their thirds."),
            _("Whoever takes all 11 scores 0, and each of the others 11."),
            _("The lowest score wins."),
        ]
    if rules.variant.has_partners:
        sentences.append(_("Each player scores the cards and declarations of that hand's team."))
    if rules.variant.has_trumps:
        sentences.append(_("The highest trump takes the trick."))
    if rules.declarations and rules.variant.has_trumps:
        sentences.append(_("The napoletana of trumps scores 3, for the player who named them."))
    elif rules.declarations:
        sentences.append(_("A napoletana or three of a kind scores 3, and four of a kind 4."))
    return sentences


def _idle(rules: HouseRules, seats: int) -> set[str]:
    idle = {"target" if rules.hands else "hands"}
    if rules.first_lead == "after_dealer":
        idle.add("first_lead")
    if seats != 3:
        idle.add("odd_card")
    if not rules.declarations:
        idle.add("declare_until")
    if not rules.allows_claims:
        idle.add("wrong_claim")
    if rules.hands:
        idle |= {"claims", "both_over"}
    if rules.variant.turns_cappotto_over and rules.cappotto == "none":
        idle.add("cappotto")  # "nothing special" would deny what `how_to_count` says of it
    return idle
