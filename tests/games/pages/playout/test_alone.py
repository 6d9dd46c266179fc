"""Play it out, with no game."""

import pytest

from games.words.playouts import sure_text
from tests.games.pages.playout.hands import LAST_TWO, NAMED, query
from tests.games.pages.referee.bench import words

pytestmark = pytest.mark.django_db


def said(client, position=LAST_TWO, **more):
    return words(client.get("/playout" + query(position | NAMED, **more)))


def test_a_stranger_is_told_what_each_side_is_sure_of_and_shown_the_play(client):
    text = said(client)
    assert "Anna and Carla are sure of 2⅓ more. Bruno and Dario are sure of 1⅓ more." in text
    assert "Bruno takes 1⅓" in text
    assert "Carla takes 2⅓" in text


def test_one_pile_and_the_score_tell_what_both_sides_reach(client):
    text = said(client, before0=15, before1=4, aces0=2, others0=7)
    assert "Anna and Carla are sure of 2⅓ more, so they reach 21." in text
    assert "Bruno and Dario are sure of 1⅓ more, so they reach 9." in text


def test_a_doubter_sees_the_answer_to_another_card(client):
    assert "tried=3D" in client.get("/playout" + query(LAST_TWO)).text
    text = said(client, tried="3D")
    assert "Anna plays the 3 of coins: Bruno and Dario are sure of 2 more." in text
    assert "With the best play: Anna and Carla 2⅓" in text


def test_a_trump_takes_the_trick(client):
    assert "Bruno and Dario cannot count on any more points." in said(client, trump="C")


@pytest.mark.parametrize(
    ("in_hand", "before", "ending"),
    [(0, 0, "."), (6, None, ", and have 2 in this hand."), (6, 21, ", and stay on 9.")],
)
def test_a_side_that_is_sure_of_nothing_is_told_what_it_has(in_hand, before, ending):
    text = sure_text("Bruno and Dario", 2, 0, in_hand, before)
    assert text == "Bruno and Dario cannot count on any more points" + ending


def test_three_piles_tell_the_odd_card(client):
    last = {"seats": 3, "held0": "3D", "held1": "4D", "held2": "5D", "leader": 0}
    assert "The odd card is not counted" in said(client, last)
    piles = {"aces0": 1, "aces1": 1, "aces2": 1, "others2": 19}
    assert "Anna is sure of 2⅓ more, which makes 3 in this hand." in said(client, last | piles)


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ({"held1": "3D5C"}, "The 3 of coins is given twice."),
        ({"held1": "2D"}, "The players hold 2, 1, 2, 2 cards."),
        ({"held1": "2D5"}, "Those cards could not be read."),
        ({"leader": ""}, "Choose who leads."),
        ({"trick": "4B5B6B7B"}, "The trick on the table is whole."),
        ({"held0": "4D", "held1": "2D", "trick": "3D5C"}, "does not follow suit"),
        ({"aces0": 3}, "which leave 2 aces and 18 other cards for all the piles"),
        ({"aces0": 1, "aces1": 1}, "The piles do not fit these cards"),
        ({"tried": "3D5C"}, "Bruno cannot play the 5 of cups there."),
        ({"before0": "x"}, "Enter a whole number."),
    ],
)
def test_an_impossible_position_gets_its_cause_and_keeps_its_cards(client, slip, cause):
    page = client.get("/playout" + query(LAST_TWO | NAMED | slip))
    assert page.status_code == 422
    assert cause in words(page)
    assert 'value="AD7D"' in page.text


def test_names_stay_text(client):
    assert "<i>" not in client.get("/playout" + query(LAST_TWO, name0="<i>Anna")).text
