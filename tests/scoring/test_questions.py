"""The table is asked what can change the winner, and nothing else."""

import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.refusal import Refusal
from tests.scoring.notation import (
    claim,
    correct,
    ending,
    hand,
    napoletana,
    play,
    refusal,
    result,
    ruling,
    show,
    then,
    trick,
)
from tests.scoring.strategies import any_entry, state

AT_16_17 = (hand(8, 3), hand(4, 7), hand(4, 7))
AT_17_3_2 = (hand(9, 1, 1), hand(8, 2, 1))


def asked(game):
    question = state(game)["question"]
    return question and (question["kind"], question["entry"], question["sides"])


def answering(game, **answer):
    question = state(game)["question"]
    return correct({question["entry"]: question["so_far"] | answer})


def piles(**by_side):
    return [
        {"side": int(name[-1]), "aces": aces, "others": others}
        for name, (aces, others) in by_side.items()
    ]


@pytest.mark.parametrize("rule", ["first", "last_trick"])
def test_totals_that_take_both_sides_over_leave_a_question_until_it_is_answered(rule):
    game = play(*AT_16_17, hand(7, 4), both_over=rule)
    assert asked(game) == (rule, 4, [0, 1])
    told, unknown = (
        then(game, answering(game, **each)) for each in ({rule: 1}, {"cannot_say": True})
    )
    assert (asked(told), told.outcome.winners) == (None, (1,))
    assert (asked(unknown), unknown.outcome.winners) == (None, (0,))


def test_a_correction_of_an_earlier_hand_opens_the_question():
    game = play(hand(6, 5), hand(4, 7), hand(4, 7), hand(6, 5))
    assert asked(game) is None
    assert asked(then(game, correct({1: hand(8, 3)}))) == ("first", 4, [0, 1])


def test_level_sides_are_asked_about_the_hand_that_took_them_over_and_no_later_one():
    level = (hand(8, 3), hand(4, 7), hand(4, 7))
    assert asked(play(*level, hand(6, 5))) == ("first", 4, [0, 1])
    assert asked(play(*level, hand(6, 5, cannot_say=True), hand(6, 5))) is None


@pytest.mark.parametrize(
    ("entries", "rules"),
    [
        ([hand(9, 2)], {}),
        ([hand(7, 4)], {"both_over": "higher"}),
        ([hand(7, 4)], {"hands": 4}),
        ([napoletana(1, "S"), trick("4D AD 3D 5D"), hand(9, 2)], {}),
        ([hand(7, 4), ruling("award", side=1)], {}),
        ([hand(6, 5), result(22, 23)], {}),
        ([claim(0, 0, 1)], {}),
    ],
)
def test_nothing_is_asked_where_no_answer_could_matter(entries, rules):
    assert asked(play(*AT_16_17, *entries, **rules)) is None


def test_after_a_wrong_claim_among_three_the_other_piles_decide():
    game = play(*AT_17_3_2, claim(0, 1, 1), seats=3)
    assert asked(game) == ("other_piles", 3, [1, 2])
    counted = then(game, answering(game, other_piles=piles(side1=(0, 2), side2=(2, 1))))
    assert (asked(counted), ending(counted)) == (None, ([2], "wrong_claim", [18, 3, 4]))


def test_only_piles_that_can_decide_are_asked_for():
    assert asked(play(hand(0, 11, 0), claim(0, 1, 1), seats=3)) is None
    four_alone = {"sides": [[0], [1], [2], [3]]}
    game = play(hand(0, 6, 5, 0), claim(0, 4, 10), **four_alone)
    assert asked(game) == ("other_piles", 2, [1, 2])


def test_no_pile_is_asked_for_where_the_tricks_tell_or_only_the_hand_is_lost():
    assert asked(play(*AT_17_3_2, trick("3C AC 5C"), claim(0), seats=3)) is None
    assert asked(play(*AT_17_3_2, claim(0, 1, 1), seats=3, wrong_claim="hand")) is None


@pytest.mark.parametrize(
    ("others", "code"),
    [
        (piles(side1=(2, 0), side2=(2, 0)), "impossible_pile"),
        (piles(side0=(0, 0)), "invalid"),
        (piles(side1=(0, 0)) * 2, "invalid"),
        (piles(side3=(0, 0)), "invalid"),
    ],
)
def test_no_card_and_no_side_is_counted_twice(others, code):
    assert refusal(play(seats=3), claim(0, 1, 1) | {"other_piles": others}).code == code


@pytest.mark.parametrize(
    "turning",
    [show(1, "AS"), ruling("points", side=0, points=-1, hand=1), correct({1: hand(9, 2)})],
)
def test_a_claim_that_the_count_stops_proving_is_asked_for_its_pile(turning):
    game = play(hand(10, 1), hand(8, 3), napoletana(0, "S"), claim(0), turning)
    assert asked(game) == ("pile", 4, [0])
    counted = then(game, answering(game, pile={"aces": 3, "others": 0}))
    assert (asked(counted), counted.outcome.reason) == (None, "claim")


@settings(max_examples=150)
@given(st.integers(0, 10**6).map(random.Random), st.integers(2, 5), st.booleans())
def test_every_question_can_be_closed_without_changing_the_result(rng, seats, is_treseta):
    game = play(seats=seats, preset="treseta" if is_treseta else "classic", target=6)
    for _ in range(12):
        with suppress(Refusal):
            game = then(game, any_entry(rng, game))
        if question := asked(game):
            closed = then(game, answering(game, cannot_say=True))
            assert (closed.outcome, closed.totals) == (game.outcome, game.totals)
            assert asked(closed) != question
