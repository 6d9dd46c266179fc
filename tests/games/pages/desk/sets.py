"""A match in sets, and typing its whole result."""

from scoring.rules import EVERY_PRESET
from scoring.tournament.match_plan import Leg, MatchPlan
from tests.games.pages.desk.buttons import button
from tests.scoring.tournament.club import TO_21, TO_41

BRISCOLA = Leg(EVERY_PRESET["briscola"])
IN_SETS = MatchPlan((MatchPlan((TO_41, BRISCOLA, TO_21), best_of=True),) * 3, best_of=True)
TWO_SETS_TO_NONE = {1: (41, 30), 2: 0, 4: (35, 42), 5: 0, 6: (21, 12)}


def fields(games):
    """By leg: a score, or the side that won."""
    typed = {}
    for leg, result in games.items():
        if isinstance(result, int):
            typed[f"leg{leg}-winner"] = result
        else:
            typed |= {f"leg{leg}-side{side}": points for side, points in enumerate(result)}
    return typed


def type_in(desk, match, games, **more):
    address, shown = button(desk.get("match", match.id), do="whole")
    return desk.phone.post(address, shown | fields(games) | more, follow=True)
