"""What the referee proves, and when."""

import random

import pytest

from scoring.cards import CARDS
from scoring.referee.busso import bussi
from scoring.referee.inquiry import Inquiry
from scoring.referee.unseen import possible_holders
from tests.scoring.dealing import Deal
from tests.scoring.notation import (
    correct,
    found,
    four,
    laydown,
    napoletana,
    play,
    refusal,
    ruling,
    show,
    then,
    three,
    trick,
)


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_honest_play_never_has_a_finding(seats):
    for seed in range(25):
        game = play(seats=seats)
        for entry in Deal(random.Random(seed), seats, signalling=0.8).entries():
            game = then(game, entry)
            assert found(game) == []


def test_a_revoke_is_found_when_the_suit_turns_up_and_goes_when_corrected():
    game = play(trick("3S 4S 4B 5S"), trick("3D 4D 5D 6D"), trick("2S 6S 7S JS"))
    assert found(game) == [(3, "revoke", 2)]
    assert game.findings[0].evidence == (1, 3)
    assert found(then(game, correct({1: trick("3S 4S KS 5S")}))) == []


def test_a_later_card_names_the_culprit_of_a_contradiction():
    game = play(napoletana(0, "B"), three(2, "3"), four(1, "2"))
    assert found(game) == [(3, "contradiction", None)]
    assert game.findings[0].evidence == (1, 3)
    assert found(then(game, show(0, "2B")))[1:] == [(4, "false_declaration", 1)]


def test_a_refuted_declaration_scores_again_only_if_dismissed():
    game = play(four(1, "2"), show(0, "2B"))
    after = [then(game, ruling(action)).totals for action in ("stands", "dismiss")]
    assert (game.totals, after) == ((0, 0), [(0, 0), (0, 4)])


def test_breaches_of_order_need_no_deduction():
    game = play(trick("3S 4S 5S 6S", leader=2, busso=[2, 3]), signals="leader")
    assert found(game) == [(1, "lead_out_of_turn", 2), (1, "forbidden_signal", 3)]


def test_with_a_stock_only_declarations_are_tested():
    game = play(napoletana(0, "C"), trick("3S 4B", volo=0), trick("2S 4S"), trick("4C AC"), seats=2)
    assert found(game) == [(4, "false_declaration", 0)]


def test_a_finding_outlasts_the_draws_that_would_hide_it():
    twelve = [four(0, rank) for rank in "32A"]
    game = play(*twelve, trick("3S 4S"), trick("2S 5S"), seats=2)
    assert found(game) == [(3, "contradiction", None)]


def test_what_is_known_of_the_unseen_cards():
    game = play(napoletana(3, "B"), trick("3S 4S 4D 5S", striscio=1))
    holders = possible_holders(Inquiry(game.play.hand))
    assert [holders[CARDS[code]] for code in ("AB", "2S", "KS")] == [(3,), (0, 3), (0, 1, 3)]


def test_a_laydown_holds_when_no_higher_card_can_be_kept_back():
    game = play(laydown(0, "3D 2D AD KD QD JD 7D 6D 5D 3C"))
    assert (game.totals, game.play.hand.dealer) == ((11, 0), 0)


def test_a_failed_laydown_names_the_card_and_play_goes_on():
    game = play(laydown(0, "3D 2D AD KD QD JD 7D 6D 3C AC"))
    (_, judged), *_ = game.play.hand.laydowns
    assert (judged.threat.card.code, judged.threat.beaten.code) == ("2C", "AC")
    assert refusal(game, trick("4C AC 5C 6C")).code == "card_elsewhere"


@pytest.mark.parametrize(
    ("table", "entry", "code"),
    [
        ({}, laydown(1, "3D 2D AD KD QD JD 7D 6D 5D 4D"), "not_on_lead"),
        ({}, laydown(0, "3D 2D"), "invalid"),
        ({"seats": 2}, laydown(0, "3D 2D AD KD QD JD 7D 6D 5D 4D"), "laydown_off"),
        ({"seats": 3, "odd_card": "out"}, laydown(0, "3D"), "laydown_off"),
        ({"preset": "ciapano"}, laydown(0, "3D"), "laydown_off"),
    ],
)
def test_who_may_lay_down(table, entry, code):
    assert refusal(play(**table), entry).code == code


def test_a_busso_is_judged_once_the_hand_is_complete():
    tricks = [trick("2D 4D KD 5D", busso=0), trick("AD 6D 3D 7D")]
    assert bussi(play(*tricks).play.hand) == []
    rest = [
        f"{a}{suit} {b}{suit} {c}{suit} {d}{suit}"
        for suit in "CSB"
        for a, b, c, d in ("32AK", "QJ76")
    ]
    game = play(*tricks, *map(trick, [*rest, "5C 4C QD JD", "5S 4S 5B 4B"]))
    assert [busso.honoured for busso in bussi(game.hands[0].hand)] == [{2: False, 0: True}]
