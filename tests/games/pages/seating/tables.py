"""A match with phones at its table."""

from scoring.tournament.match_plan import MatchPlan
from tests.games.pages.seating.phones import joined
from tests.games.store.tournaments.evening import Evening
from tests.scoring.tournament.club import BRISCOLA, TO_21, TO_41

MIXED = MatchPlan((TO_41, BRISCOLA, TO_21), best_of=True)


def at_table(**options):
    evening = Evening(4, **options)
    match, _other = evening.draw()
    return evening, match, joined(evening, match)
