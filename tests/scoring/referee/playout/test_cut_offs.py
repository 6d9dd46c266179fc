"""Each cut-off saves work where its reason holds, and stays out where it does not."""

import random

import pytest

from scoring.referee.playout.budget import Budget
from scoring.referee.playout.layout import Suit
from scoring.referee.playout.search import Search
from tests.scoring.referee.playout.plain import minimax, position, random_position

TANGLED = "3D 5D AC 7S | 2D 7D 3C AS | AD 2C 6S JS | QD KC 5C 3S"


def search_of(start, nodes=None):
    return Search(start.terms, 0, Budget(nodes), room=10_000)


def is_exact(start):
    sure = minimax(start, 0)
    return search_of(start).reaches(start, sure) and not search_of(start).reaches(start, sure + 1)


def follows(pattern, above=0, winning=True, later=1, can_be_trumped=False):
    """The places of the cards that seat 0 tries, in a game of two pairs."""
    layout = Suit(0, (True, False, True, False), can_be_trumped)[pattern]
    moves, *_ = layout.find_follows(0, above, winning, later)
    return sorted(move.place for move in moves)


def test_one_good_card_ends_the_choice():
    """Whichever suit seat 0 leads, his partner wins it and cashes the rest."""
    start = position("4D 4C 4S | 5D 5C 5S | 7D 7C 7S | 6D 6C 6S")
    search = search_of(start)
    assert search.reaches(start, 3)
    assert len(search.table) == 1 + 1


def test_one_good_card_is_sought_among_all():
    start = position("4D 4C 4S | 5D 5C 5S")
    search = search_of(start)
    assert not search.reaches(start, 1)
    assert len(search.table) == 1 + 3


@pytest.mark.parametrize(
    ("sides", "need", "answer"), [([[0], [1]], 4, True), ([[1], [0]], 6, False)]
)
def test_enough_or_too_few_needs_no_further_trick(sides, need, answer):
    start = position("3D 4C 2S | 3C 4S", leader=1, trick="AD", sides=sides)
    search = search_of(start)
    assert start.thirds_left == 9
    assert search.reaches(start, need) is answer
    assert not search.table


def test_already_proved_bounds_answer_with_no_search():
    start = position(TANGLED)
    search, sure = search_of(start), minimax(start, 0)
    assert search.reaches(start, sure)
    assert not search.reaches(start, sure + 1)
    search.budget.nodes = search.budget.spent
    assert [need for need in range(30) if search.reaches(start, need)] == list(range(sure + 1))


def test_already_proved_bounds_hold_for_one_leader_only():
    first, second = position("3D | 3C"), position("3D | 3C", leader=1)
    search = search_of(first)
    assert (search.reaches(first, 1), search.reaches(second, 1)) == (True, False)


def test_same_pattern_is_searched_once():
    start, alike = position("KD 4C | 3D 6C"), position("JD 5C | QD 7C")
    search = search_of(start)
    assert not search.reaches(start, 1)
    assert search.budget.spent == 1
    assert not search.reaches(alike, 1)
    assert search.budget.spent == 1


def test_same_pattern_tells_values_apart():
    king, ace = position("3D 4C | KD 6C"), position("3D 4C | AD 6C")
    search = search_of(king)
    assert (search.reaches(king, 6), search.reaches(ace, 6)) == (False, True)


def test_touching_cards_are_tried_once_for_each_value():
    assert follows(((1, 1), (0, 1), (0, 3), (0, 1), (0, 0), (0, 0)), above=6) == [2, 3, 5]


def test_touching_cards_are_parted_by_another_hand_and_by_the_tricks_best_card():
    assert follows(((0, 1), (1, 1), (0, 1))) == [0, 2]
    assert follows(((0, 1), (0, 1)), above=1) == [0, 1]


def test_settled_trick_gets_the_dearest_from_its_takers_and_the_cheapest_from_the_others():
    ace_king_seven = ((0, 3), (0, 1), (0, 0))
    assert follows(ace_king_seven, winning=True) == [0]
    assert follows(ace_king_seven, winning=False) == [2]
    assert follows(ace_king_seven, above=3, winning=False) == [0]


def test_settled_trick_is_not_one_that_a_later_seat_may_beat_or_trump():
    assert follows(((1, 1), (0, 3), (0, 0)), above=1) == [1, 2]
    assert follows(((2, 1), (0, 3), (0, 0)), above=1, winning=False, later=2) == [1, 2]
    assert follows(((0, 3), (0, 0)), can_be_trumped=True) == [0, 1]
    assert follows(((0, 3), (0, 0)), can_be_trumped=True, later=0) == [0]
    assert follows(((0, 3), (0, 0), (1, 0)), can_be_trumped=True) == [0]


@pytest.mark.parametrize(
    ("hands", "sure"),
    [
        pytest.param("3D 2D 4D | AD 5D AC", 11, id="every trick, once the suit is drawn"),
        pytest.param("3D 4C 5C | AD KD 3C", 2, id="an opponent follows with his cheapest"),
        pytest.param("3D 4C | 4D 3C | AD 5D | 6D 2C", 4, id="a partner follows with his dearest"),
    ],
)
def test_top_winners_are_counted_with_no_search(hands, sure):
    start = position(hands)
    assert search_of(start, nodes=0).reaches(start, sure)
    assert is_exact(start)


def test_top_winners_are_not_counted_where_another_seat_may_trump():
    start = position("3D 2D | 4C 5C", trump="C")
    assert not search_of(start).reaches(start, 1)


def test_top_winners_never_promise_more_than_minimax():
    rng, promised = random.Random(1), 0
    for _ in range(300):
        start = random_position(rng, rng.randint(2, 4), 3)
        if not start.trick:
            search = search_of(start)
            search.reaches(start, 1)
            for bounds in list(search.table.values())[:1]:
                assert bounds.least <= minimax(start, 0) <= bounds.most
                promised += bounds.least > 1
    assert promised > 10
