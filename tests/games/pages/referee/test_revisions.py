"""Changing and withdrawing a ruling after the table has played on."""

import re

import pytest

from games.words.cards import points
from scoring.entries import Action, Ruling
from tests.games.pages.referee.bench import REVOKE, Bench, link, words
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db

_WITHOUT_CARD_POINTS = [each for each in Action if each is not Action.ASSIGN]

FORFEIT = n.ruling("forfeit_hand", side=0)
CARD_POINTS = {"taken0": 8, "taken1": 3}


def standing_rulings(bench):
    entries = (line.entry for line in bench.game.lines)
    return [(each.action, each.side) for each in entries if isinstance(each, Ruling)]


def change_to(bench, label):
    return bench.phone.get(link(bench.open("Change the ruling"), label))


def test_a_forfeit_of_the_wrong_side_is_changed_in_its_place_once():
    bench = Bench(*REVOKE, FORFEIT, n.hand(5, 6))
    page = change_to(bench, "Hand forfeited by Bruno")
    assert "The score would be Anna / Carla 16 Bruno / Dario 6" in words(page)
    for _tap in range(2):
        done = bench.send(page, own="the other pair revoked")
        assert "The ruling is changed." in words(done)
    assert (bench.game.version, bench.game.totals) == (5, (16, 6))
    assert "the other pair revoked" in words(done).partition("Rulings made")[2][:120]
    assert not any(finding.open for finding in bench.game.findings)


def test_a_forfeit_that_ended_its_hand_is_withdrawn_with_that_hands_card_points():
    bench = Bench(*REVOKE, FORFEIT, n.hand(5, 6))
    page = bench.open("Withdraw the ruling")
    assert "Enter this hand's card points." in words(bench.send(page, own="unproved"))
    unseen = bench.send(page, own="unproved", **CARD_POINTS)
    assert "Check the result below first" in words(unseen)
    assert bench.game.version == 4
    for _tap in range(2):
        assert "struck out" in words(bench.send(unseen, own="unproved"))
    assert (bench.game.totals, standing_rulings(bench)) == ((13, 9), [])


def test_card_points_that_cannot_be_are_refused_with_the_cause():
    bench = Bench(*REVOKE, FORFEIT, n.hand(5, 6))
    refused = bench.send(bench.page("/3/strike?taken0=9&taken1=9"), own="unproved")
    assert "18" in words(refused)
    assert bench.game.version == 4


def test_a_forfeited_hand_that_was_never_played_drops_out_and_later_tricks_keep_their_dealer():
    bench = Bench(FORFEIT, REVOKE[0])
    dealer = bench.game.play.hand.dealer
    page = bench.open("Withdraw the ruling")
    assert "this hand drops out" in words(page)
    bench.send(page, own="they came in time")
    assert (bench.game.play.begun, bench.game.play.hand.dealer) == (1, dealer)


def test_withdrawing_a_new_deal_names_what_goes_with_it_and_the_first_deal_counts():
    bench = Bench(n.hand(9, 2), n.ruling("redeal"), n.hand(1, 10), n.hand(5, 6))
    page = bench.open("Withdraw the ruling")
    assert "struck out Card points: Anna / Carla 1, Bruno / Dario 10." in words(page)
    bench.send(page, own="no card was seen")
    assert bench.game.totals == (14, 8)


def test_a_ruling_on_the_wrong_hand_is_moved_to_another():
    bench = Bench(n.hand(9, 2), n.hand(5, 6), FORFEIT)
    bench.send(bench.page("/3/change?hand=1&action=forfeit_hand&side=0"), own="the first hand")
    assert bench.game.totals == (5, 17)


@pytest.mark.parametrize("before", [[], REVOKE[:1]], ids=["by totals", "by tricks"])
@pytest.mark.parametrize("old", _WITHOUT_CARD_POINTS)
@pytest.mark.parametrize(
    "new", [each for each in _WITHOUT_CARD_POINTS if each is not Action.REDEAL]
)
def test_any_ruling_becomes_any_other_and_no_hand_moves(before, old, new):
    details = {"side": 0} if old.names_a_side else {}
    details |= {"points": -2} if old is Action.POINTS else {}
    bench = Bench(*before, n.ruling(old.value, hand=1, **details), target=51)
    if old is not Action.AWARD:
        bench.record(*[n.hand(8, 3)] * (old is not Action.FORFEIT_HAND), n.hand(5, 6))
    page = bench.page(
        f"/{len(before) + 1}/change?hand=1&action={new}&side=1&points=-1&taken0=8&taken1=3"
    )
    shown = re.findall(r'<dd class="score">(.*?)</dd>', page.text)

    assert "The ruling is changed." in words(bench.send(page, own="on second thoughts"))
    assert standing_rulings(bench) == [(new, int(new.names_a_side))]
    assert shown == [points(thirds) for thirds in bench.game.total_thirds]
    if Action.AWARD not in (old, new):
        expected = {Action.FORFEIT_HAND: (16, 6), Action.POINTS: (13, 8)}.get(new, (13, 9))
        assert (bench.game.totals, len(bench.game.hands)) == (expected, 2)


def test_a_ruling_that_a_colleague_changed_meanwhile_is_not_changed_unseen():
    bench = Bench(n.hand(9, 2), FORFEIT)
    mine, theirs = (change_to(bench, label) for label in ("The score stands", "Dismiss"))
    bench.send(theirs, own="first")
    assert "The game has changed" in words(bench.send(mine, own="second"))
    assert standing_rulings(bench) == [(Action.DISMISS, 0)]


def test_going_back_to_a_ruling_that_was_made_does_not_offer_it_again():
    bench = Bench(n.hand(9, 2))
    address = link(bench.page(), "Points for or against Anna")
    bench.send(bench.send(bench.phone.get(address), points=-3, own="late"), own="late")
    back = bench.phone.get(address, follow=True)
    assert "That ruling has already been made." in words(back)
    bench.send(bench.open("Points for or against Anna"), own="late again")
    assert bench.game.totals == (5, 2)


def test_going_back_to_a_change_that_was_made_does_not_offer_it_again():
    bench = Bench(n.hand(9, 2), FORFEIT)
    address = link(bench.open("Change the ruling"), "The score stands")
    bench.send(bench.phone.get(address), own="unproved")
    assert "Entry 2 has already been changed." in words(bench.phone.get(address, follow=True))


def test_a_page_sent_again_with_other_answers_is_not_taken_for_a_double_tap():
    bench = Bench(n.hand(9, 2))
    page = bench.open("Points for or against Anna")
    bench.send(page, own="late")
    assert "The game has changed" in words(bench.send(page, own="table talk"))
    assert bench.game.totals == (8, 2)
