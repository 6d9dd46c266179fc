"""The target, ties, time, paper results and claims."""

import pytest

from tests.scoring.notation import (
    REDEAL,
    TIME,
    claim,
    correct,
    ending,
    hand,
    napoletana,
    play,
    protest,
    refusal,
    result,
    ruling,
    show,
    then,
    trick,
)

AT_16_17 = (hand(8, 3), hand(4, 7), hand(4, 7))


def test_passing_the_target_ends_the_game_only_when_the_hand_does():
    game = play(*AT_16_17, napoletana(1, "S"), trick("4D AD 3D 5D"))
    assert (game.totals, game.status) == ((16, 21), "playing")
    assert ending(then(game, hand(9, 2))) == ([1], "target", [25, 22])
    assert refusal(then(game, hand(9, 2)), hand(5, 6)).code == "game_over"


@pytest.mark.parametrize(
    ("rule", "last", "winner"),
    [
        ("first", hand(7, 4), 0),
        ("first", hand(7, 4, first=1), 1),
        ("higher", hand(7, 4, first=1), 0),
        ("last_trick", hand(7, 4, last_trick=1), 1),
        ("last_trick", hand(7, 4), 0),
    ],
)
def test_the_house_rule_decides_when_both_are_over(rule, last, winner):
    assert play(*AT_16_17, last, both_over=rule).outcome.winners == (winner,)


def test_only_the_sides_that_were_level_can_win_the_extra_hand():
    game = play(hand(5, 5, 1), seats=3, target=5)
    assert refusal(game, claim(0)).code == "claims_off"
    assert ending(then(game, hand(0, 1, 10))) == ([1], "target", [5, 6, 11])


def test_time_makes_the_hand_in_play_the_last_even_if_dealt_again():
    assert ending(play(hand(9, 2), TIME, REDEAL, hand(2, 9))) == ([0, 1], "time", [11, 11])


def test_a_fixed_number_of_hands_ignores_the_target():
    game = play(hand(11, 0), hand(11, 0), hands=3)
    assert refusal(game, claim(0)).code == "claims_off"
    assert ending(then(game, hand(1, 10))) == ([0], "hands", [23, 10])


def test_a_cappotto_wins_only_if_made_in_play():
    assert ending(play(hand(0, 11), cappotto="wins")) == ([1], "cappotto", [0, 11])
    assert play(ruling("forfeit_hand", side=0), cappotto="wins").status == "playing"


def test_a_result_replaces_the_count_and_takes_later_points():
    game = play(hand(10, 1), hand(10, 1), result(20, 22), ruling("points", side=0, points=3))
    assert ending(game) == ([0], "result", [23, 22])
    assert refusal(game, ruling("redeal")).code == "too_late"


def test_ciapano_is_won_by_the_lowest_and_a_cappotto_turns_the_points():
    game = play(hand(11, 0, 0), hand(1, 6, 4), seats=3, preset="ciapano", target=15)
    assert ending(game) == ([0], "target", [1, 17, 15])


@pytest.mark.parametrize(
    ("others", "outcome"), [(3, ([1], "claim", [16, 21])), (2, ([0], "wrong_claim", [16, 20]))]
)
def test_a_third_decides_a_claim(others, outcome):
    assert ending(play(*AT_16_17, claim(3, 3, others))) == outcome


def test_a_claim_with_nothing_to_count_asks_for_the_pile():
    assert refusal(play(*AT_16_17), claim(1)).code == "pile_needed"


@pytest.mark.parametrize("entry", [claim(0, 0, 5), claim(1, 4, 0), claim(1, 0, 19)])
def test_a_pile_must_fit_the_recorded_tricks(entry):
    assert refusal(play(trick("3B AB KB 4B")), entry).code == "impossible_pile"


def test_on_lead_claims_need_the_lead_unless_a_pile_is_counted():
    game = play(trick("3B AB KB 4B"), claims="on_lead")
    assert refusal(game, claim(1)).code == "not_on_lead"
    assert then(game, claim(1, 0, 0)).outcome.reason == "wrong_claim"


def test_a_wrong_claim_may_cost_only_the_hand():
    game = play(napoletana(0, "D"), claim(0, 1, 1), hand(5, 6), wrong_claim="hand")
    assert (game.status, game.totals) == ("playing", (5, 17))


def test_cards_shown_after_a_claim_can_turn_it():
    game = play(*AT_16_17, napoletana(1, "S"), claim(1, 1, 0))
    assert [each.entry for each in game.hands[-1].verdict.unverified] == [4]
    turned = then(game, show(0, "2S"))
    assert (turned.status, *ending(turned)) == ("review", [0], "wrong_claim", [16, 18])


def test_points_ruled_in_an_earlier_hand_turn_a_claim_but_not_those_in_its_own():
    game = play(*AT_16_17, claim(1, 4, 0))
    assert then(game, ruling("points", side=1, points=-1)).outcome.reason == "claim"
    assert then(game, ruling("points", side=1, points=-1, hand=2)).outcome.reason == "wrong_claim"


def test_a_result_holds_even_if_a_correction_makes_the_count_end_sooner():
    game = play(hand(11, 0), hand(9, 2), result(20, 25), correct({2: hand(10, 1)}))
    assert ending(game) == ([1], "result", [20, 25])


def test_a_result_does_not_bury_a_protest_about_the_hand_that_was_to_be_played():
    game = play(hand(6, 5), protest(1, hand=2), result(21, 10))
    assert (game.status, then(game, ruling("stands", hand=2)).status) == ("review", "finished")


def test_cards_may_be_shown_when_a_wrong_claims_forfeit_ends_the_game():
    game = play(hand(3, 8), napoletana(1, "D"), claim(0, 0, 0), wrong_claim="hand")
    assert (game.status, then(game, show(0, "AD")).status) == ("finished", "playing")


def test_ruled_points_keep_a_side_first_though_it_forfeits_the_hand():
    game = play(*AT_16_17, ruling("points", side=0, points=5, hand=4))
    assert ending(then(game, ruling("forfeit_hand", side=0))) == ([0], "target", [21, 28])
