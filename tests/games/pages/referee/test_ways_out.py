"""The referee is asked what can change the winner, and can do whatever a page tells him to."""

import pytest
from django.urls import reverse

from games.store.access import keys
from games.store.access.roles import Role
from scoring.questions import open_question
from scoring.tournament.match_plan import MatchPlan
from tests.games.pages.referee.bench import Bench, link, phone, words
from tests.games.store.tournaments.evening import Evening
from tests.scoring import notation as n
from tests.scoring.tournament.club import TO_21

pytestmark = pytest.mark.django_db
AT_19_17 = [n.ruling("points", side=0, points=19), n.ruling("points", side=1, points=17)]
SET_3_8 = "/ruling?hand=1&action=assign&assigned0=3&assigned1=8"
PLUS_3 = {"type": "declared", "side": 0, "points": 3}
ON_A_PLUS_3 = (n.hand(9, 2), n.hand(9, 2), PLUS_3, n.claim(0))


@pytest.mark.parametrize(
    ("both_over", "question", "answer", "winner"),
    [
        ("first", "Who reached 21 first?", "0", 0),
        ("first", "Who reached 21 first?", "unknown", 1),
        ("last_trick", "Who took the last trick?", "0", 0),
    ],
)
def test_card_points_that_take_both_sides_over_need_an_answer(both_over, question, answer, winner):
    bench = Bench(*AT_19_17, both_over=both_over)
    page = bench.page(SET_3_8)
    assert question in words(page)
    assert bench.send(page, own="miscounted").status_code == 422
    bench.send(page, own="miscounted", answer=answer)
    assert n.ending(bench.game) == ([winner], "target", [22, 25])
    assert open_question(bench.game.play) is None


def test_a_ruling_that_is_changed_to_card_points_asks_too():
    bench = Bench(*AT_19_17, n.ruling("forfeit_hand", side=0))
    bench.send(bench.page(SET_3_8.replace("ruling", "3/change")), own="miscounted", answer="0")
    assert n.ending(bench.game) == ([0], "target", [22, 25])


@pytest.mark.parametrize("ending", [n.hand(3, 8), n.ruling("assign", card_points=[3, 8])])
def test_a_question_that_was_left_open_is_answered_on_the_referees_page(ending):
    bench = Bench(*AT_19_17, ending)
    page = bench.send(bench.open("Answer it"), own="asked them", answer="0")
    assert n.ending(bench.game) == ([0], "target", [22, 25])
    assert "has not answered" not in words(page)
    assert ("card points are" in words(page)) == ("card_points" in ending)


def test_a_plain_declaration_is_given_its_cards_so_that_a_shown_ace_refutes_it():
    bench = Bench(*ON_A_PLUS_3)
    page = bench.send(bench.open("Show the cards"), seat=1, cards=["AC"])
    assert "names no cards, so no card can refute it yet" in words(page)
    address = link(page, "Name the declaration's cards")
    assert bench.send(bench.phone.get(address), own="asked").status_code == 422
    page = bench.phone.get(address + "?seat=2&cards=C")
    assert "This turns a claim" in words(page)
    bench.send(page, own="asked", seat=2, cards="C", strike="")
    assert n.ending(bench.game)[:2] == ([1], "wrong_claim")


def test_striking_out_what_alone_proved_a_claim_asks_for_its_pile():
    bench = Bench(*ON_A_PLUS_3)
    page = bench.open("Strike the declaration out")
    assert "its pile must be counted" in words(page)
    bench.send(bench.page("/3/strike?aces=2&others=3"), own="never declared")
    assert n.ending(bench.game) == ([0], "claim", [21, 4])


def test_the_claim_can_be_struck_out_with_it():
    bench = Bench(*ON_A_PLUS_3)
    bench.send(bench.open("Strike the declaration out"), own="never declared", strike="4")
    assert (bench.game.outcome, bench.game.totals) == (None, (18, 4))


def test_a_wrong_claim_that_ended_its_hand_is_struck_out_with_the_hands_card_points():
    tricks = n.trick("3D 4D 5D 6D"), n.trick("3C 4C 5C 6C")
    bench = Bench(tricks[0], n.claim(0), tricks[1], wrong_claim="hand")
    assert "What card points did each side take" in words(bench.open("Strike the claim out"))
    bench.send(bench.page("/2/strike?taken0=7&taken1=4"), own="it was a joke")
    assert [scored.cards for scored in bench.game.hands] == [(21, 12), (0, 1)]


def test_card_points_for_teams_that_are_not_known_lead_to_the_table():
    bench = Bench(preset="chiamatre")
    assert link(bench.page(SET_3_8), "Correct an entry") == f"/games/{bench.id}"


def test_the_pages_of_a_match_name_its_game():
    evening = Evening(match=MatchPlan((TO_21,) * 3))
    match, referee = evening.draw()[0], phone(keys.CLUB, Role.REFEREE)
    evening.record(match, n.hand(11, 0), n.hand(11, 0))
    evening.record(match, n.hand(6, 5), n.protest(0), leg=2)
    evening.record(match, n.protest(1))
    queue = words(referee.get(reverse("referee:queue")))
    assert "Table 1 · Game 1" in queue
    assert "Table 1 · Game 2" in queue
    address = f"/games/{evening.game(match, 2).id}"
    for path in ("referee", "referee/ruling", "referee/ruling?hand=1&action=stands", "referee/1"):
        assert "Game 2" in words(referee.get(f"{address}/{path}"))
    assert "Game 2" in words(referee.get(f"{address}/playout"))
