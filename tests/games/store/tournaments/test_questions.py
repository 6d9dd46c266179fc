"""A tournament's table answers an open question without a referee, and gains no other power."""

import pytest

from scoring.tournament.objection import Objection
from tests.games.store.tournaments.evening import Evening
from tests.scoring.notation import claim, correct, hand, napoletana, show

pytestmark = pytest.mark.django_db


def test_the_answer_to_who_was_first_is_booked():
    evening = Evening(4)
    match = evening.draw()[0]
    evening.record(match, hand(8, 3), hand(4, 7), hand(4, 7), hand(7, 4))
    evening.record(match, correct({4: hand(7, 4, first=1)}))
    assert evening.fresh(match).winners == (1,)


def test_a_table_may_give_a_claim_the_pile_that_is_asked_for_but_not_change_it():
    evening = Evening(4)
    match = evening.draw()[0]
    evening.record(match, hand(10, 1), hand(8, 3), napoletana(0, "S"), claim(0), show(1, "AS"))
    evening.record(match, correct({4: claim(0, 1, 0)}))
    with pytest.raises(Objection):
        evening.record(match, correct({4: claim(0, 3, 0)}))
