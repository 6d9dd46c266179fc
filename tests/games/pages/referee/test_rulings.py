"""Making and withdrawing rulings through the pages."""

import re

import pytest

from games.pages.referee import rulings
from games.reports.games.game_view import GameView
from games.store.games import store
from games.words.cards import points
from scoring.entries import Action
from scoring.questions import open_question
from tests.games.pages.referee.bench import CLAIM_ON_21, REVOKE, Bench, words
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db

ONE_POINT_OFF_HAND_1 = "/ruling?hand=1&action=points&side=0&points=-1"


def history(bench):
    return GameView(store.load(bench.id), bench.referee.role).history


def test_the_forfeit_of_the_accused_side_is_offered_first_with_its_result():
    said = words(Bench(*REVOKE, target=11).page()).partition("Rule on hand 1 ")[2]
    assert said.startswith(
        "Hand forfeited by Bruno / Dario Anna / Carla 11 Bruno / Dario 0 Anna / Carla win."
    )


@pytest.mark.parametrize("action", [each for each in Action if each is not Action.ASSIGN])
def test_each_ruling_gives_the_score_that_it_showed_and_nothing_is_stored_before(action):
    bench = Bench(n.napoletana(2, "S"), *REVOKE)
    page = bench.page(f"/ruling?hand=1&action={action}&side=1&points=4")
    shown = re.findall(r'<dd class="score">(.*?)</dd>', page.text)
    assert bench.game.version == 3
    assert rulings.common_reasons({"action": action, "hand": 1}, bench.game)[0] in words(page)

    done = bench.send(page, common="Table talk", own="twice")
    assert "The ruling is made." in words(done)
    assert shown == [points(thirds) for thirds in bench.game.total_thirds]
    assert not any(finding.open for finding in bench.game.findings)
    assert history(bench)[-1].sent.entry.items() >= {
        ("action", action),
        ("hand", 1),
        ("reason", "Table talk: twice"),
    }


def test_the_rulings_offered_are_for_the_hand_in_dispute_not_the_last():
    bench = Bench(*REVOKE, n.hand(8, 3), n.hand(5, 6))
    assert "It is too late to deal again" in words(bench.page())
    bench.send(bench.open("Hand forfeited by Bruno"), common="Revoke")
    assert bench.game.totals == (16, 6)


def test_a_ruling_that_is_too_late_says_why_and_cannot_be_made():
    bench = Bench(n.result(21, 15))
    page = bench.page("/ruling?hand=1&action=forfeit_hand&side=0")
    assert "the final score has been given" in words(page)
    assert "Make this ruling" not in words(page)
    assert bench.send(page, own="anyway").status_code == 422
    assert bench.game.version == 1


def test_a_ruling_needs_a_reason():
    bench = Bench(*REVOKE)
    refused = bench.send(bench.open("The score stands"), own="  ")
    assert "Tap a reason, or write one." in words(refused)
    assert bench.game.version == 2


def test_a_reason_that_is_too_long_is_kept_to_be_shortened():
    bench = Bench(*REVOKE)
    refused = bench.send(bench.open("The score stands"), own="word " * 200)
    assert "at most" in words(refused)
    assert "word " * 199 in refused.text


def test_a_double_tap_makes_one_ruling_and_reports_success_twice():
    bench = Bench(*REVOKE)
    page = bench.open("Deal the hand again")
    for _tap in range(2):
        assert "The ruling is made." in words(bench.send(page, common="Misdeal"))
    assert bench.game.version == 3


def test_a_game_that_changed_meanwhile_is_shown_again_with_the_reason_kept():
    bench = Bench(*REVOKE)
    page = bench.open("The score stands")
    bench.record(n.hand(8, 3))
    again = bench.send(page, own="no harm done")
    assert "The game has changed" in words(again)
    assert "Entered meanwhile Card points: Anna / Carla 8" in words(again)
    assert "no harm done" in words(again)
    assert bench.game.version == 3
    bench.send(again, own="no harm done")
    assert bench.game.version == 4


def test_a_hand_that_was_corrected_away_meanwhile_is_not_ruled_on():
    bench = Bench(n.hand(8, 3), n.hand(8, 3))
    page = bench.page("/ruling?hand=3&action=stands")
    bench.record(n.correct({2: None}))
    assert "was not made. Not saved: “fine”" in words(bench.send(page, own="fine"))
    assert bench.game.version == 3


def test_points_whose_result_was_not_seen_are_shown_first():
    bench = Bench(n.hand(8, 3))
    again = bench.send(bench.page(ONE_POINT_OFF_HAND_1), points=-5, own="late")
    assert "Check the result of these points first." in words(again)
    assert bench.game.totals == (8, 3)
    bench.send(again, own="late")
    assert bench.game.totals == (3, 3)


@pytest.mark.parametrize("typed", ["0", "", "many", "5000"])
def test_points_that_make_no_sense_are_refused_beside_their_field(typed):
    bench = Bench(n.hand(8, 3))
    refused = bench.send(bench.page(ONE_POINT_OFF_HAND_1), points=typed, own="late")
    assert 'id="id_points_error"' in refused.text
    assert bench.game.version == 1


@pytest.mark.parametrize(
    "query",
    ["", "hand=9", "hand=x&action=stands", "hand=1&action=ban", "hand=1&action=award&side=7"],
)
def test_an_address_that_names_no_ruling_lists_them_all(query):
    assert "Rule on hand 1 Hand forfeited" in words(Bench().page(f"/ruling?{query}"))


