"""Tricks, totals, declarations and the deal."""

import random

import pytest

from scoring.cards import CARDS
from scoring.totals import possible_sums
from tests.scoring.dealing import Deal
from tests.scoring.notation import (
    REDEAL,
    dealer,
    four,
    hand,
    napoletana,
    play,
    refusal,
    show,
    then,
    three,
    trick,
)


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("AS 2S KS 4S", 1), ("4B 3D 3C 3S", 0), ("7C JC 6C 5C", 1), ("KD QD AD 3D", 3)],
)
def test_the_highest_card_of_the_suit_led_takes_the_trick_and_leads(cards, winner):
    assert play(trick(cards)).play.hand.leader == winner


def test_an_open_hand_counts_whole_points_and_remembers_its_thirds():
    game = play(trick("3S AS KS 4S"))
    assert (game.totals, game.total_thirds) == ((1, 0), (5, 0))


@pytest.mark.parametrize(
    ("table", "sums"),
    [
        ({}, [11]),
        ({"seats": 3}, [10, 11]),
        ({"seats": 5}, [9, 10, 11]),
        ({"last_trick": 0}, [10]),
        ({"seats": 3, "odd_card": "out"}, [9, 10, 11]),
        ({"preset": "exact"}, [32]),
        ({"seats": 3, "thirds": "carry", "odd_card": "out"}, [32, 34, 35]),
        ({"seats": 5, "preset": "ciapano"}, [11]),
    ],
)
def test_what_a_hand_adds_up_to_follows_from_the_table(table, sums):
    assert possible_sums(play(**table).table) == sums


@pytest.mark.parametrize("entry", [hand(6, 6), hand(1, 10), hand(2, 9, last_trick=0)])
def test_totals_that_cannot_follow_the_tricks_are_refused(entry):
    assert refusal(play(trick("3B AB 2B KB")), entry).code == "impossible_total"


def test_odd_thirds_in_other_piles_cannot_make_up_a_total():
    game = play(trick("3B KB 4B"), trick("4C 3C KC"), trick("4D 3D KD"), seats=3)
    assert refusal(game, hand(11, 0, 0)).code == "impossible_total"
    assert then(game, hand(10, 0, 0)).totals == (10, 0, 0)


def test_the_odd_card_goes_with_the_last_trick_unless_it_is_out():
    deal = next(
        deal
        for seed in range(200)
        if (deal := Deal(random.Random(seed), seats=3)).stock[0].rank == "A"
    )
    tricks = list(deal.entries(declarations=False))
    kept, out = (play(*tricks, seats=3, odd_card=rule).hands[0] for rule in ("last_trick", "out"))
    assert kept.thirds[deal.leader] - out.thirds[deal.leader] == 3
    assert (sum(kept.thirds), sum(out.thirds)) == (35, 32)


def test_a_card_cannot_be_played_twice_or_by_another_than_showed_it():
    game = play(trick("3S AS KS 4S"), show(2, "7D"))
    assert refusal(game, trick("2S AS 5S 6S")).facts == {"card": CARDS["AS"], "trick": 1}
    assert refusal(game, trick("4D 7D 5D 6D")).code == "card_elsewhere"


def test_a_player_who_has_shown_his_whole_hand_plays_from_it():
    game = play(show(0, "3D 2D AD KD QD JD 7D 6D"), seats=5)
    assert refusal(game, trick("4D 4C 5C 6C 7C")).code == "card_elsewhere"


def test_declarations_count_at_once_and_close_with_the_second_trick():
    game = play(trick("4S 5S 6S 7S"), napoletana(3, "B"), four(3, "A"))
    assert game.totals == (0, 7)
    assert refusal(game, three(3, "A")).code == "duplicate_declaration"
    assert refusal(then(game, trick("4D 5D 6D 7D")), three(0, "2")).code == "declaration_too_late"


def test_the_deal_passes_on_from_whoever_dealt_but_not_after_a_redeal():
    game = play(dealer(1), napoletana(0, "S"), REDEAL, hand(5, 6), hand(5, 6))
    assert [scored.hand.dealer for scored in game.hands] == [1, 2]
    assert game.totals == (10, 12)


@pytest.mark.parametrize("entry", [REDEAL, dealer(0)])
def test_a_trick_fixes_the_deal(entry):
    assert refusal(play(trick("4S 5S 6S 7S")), entry).code == "too_late"


def test_in_ciapano_the_last_trick_takes_what_the_others_drop():
    deal = Deal(random.Random(4), signalling=0)
    scored = play(*deal.entries(declarations=False), preset="ciapano").hands[0]
    others = [side for side in range(4) if side != deal.leader]
    assert [scored.cards[side] for side in others] == [scored.thirds[s] // 3 * 3 for s in others]
    assert sum(scored.cards) == 33
