"""A match in sets, stored, and played from the table's phone and the desk."""

from games.store.tournaments import store
from games.words import terms
from scoring.tournament.match_plan import MatchPlan
from tests.games.pages.seating.phones import joined
from tests.scoring.tournament.club import BRISCOLA, TO_21, TO_41

SET = MatchPlan((TO_41, BRISCOLA, TO_21), best_of=True)


def test_the_phone_and_the_desk_go_on_to_the_next_set_when_one_is_won(evening_of):
    evening, organiser = evening_of(2, match=MatchPlan((SET,) * 3, best_of=True))
    [match] = evening.draw()
    phone = joined(evening, match)
    evening.score(match, 41, 30)
    assert "Start: Tressette to 41" in phone.taps("winner", match, leg=2, side=0)
    organiser.score(match, 41, 12, leg=4)
    phone.taps("winner", match, leg=5, side=0)
    end = store.load(evening.id).match(match.id)
    assert (end.winners, terms.score(end)) == ((0,), "2–0")
