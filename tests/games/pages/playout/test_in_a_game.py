"""Playing it out from a game, and making the outcome the hand's score."""

import pytest

from games.store.access.roles import Role
from tests.games.pages.playout.hands import LAST_TWO, left_after, query, tricks
from tests.games.pages.referee.bench import Bench, link, phone, send, words
from tests.scoring.notation import NAMES, hand, napoletana, play, result, show

pytestmark = pytest.mark.django_db
WITH_A_PILE = query(LAST_TWO, aces0=2, others0=7)


def opened(bench, asked="", client=None):
    return (client or bench.phone).get(f"/games/{bench.id}/playout{asked}", follow=True)


def test_one_tap_scores_the_hand_at_a_table_that_enters_totals():
    bench = Bench(hand(8, 3), napoletana(0, "S"))
    page = opened(bench, WITH_A_PILE)
    assert "Anna and Carla are sure of 2⅓ more, so they reach 17." in words(page)
    bench.send(page)
    assert bench.game.totals == (17, 8)
    card = " ".join(bench.phone.get(f"/api/v1/games/{bench.id}/scorecard.txt").text.split())
    assert "Dario held: ace of coins, 7 of coins." in card
    assert "Carla: 6 of cups, Dario: ace of coins. Taken by Bruno." in card


def test_carried_thirds_are_assigned_as_thirds():
    bench = Bench(thirds="carry")
    bench.send(opened(bench, WITH_A_PILE))
    assert bench.game.total_thirds == (20, 15)


def test_a_double_tap_or_a_second_phone_rules_once():
    bench = Bench()
    page, other = opened(bench, WITH_A_PILE), opened(bench, WITH_A_PILE)
    for each in (page, page, other):
        bench.send(each)
    assert bench.game.version == 1
    assert "already been made" in words(opened(bench, WITH_A_PILE + "&hand=1"))


def test_an_outcome_is_not_given_to_a_game_that_has_moved_on():
    bench = Bench()
    page = opened(bench, WITH_A_PILE)
    bench.record(hand(9, 2))
    assert "The game has changed" in words(bench.send(page))
    assert bench.game.totals == (9, 2)


def test_no_score_is_offered_without_piles_or_after_a_final_score():
    assert "Add the piles" in words(opened(Bench(), query(LAST_TWO)))
    assert "Make this" not in words(opened(Bench(hand(6, 5), result(21, 9)), WITH_A_PILE))


def test_a_table_without_a_referees_key_is_told_whom_to_ask():
    bench = Bench()
    table = phone(bench.id, Role.TABLE)
    text = words(opened(bench, WITH_A_PILE, table))
    assert "Only the phone that started this game" in text
    assert send(table, opened(bench, WITH_A_PILE)).status_code == 403


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_the_record_gives_the_piles_and_the_odd_card(seats):
    played = tricks(1, seats)
    whole = play(*played, seats=seats)
    bench = Bench(*played[:-1], names=NAMES[:seats])
    bench.send(opened(bench, query(left_after(whole.hands[0].hand, len(played) - 1))))
    assert bench.game.totals == whole.totals


def test_the_form_starts_from_the_record_and_refuses_a_card_that_is_gone():
    played = tricks(1)
    left = left_after(play(*played).hands[0].hand, 9)
    bench = Bench(*played[:9], show(2, left["held2"]))
    page = opened(bench).text
    assert f'name="held2" value="{left["held2"]}"' in page
    assert page.count(" disabled>") == 36
    gone = query(left, held0=played[0]["cards"][0])
    assert "was already played, in trick 1" in words(opened(bench, gone))


def test_marafone_is_played_out_with_its_trump():
    bench = Bench({"type": "trump", "suit": "C"}, preset="marafone")
    assert "Bruno and Dario cannot count on any more points" in words(
        opened(bench, query(LAST_TWO))
    )


def test_chiamatre_is_played_out_by_the_hands_teams():
    bench = Bench(preset="chiamatre")
    assert "First record who called" in words(opened(bench))
    bench.record({"type": "partners", "seats": [3, 0]})
    page = opened(bench, WITH_A_PILE)
    assert "Dario and Anna are sure of 3⅔ more" in words(page)
    bench.send(page)
    assert bench.game.totals == (8, 3, 3, 8)


def test_ciapano_is_neither_offered_nor_played_out():
    bench = Bench(preset="ciapano")
    assert "Only a game in which the sides want" in words(opened(bench, WITH_A_PILE))
    assert "Play it out" not in words(bench.page())
    assert "/playout" in link(Bench().page(), "Play it out")


@pytest.mark.parametrize(("number", "totals"), [(1, (6, 5)), (2, (14, 8))])
def test_playing_out_a_protested_hand_closes_its_protest(number, totals):
    bench = Bench(hand(8, 3), {"type": "protest", "seat": 1, "hand": number})
    assert f'href="/games/{bench.id}/playout?hand={number}"' in bench.page().text
    bench.send(opened(bench, f"{WITH_A_PILE}&hand={number}"))
    assert bench.game.totals == totals
    assert [finding.open for finding in bench.game.findings] == [False]
