"""The games other than Tressette, and the house rules that change how a game ends."""

import pytest

from games.files.scorecard.description import describe
from games.files.scorecard.text import as_text
from games.words.seat_names import SeatNames
from scoring.allowed import allowed_now
from scoring.endings import Oddity, oddity
from scoring.parsing import read_entry
from scoring.refusal import Refusal
from scoring.stored.entries import stored_entry
from tests.scoring import notation as n

CUPS = {"type": "trump", "suit": "C"}


def partners(*seats):
    return {"type": "partners", "seats": list(seats)}


def declared(side, points=3):
    return {"type": "declared", "side": side, "points": points}


def deal_to(side):
    return {"type": "hand", "winner": side}


def assign(*points, **more):
    return n.ruling("assign", card_points=list(points), **more)


def text_of(game):
    names = ["Ada", "Bice", "Ciro", "Dino", "Ezio"][: game.table.seats]
    return as_text(describe(game, SeatNames.of(game.table, names), []))


def test_a_corrected_trump_changes_who_took_the_trick():
    game = n.play(CUPS, n.trick("3D 4C 5S AD"), preset="marafone")
    assert game.play.hand.leader == 1
    assert n.then(game, n.correct({1: CUPS | {"suit": "S"}})).play.hand.leader == 2
    assert n.refusal(game, n.correct({1: None})).code == "correction_conflict"


def test_trumping_while_able_to_follow_is_proved_a_revoke():
    game = n.play(CUPS, n.trick("3D 4C 2D AD"), n.trick("4D 5D 6D 7D"), preset="marafone")
    assert [(finding.kind, finding.seat) for finding in game.findings] == [("revoke", 1)]


def test_the_napoletana_of_trumps_scores_once_however_it_is_entered():
    game = n.play(CUPS, declared(0), preset="marafone")
    assert n.refusal(game, n.napoletana(0, "C")).code == "declarations_off"


@pytest.mark.parametrize(
    ("declaration", "dealers"), [(n.napoletana(0, "C"), {3}), (declared(0), {1, 3})]
)
def test_no_change_of_dealer_leaves_the_napoletana_with_one_who_may_not_declare(
    declaration, dealers
):
    game = n.play(CUPS, declaration, preset="marafone")
    for seat in range(4):
        change = {"type": "dealer", "seat": seat}
        if seat in dealers:
            assert n.then(game, change).totals == (3, 0)
        else:
            assert n.refusal(game, change).code == "too_late"


def test_without_trumps_the_dealer_may_change_after_a_declaration():
    assert n.play(n.napoletana(0, "C"), {"type": "dealer", "seat": 0}).play.hand.dealer == 0


def test_a_declaration_waits_for_the_hands_end_and_goes_to_the_last_named_team():
    game = n.play(partners(0, 1), n.three(0, "A"), partners(0, 3), preset="chiamatre", seats=5)
    assert game.totals == (0, 0, 0, 0, 0)
    game = n.then(game, n.hand(7, 4))
    assert game.totals == (10, 4, 4, 10, 4)
    assert "Ada called, and plays with Dino." in text_of(game)
    assert n.then(game, assign(2, 9)).totals == (5, 9, 9, 5, 9)


def test_a_forfeit_falls_on_the_team_once_it_is_known():
    forfeit = n.ruling("forfeit_hand", side=1)
    assert n.play(forfeit, preset="chiamatre").totals == (11, 0, 11, 11)
    assert n.play(partners(0, 1), forfeit, preset="chiamatre").totals == (0, 0, 11, 11)


def test_sides_level_on_deals_at_the_target_play_on():
    game = n.play(n.hand(60, 60), preset="briscola", target=1, level_deal="both")
    assert (game.totals, game.outcome) == ((1, 1), None)
    assert "Ada / Ciro 60" in text_of(game)
    assert n.then(game, deal_to(1)).outcome.winners == (1,)


def test_any_other_game_takes_negative_points_and_may_go_to_the_lowest():
    game = n.play(n.hand(-5, 30, -5), preset="other", seats=3, wins="lowest")
    assert game.outcome.winners == (0, 2)
    assert "The lowest score wins." in text_of(game)


def test_a_claim_is_held_to_the_raised_target_until_a_correction_lowers_it():
    game = n.play(n.hand(6, 5), n.hand(5, 6), target=11, both_over="raise")
    assert n.then(game, n.claim(0, 1, 0)).outcome.reason == "wrong_claim"
    assert n.then(game, n.correct({2: n.hand(6, 5)})).outcome.winners == (0,)


def test_the_verdict_names_the_card_that_beats_an_added_one():
    claim = {"type": "claim", "seat": 0, "cards": ["3C", "AC"]}
    game = n.play(n.trick("KD 4D 5D 6D"), claim, claims="sure_cards", target=1)
    assert game.hands[0].verdict.count == 2
    assert "the 2 of cups can beat it" in text_of(game)


def test_assigned_points_cancel_a_claim_and_must_fit_a_whole_hand():
    game = n.play(declared(1), n.claim(0, 0, 0))
    assert n.refusal(game, assign(9, 9)).code == "impossible_total"
    game = n.then(game, assign(9, 2))
    assert (game.totals, game.outcome) == ((9, 5), None)


def test_totals_that_a_ruling_replaces_made_nobody_first_to_the_target():
    level_at_11 = (n.hand(6, 5), n.hand(5, 6))
    game = n.then(n.play(*level_at_11, n.hand(10, 1), target=15), assign(5, 6))
    assert (game.totals, game.outcome.winners) == ((16, 17), (1,))


@pytest.mark.parametrize(
    ("preset", "seats"), [("marafone", 3), ("chiamatre", 3), ("briscola", 5), ("ciapano", 2)]
)
def test_a_game_refuses_a_table_that_cannot_play_it(preset, seats):
    with pytest.raises(Refusal):
        n.play(preset=preset, seats=seats)


@pytest.mark.parametrize(
    ("rules", "points", "expected"),
    [
        ({"preset": "briscola"}, (4, 2), None),
        ({"preset": "briscola"}, (5, 2), Oddity.PAST_TARGET),
        ({"preset": "briscola", "level_deal": "both"}, (5, 4), None),
        ({"preset": "other"}, (-40, 300), None),
        ({"preset": "chiamatre"}, (24, 24, 9, 9), None),
        ({"preset": "plain31", "target": 11, "both_over": "raise"}, (42, 35), None),
        ({"preset": "plain31", "target": 11}, (42, 35), Oddity.PAST_TARGET),
    ],
)
def test_a_typed_score_is_checked_by_its_own_game(rules, points, expected):
    assert oddity(n.play(**rules).table, points) is expected


@pytest.mark.parametrize(
    "entry",
    [CUPS, partners(2), declared(1, 4), deal_to(0), assign(70, 50), n.claim(0) | {"cards": ["3c"]}],
)
def test_an_entry_is_read_from_the_log_as_it_was_accepted(entry):
    assert stored_entry(entry) == read_entry(entry, n.play(preset="briscola").table)


def test_tricks_are_offered_once_the_trump_is_named():
    game = n.play(preset="marafone")
    assert allowed_now(n.then(game, CUPS).play) - allowed_now(game.play) == {"trick", "declaration"}