def test_a_ruling_that_would_turn_a_claim_says_so_first():
    bench = Bench(*CLAIM_ON_21)
    assert "This turns a claim" in words(bench.page("/ruling?hand=1"))
    page = bench.page(ONE_POINT_OFF_HAND_1)
    assert "This turns a claim Anna claimed 21 and is 1 short" in words(page)
    assert "Strike the claim out Anna / Carla 20 Bruno / Dario 4 The game goes on." in words(page)
    assert "Keep the claim Anna / Carla 20 Bruno / Dario 4 Bruno / Dario win." in words(page)
    bench.send(page, strike="", own="late")
    assert n.ending(bench.game) == ([1], "wrong_claim", [20, 4])


def test_the_turned_claim_is_struck_out_with_the_ruling_once():
    bench = Bench(*CLAIM_ON_21)
    page = bench.page(ONE_POINT_OFF_HAND_1)
    (offered,) = re.findall(r'name="strike" value="(\d+)"', page.text)
    for _tap in range(2):
        assert bench.send(page, strike=offered, own="late").status_code == 200
    assert (bench.game.version, bench.game.status, bench.game.totals) == (6, "playing", (20, 4))


def test_a_claim_is_not_struck_out_if_its_ruling_fails():
    bench = Bench(*CLAIM_ON_21)
    refused = bench.send(bench.page("/ruling?hand=1&action=redeal"), strike="4", own="misdeal")
    assert "too late" in words(refused)
    assert (bench.game.version, bench.game.status) == (4, "finished")


def test_points_in_the_claims_own_hand_do_not_turn_it_and_a_forfeit_makes_it_fall():
    bench = Bench(*CLAIM_ON_21)
    assert "turns" not in words(bench.page("/ruling?hand=3&action=points&side=0&points=-1"))
    assert "The claim falls." in words(bench.open("Hand forfeited by Anna"))


def test_a_ruling_is_withdrawn_once_and_its_finding_is_open_again():
    bench = Bench(*REVOKE, n.ruling("forfeit_hand", side=1))
    page = bench.open("Withdraw the ruling")
    assert "The score would be Anna / Carla 1 Bruno / Dario 0" in words(page)
    for _tap in range(2):
        assert "Entry 3 is struck out." in words(bench.send(page, common="Ruled by mistake"))
    assert bench.game.version == 4
    assert [finding.open for finding in bench.game.findings] == [True]


def test_withdrawing_a_ruling_warns_of_a_claim_that_rests_on_it():
    bench = Bench(
        n.hand(9, 2), n.ruling("points", side=0, points=3), n.hand(8, 3), n.claim(0, 1, 0)
    )
    assert "This turns a claim" in words(bench.open("Withdraw the ruling"))


def test_a_claim_can_be_struck_out_by_itself():
    bench = Bench(*CLAIM_ON_21)
    bench.send(bench.open("Strike the claim out"), common="A slip in the record")
    assert bench.game.status == "playing"


def offered(bench, hand):
    """The rulings that can be tapped, in their order."""
    page = bench.page(f"/ruling?hand={hand}")
    return re.findall(r'href="[^"]*action=(\w+)(?:&amp;hand=\d+&amp;side=(\d))?', page.text)


def test_a_miscounted_hand_is_offered_its_points_first_and_opens_on_those_entered():
    bench = Bench(n.hand(6, 5), n.protest(1))
    assert offered(bench, 1)[:2] == [("assign", ""), ("forfeit_hand", "0")]
    page = bench.open("Set the hand's card points")
    assert re.findall(r'name="assigned\d" value="(\d+)"', page.text) == ["6", "5"]
    assert "Reason Miscounted" in words(page)


def test_a_revoke_is_offered_its_forfeit_first_although_the_hand_was_typed():
    assert offered(Bench(*REVOKE, n.hand(8, 3)), 1)[0] == ("forfeit_hand", "1")


@pytest.mark.parametrize(
    ("idle", "without", "needed"),
    [
        (("stands", ""), [n.hand(6, 5)], [n.hand(6, 5), n.protest(0)]),
        (("dismiss", ""), [n.protest(0)], REVOKE),
        (("redeal", ""), [], [REVOKE[0]]),
        (("forfeit_hand", "0"), [n.ruling("forfeit_hand", side=0)], [n.hand(6, 5)]),
        (("award", "0"), [n.result(21, 15)], [n.result(15, 21)]),
        (("assign", ""), [n.result(21, 15)], [n.hand(6, 5)]),
    ],
)
def test_a_ruling_that_would_do_nothing_is_not_offered(idle, without, needed):
    assert idle not in offered(Bench(*without), 1)
    assert idle in offered(Bench(*needed), 1)


def test_a_form_that_comes_back_keeps_the_reason_that_was_tapped():
    bench = Bench(n.hand(6, 5), n.protest(0))
    page = bench.open("The score stands")
    bench.record(n.hand(7, 4))
    again = bench.send(page, common="Both sides agree")
    assert re.findall(r'name="common" value="([^"]*)" checked', again.text) == ["Both sides agree"]


def test_a_win_that_waits_for_an_answer_can_be_awarded_to_either_side():
    bench = Bench(n.hand(9, 2), n.hand(2, 9), n.hand(6, 5), n.hand(6, 5))
    assert open_question(bench.game.play)
    assert {("award", "0"), ("award", "1")} <= set(offered(bench, 4))


def test_a_ruling_is_not_offered_in_its_own_place():
    said = words(Bench(*REVOKE, n.ruling("forfeit_hand", side=1)).open("Change the ruling"))
    assert "Hand forfeited by Anna" in said
    assert "Hand forfeited by Bruno" not in said
