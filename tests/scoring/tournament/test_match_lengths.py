"""A match's length by round."""

from dataclasses import replace

from scoring.tournament import (
    advice,
    planning,
)
from scoring.tournament.match_plan import Length, MatchPlan
from scoring.tournament.plan import Format
from tests.scoring.tournament.club import BRISCOLA, TO_41, Club
from tests.scoring.tournament.knockouts import seeded


def test_a_length_changes_the_tressette_games_and_lasts_into_later_rounds():
    mixed = MatchPlan((TO_41, BRISCOLA, TO_41), best_of=True)
    plan = Club(Format.KNOCKOUT, 0, mixed, lengths=(Length(2, 3), Length(4, target=51))).now.plan
    assert plan.match_with(8) == mixed
    assert [leg.target for leg in plan.match_with(4).legs] == [51, 0, 51]
    assert plan.match_with(2).parts == (plan.match_with(4),) * 3
    assert advice.outline(plan, 8).minutes > advice.outline(replace(plan, lengths=()), 8).minutes


def test_a_final_that_has_not_begun_takes_a_new_length():
    club = seeded(4)
    club.play()
    club.do(planning.replan, replace(club.now.plan, lengths=(Length(2, target=41),)))
    assert [club.match_of(1, round).plan.leg(1).target for round in (1, 2)] == [21, 41]
