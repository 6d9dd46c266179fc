"""A claim keeps its evidence, time outlasts a redeal, and the best of the others is the best."""

import pytest

from scoring.game import Game
from scoring.parsing import read_entry
from tests.scoring.notation import (
    TIME,
    claim,
    correct,
    ending,
    hand,
    napoletana,
    play,
    refusal,
    ruling,
    show,
    then,
    trick,
)
from tests.scoring.strategies import state

BY_A_TRICK = (hand(10, 1), hand(10, 1), trick("3C AC 5C 6C"), claim(0))
BY_A_DECLARATION = (hand(10, 1), hand(8, 3), napoletana(0, "S"), claim(0))
BY_A_RULING = (hand(10, 1), hand(8, 3), ruling("points", side=0, points=3, hand=3), claim(0))


@pytest.mark.parametrize("entries", [BY_A_TRICK, BY_A_DECLARATION, BY_A_RULING])
def test_what_proved_a_claim_is_struck_out_only_if_the_claim_gets_a_pile(entries):
    game = play(*entries)
    assert refusal(game, correct({3: None})).code == "pile_needed"
    assert then(game, correct({3: None, 4: claim(0, 3, 0)})).outcome.reason == "claim"
    assert then(game, correct({3: None, 4: None})).status == "playing"


def test_an_entry_that_only_an_earlier_release_accepted_blocks_no_correction():
    table = play().table
    stored = (read_entry(each, table) for each in (*BY_A_TRICK, correct({3: None})))
    game = Game.start(table).replay(stored)
    assert then(game, correct({3: napoletana(1, "S")})).totals == (20, 5)


@pytest.mark.parametrize(
    "entries",
    [
        [hand(2, 9), TIME, ruling("redeal")],
        [TIME, hand(2, 9), ruling("redeal")],
        [hand(2, 9), TIME, ruling("redeal"), hand(3, 8), ruling("redeal")],
        [hand(2, 9), TIME, ruling("stands"), correct({3: ruling("redeal")})],
        [ruling("forfeit_hand", side=0), TIME, ruling("redeal")],
    ],
)
def test_a_hand_dealt_again_after_time_is_the_last(entries):
    assert ending(play(*entries, hand(6, 5))) == ([0], "time", [6, 5])


def test_withdrawing_a_redeal_gives_back_the_hand_that_time_was_called_in():
    game = play(hand(2, 9), TIME, ruling("redeal"), correct({3: None}), hand(6, 5))
    assert ending(game) == ([1], "time", [8, 14])


@pytest.mark.parametrize(
    ("side", "points", "winners"), [(1, -3, [0]), (0, 3, [0]), (0, 2, [0, 1]), (2, 30, [1])]
)
def test_points_ruled_after_a_wrong_claim_count_among_the_others(side, points, winners):
    game = play(hand(4, 6, 1), claim(2, 0, 2), ruling("points", side=side, points=points), seats=3)
    assert ending(game)[:2] == (winners, "wrong_claim")


def test_a_false_declaration_names_the_card_that_the_declarer_could_not_show():
    game = play(*BY_A_DECLARATION, show(0, "3S 2S 4D 5D 6D"), show(0, "7D JD QD KD AD"))
    (finding,) = state(game)["findings"]
    assert "Missing from what Anna played or showed: ace of swords." in finding["text"]
    assert finding["at_issue"] == ["AS"]


def test_a_false_declaration_carries_all_that_was_shown():
    (finding,) = state(play(*BY_A_DECLARATION, show(0, "3S 2S"), show(1, "AS")))["findings"]
    assert "Bruno showed the ace of swords." in finding["text"]
    assert finding["shown"] == [{"seat": 0, "cards": ["3S", "2S"]}, {"seat": 1, "cards": ["AS"]}]
