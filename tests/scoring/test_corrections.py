"""Corrections and rulings."""

import pytest

from tests.scoring.notation import (
    REDEAL,
    TIME,
    claim,
    correct,
    dealer,
    ending,
    hand,
    insert,
    napoletana,
    play,
    protest,
    refusal,
    ruling,
    then,
    trick,
)

WON = (hand(11, 0), hand(10, 1))


def test_striking_the_last_hand_reopens_the_game_and_it_can_be_brought_back():
    game = play(*WON, correct({2: None}))
    assert (game.status, game.totals, game.version) == ("playing", (11, 0), 3)
    assert ending(then(game, correct({2: hand(10, 1)}))) == ([0], "target", [21, 1])


def test_hands_after_a_new_end_stay_uncounted_and_count_again_if_it_reopens():
    game = play(hand(11, 0), hand(9, 2), hand(0, 11), correct({2: hand(10, 1)}))
    assert (len(game.hands), len(game.uncounted), game.totals) == (2, 1, (21, 1))
    assert then(game, ruling("points", side=0, points=-2)).totals == (19, 12)


def test_an_inserted_entry_is_corrected_under_its_corrections_number():
    game = play(hand(5, 6), insert(1, napoletana(0, "C")), correct({2: napoletana(1, "C")}))
    assert game.totals == (5, 9)
    assert refusal(game, correct({3: None})).code == "invalid"
    assert refusal(game, correct({4: None})).code == "invalid"


@pytest.mark.parametrize(
    ("entries", "correction"),
    [
        ([trick("3S 4S 5S 6S"), trick("2S 7S JS QS")], correct({1: trick("3S 2S 5S 6S")})),
        ([trick("3S 4S 5S 6S"), napoletana(0, "D")], insert(1, trick("3B 4B 5B 6B"))),
        ([napoletana(0, "D"), hand(5, 6), hand(6, 5)], correct({2: None})),
        ([napoletana(0, "D"), hand(5, 6)], insert(2, hand(6, 5))),
        ([napoletana(0, "D"), REDEAL, hand(5, 6)], correct({2: None})),
        ([hand(5, 6), trick("3S 4S 5S 6S")], insert(1, hand(6, 5))),
        ([hand(5, 6), hand(6, 5), ruling("stands", hand=1)], correct({1: None})),
        ([hand(5, 6), protest(0), hand(6, 5)], correct({1: None})),
        ([hand(5, 6), protest(0), hand(6, 5)], correct({1: None, 3: hand(7, 4)})),
        ([hand(5, 6), ruling("forfeit_hand", side=1), hand(6, 5)], correct({1: None})),
        ([hand(5, 6), hand(6, 5)], insert(1, ruling("points", side=0, points=1, hand=2))),
    ],
)
def test_a_correction_may_not_break_or_move_what_it_does_not_touch(entries, correction):
    assert refusal(play(*entries), correction).code == "correction_conflict"


def test_a_hand_is_removed_together_with_its_ruling():
    game = play(hand(5, 6), hand(9, 2), ruling("points", side=0, points=2, hand=1))
    assert then(game, correct({1: None, 3: None})).totals == (9, 2)


def test_a_correction_may_change_the_dealer_by_saying_so():
    game = play(trick("3S AS 5S 6S"), insert(1, dealer(2)))
    assert (game.totals, game.play.hand.leader) == ((0, 1), 3)


def test_the_last_hand_can_be_undone_after_time_is_called():
    game = play(napoletana(0, "D"), hand(5, 6), TIME, correct({2: None}))
    assert ending(then(game, hand(6, 5))) == ([0], "time", [9, 5])


def test_a_correction_turns_a_claim_that_the_count_no_longer_proves():
    game = play(hand(11, 0), hand(7, 4), napoletana(0, "D"), claim(0), correct({2: hand(4, 7)}))
    assert ending(game) == ([1], "wrong_claim", [18, 7])


def test_a_ruling_follows_its_hand_when_one_is_inserted_before_it():
    game = play(hand(9, 2), ruling("forfeit_hand", side=0), insert(1, hand(6, 5)))
    assert [scored.cards for scored in game.hands] == [(18, 15), (0, 33)]


def test_a_corrected_ruling_keeps_its_hand():
    game = play(hand(9, 2), hand(6, 5), ruling("forfeit_hand", side=0, hand=1), correct({3: None}))
    assert then(game, correct({3: ruling("forfeit_hand", side=1)})).totals == (17, 5)


def test_a_forfeit_voids_the_offenders_declarations_and_any_claim():
    game = play(napoletana(0, "D"), napoletana(1, "S"), claim(1, 0, 0))
    game = then(game, ruling("forfeit_hand", side=0))
    assert (game.status, game.totals, game.hands[0].verdict) == ("playing", (0, 14), None)


def test_in_ciapano_a_forfeit_costs_the_offender_eleven():
    assert play(ruling("forfeit_hand", side=2), preset="ciapano").totals == (0, 0, 11, 0)


def test_ruled_points_outlast_a_redeal_and_the_same_seat_deals_again():
    game = play(*WON, ruling("points", side=1, points=2), ruling("redeal"))
    assert (game.status, game.totals, game.play.hand.dealer) == ("playing", (11, 2), 0)


def test_a_table_cannot_escape_a_protest_by_dealing_again():
    assert [finding.open for finding in play(protest(1), REDEAL).findings] == [True]


def test_a_ruling_closes_only_the_findings_of_its_own_hand():
    game = play(*WON, protest(1, hand=1), protest(3), ruling("stands"))
    assert (game.status, [finding.open for finding in game.findings]) == ("review", [True, False])


def test_a_ruling_names_a_hand_on_the_scorecard_or_the_one_about_to_be_played():
    assert play(hand(5, 6), ruling("points", side=0, points=1, hand=2)).hands[1].ruled == (3, 0)
    assert refusal(play(hand(5, 6)), ruling("stands", hand=3)).code == "invalid"
    assert refusal(play(*WON), ruling("stands", hand=3)).code == "invalid"


def test_an_award_decides_the_game_until_it_is_struck_out():
    game = play(*WON, ruling("award", side=1))
    assert ending(game) == ([1], "ruling", [21, 1])
    assert ending(then(game, correct({3: None}))) == ([0], "target", [21, 1])
