"""Cards shown to the referee after a claim."""

import pytest

from tests.games.pages.referee.bench import CLAIM_ON_21, Bench, words
from tests.scoring.notation import hand, show

pytestmark = pytest.mark.django_db


def test_an_opponents_card_refutes_the_declaration_and_all_that_was_shown_is_drawn():
    bench = Bench(*CLAIM_ON_21)
    bench.send(bench.open("Show the cards"), seat=0, cards=["3C", "2C"])
    page = bench.send(bench.open("Show the cards"), seat=1, cards=["AC"])
    assert bench.game.outcome.winners == (1,)
    finding = words(page).partition("False declaration")[2].partition("Strike the claim")[0]
    for part in ("Bruno showed the ace of cups.", "Shown by Anna", "Shown by Bruno"):
        assert part in finding


def test_a_double_tap_shows_the_cards_once():
    bench = Bench(*CLAIM_ON_21)
    page = bench.open("Show the cards")
    for _ in range(2):
        assert bench.send(page, seat=1, cards=["AC"]).status_code == 200
    assert bench.game.version == len(CLAIM_ON_21) + 1


def test_a_stale_page_says_what_was_entered_and_keeps_the_choice():
    bench = Bench(*CLAIM_ON_21)
    page = bench.open("Show the cards")
    bench.record(show(0, "3C"))
    again = bench.send(page, seat=1, cards=["AC"])
    assert "Anna showed: 3 of cups." in words(again)
    assert 'value="AC" checked' in again.text
    assert bench.game.outcome.winners == (0,)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ({"seat": 1}, "Tap the cards"),
        ({"cards": ["AC"]}, "Choose who shows"),
        ({"seat": 1, "cards": ["3C"]}, "The 3 of cups was shown by Anna."),
        ({"seat": 1, "cards": [rank + suit for rank in "KQJ" for suit in "DCSB"]}, "more cards"),
    ],
)
def test_cards_that_cannot_be_shown_are_refused_with_the_cause(typed, complaint):
    bench = Bench(*CLAIM_ON_21, show(0, "3C"))
    page = bench.send(bench.open("Show the cards"), **typed)
    assert (page.status_code, complaint in words(page)) == (422, True)


def test_the_referee_is_told_of_a_question_that_the_table_has_left_open():
    bench = Bench(hand(8, 3), hand(4, 7), hand(4, 7), hand(7, 4))
    assert "The table has not answered: Who reached 21 first?" in words(bench.page())


def test_without_a_claim_there_is_nothing_to_show():
    bench = Bench(hand(6, 5))
    assert "No claim is waiting" in words(bench.phone.get(f"{bench.url}/show", follow=True))
