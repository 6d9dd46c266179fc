"""The usual shapes of a match, each built from one set of house rules."""

from dataclasses import replace

from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from scoring.rules import HouseRules, read_rules
from scoring.tournament.match_plan import Leg, MatchPlan

BRISCOLA = Leg(read_rules("briscola"))


class Shape(TextChoices):
    KEPT = "kept", _("As it is")
    ONE = "one", _("One game")
    TWO = "two", _("Two games")
    BEST_OF_THREE = "best_of_three", _("Best of three")
    WITH_BRISCOLA = "with_briscola", _("To 41, then briscola, then to 51 if level")
    OTHER = "other", _("Other games, or sets: list them on the next page")


USUAL = (Shape.ONE, Shape.TWO, Shape.BEST_OF_THREE, Shape.WITH_BRISCOLA)


def build(shape: Shape, rules: HouseRules) -> MatchPlan:
    game = Leg(rules)
    match shape:
        case Shape.TWO:
            return MatchPlan((game, game))
        case Shape.BEST_OF_THREE:
            return MatchPlan((game, game, game), best_of=True)
        case Shape.WITH_BRISCOLA:
            first, last = (Leg(replace(rules, target=target, hands=None)) for target in (41, 51))
            return MatchPlan((first, BRISCOLA, last), best_of=True)
    return MatchPlan((game,))


def rules_of(match: MatchPlan) -> HouseRules:
    return next((leg.rules for leg in match.legs if leg.rules), HouseRules())


def shape_of(match: MatchPlan) -> Shape:
    return next((shape for shape in USUAL if build(shape, rules_of(match)) == match), Shape.KEPT)
