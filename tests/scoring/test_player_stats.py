"""What the hands tell of each player."""

import pytest

from scoring.player_stats import GameKind, Stats, stats_of, summed
from tests.scoring import notation as n

DECLARED = {"type": "declared", "side": 1, "points": 3}


def by_seat(game):
    return [one.stats for one in stats_of(game, range(game.table.seats))]


def test_partners_share_their_card_points_declarations_and_cappotti():
    game = n.play(n.napoletana(0, "D"), n.hand(7, 4), DECLARED, DECLARED, n.hand(0, 11), target=41)
    anna, bruno, carla, dario = by_seat(game)
    assert (anna, bruno) == (carla, dario)
    assert (anna.points_a_hand, anna.declarations, anna.cappotti) == (3.5, 1, 0)
    assert (bruno.points_a_hand, bruno.declarations, bruno.cappotti) == (7.5, 2, 1)
    assert (anna.counted_hands, anna.declaring_hands, anna.claiming_hands) == (2, 2, 2)


@pytest.mark.parametrize(("aces", "right", "wrong"), [(3, 1, 0), (2, 0, 1)])
def test_a_hand_stopped_by_a_claim_counts_for_claims_and_not_for_points(aces, right, wrong):
    anna, bruno, *_ = by_seat(n.play(n.hand(9, 2), n.hand(9, 2), n.claim(2, aces, 0)))
    assert (anna.right_claims, anna.wrong_claims, anna.claiming_hands) == (right, wrong, 3)
    assert (anna.points_a_hand, anna.counted_hands) == (9, 2)
    assert (bruno.right_claims, bruno.wrong_claims) == (0, 0)


def test_a_forfeit_is_no_cappotto_and_wipes_the_offenders_declarations():
    anna, bruno, *_ = by_seat(n.play(DECLARED, n.claim(1, 0, 0), wrong_claim="hand"))
    assert anna == Stats(declaring_hands=1, claiming_hands=1)
    assert bruno == Stats(declaring_hands=1, claiming_hands=1, wrong_claims=1)


def test_a_refuted_declaration_does_not_count():
    game = n.play(n.napoletana(0, "D"), n.trick("4D AD 5D 6D"), n.hand(5, 6))
    assert by_seat(game)[0].declarations == 0


def test_corrections_and_assigned_points_count_and_ruled_points_do_not():
    game = n.play(DECLARED, n.hand(11, 0), n.hand(5, 6), n.correct({1: None, 2: n.hand(8, 3)}))
    game = n.then(
        game, n.ruling("assign", card_points=[2, 9]), n.ruling("points", side=0, points=3)
    )
    anna, bruno, *_ = by_seat(game)
    assert (anna.points_a_hand, anna.cappotti, bruno.declarations) == (5, 0, 0)


def test_hands_after_what_is_now_the_end_do_not_count():
    game = n.play(n.hand(11, 0), n.hand(5, 6), n.hand(1, 10), n.correct({2: n.hand(10, 1)}))
    assert by_seat(game)[0].points_a_hand == 10.5


@pytest.mark.parametrize(
    "game",
    [
        n.play(n.napoletana(0, "D"), n.trick("3D 4D 5D 6D")),
        n.play(n.result(21, 9)),
        n.play(DECLARED, n.result(21, 9)),
        n.play(n.hand(70, 50), preset="briscola"),
        n.play(n.hand(70, 50), preset="other"),
    ],
    ids=["an open hand", "a result", "a hand that never ended", "briscola", "another game"],
)
def test_nothing_comes_of(game):
    assert by_seat(game) == []


def test_a_figure_rests_on_no_hand_whose_rules_forbid_it():
    assert by_seat(n.play(n.hand(7, 4), preset="plain31"))[0] == Stats(counted_hands=1, thirds=21)


def test_a_called_partner_shares_the_callers_hand():
    partners = {"type": "partners", "seats": [1, 2]}
    game = n.play(partners, n.napoletana(2, "C"), n.hand(11, 0), preset="chiamatre")
    shares = [(one.points_a_hand, one.cappotti, one.declarations) for one in by_seat(game)]
    assert shares == [(0, 0, 0), (11, 1, 1), (11, 1, 1), (0, 0, 0)]


def test_points_are_summed_only_within_one_game_and_number_of_sides():
    games = [
        n.play(n.hand(7, 4)),
        n.play(n.hand(11, 0, 0, 0), preset="ciapano"),
        n.play(n.hand(4, 4, 3), seats=3),
        n.play(n.hand(5, 6), seats=2),
    ]
    totals = summed(one for game in games for one in stats_of(game, range(game.table.seats)))
    assert {kind: (own.points_a_hand, own.cappotti) for who, kind, own in totals if who == 0} == {
        GameKind("tressette", 2): (6, 0),
        GameKind("ciapano", 4): (0, 1),
        GameKind("tressette", 3): (4, 0),
    }
