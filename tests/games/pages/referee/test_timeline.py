"""Stepping through a game: the count, the unseen cards and the corrections."""

import re
from random import Random

import pytest
from django.utils import timezone
from django.utils.dateformat import format as format_time

from games.store.games import store
from games.words.cards import points
from tests.games.pages.referee.bench import REVOKE, Bench, link, words
from tests.scoring import notation as n
from tests.scoring.dealing import played_out

pytestmark = pytest.mark.django_db


def counts(page):
    return re.findall(r'<dd class="score">(.*?)</dd>', page.text)


def holders(page):
    groups = re.findall(
        r"<dt>([^<]*)</dt>\s*<dd><span class=\"cards(.*?)</dd>", page.text, re.DOTALL
    )
    return {who: re.findall(r'data-card="(\w+)"', cards) for who, cards in groups}


def test_whether_they_had_21_after_a_trick_is_one_tap_away():
    tricks = n.trick("3D AD KD 4D"), n.trick("2D QD JD 5D")
    bench = Bench(n.hand(9, 2), n.hand(10, 1), *tricks)
    assert "Anna / Carla 20⅔ ⅓ short of 21" in words(bench.open("Trick 1"))
    assert "Anna / Carla 21⅔ They had 21" in words(bench.open("Trick 2"))


def test_later_steps_through_every_entry_and_keeps_a_ruling_with_its_hand():
    bench = Bench(n.hand(8, 3), n.hand(5, 6), n.ruling("points", side=1, points=2, hand=1), n.TIME)
    page = bench.page("/1")
    seen = [counts(page)]
    while 'id="later"' in page.text:
        page = bench.phone.get(link(page, "Later"))
        seen.append(counts(page))
    assert seen == [["8", "3"], ["8", "5"], ["13", "11"], ["13", "11"]]


def test_a_declaration_refuted_later_never_counted_unless_a_ruling_restored_it():
    bench = Bench(n.napoletana(0, "D"), n.trick("4D 3D 5D 6D"), n.protest(0))
    assert [counts(bench.page(f"/{entry}"))[0] for entry in (1, 2, 3)] == ["0", "0", "0"]
    bench.record(n.ruling("dismiss"))
    assert [counts(bench.page(f"/{entry}"))[0] for entry in (1, 2, 3)] == ["3", "3", "3"]


def test_what_is_known_of_the_unseen_cards_is_what_was_known_then():
    bench = Bench(n.napoletana(2, "S"), n.trick("3D 4C 5D 6D"))
    assert holders(bench.page("/1")).keys() == {"Only Carla", "Anyone"}
    known = holders(bench.page("/2"))
    assert known["Only Carla"] == ["3S", "2S", "AS"]
    assert known["Only Anna, Carla, Dario"] == ["2D", "AD", "KD", "QD", "JD", "7D", "4D"]
    assert sum(map(len, known.values())) == 36
    assert "contradiction" not in words(bench.page("/2"))


def test_after_a_contradiction_no_statement_is_relied_on():
    page = Bench(n.napoletana(0, "D"), n.napoletana(1, "D")).page("/2")
    assert "After a contradiction" in words(page)
    assert holders(page).keys() == {"Anyone"}


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_hand_of_a_game_with_cheats_ends_on_the_count_of_the_scorecard(seats):
    entries, game = played_out(Random(seats), n.play(seats=seats, target=15), cheating=0.05)
    bench = Bench(*entries, names=n.NAMES[:seats], target=15)
    assert bench.page().status_code == 200
    for scored in game.hands:
        assert bench.page(f"/{scored.hand.entries[3]}").status_code == 200
        assert counts(bench.page(f"/{scored.hand.entries[-1]}")) == list(map(points, scored.after))


def test_no_cards_are_held_once_totals_finish_the_hand():
    assert holders(Bench(*REVOKE, n.hand(8, 3)).page("/3")) == {}


def test_with_an_odd_card_the_page_says_that_a_card_may_be_nobodys():
    bench = Bench(n.trick("3D 4C 5C"), names=n.NAMES[:3])
    assert "may also be in nobody's hand" in words(bench.page("/1"))


def test_a_correction_shows_both_versions_with_who_and_when():
    bench = Bench(n.hand(8, 3), n.ruling("stands"), n.correct({1: n.hand(3, 8)}))
    when = format_time(timezone.localtime(store.load(bench.id).events[3].at), "j M, H:i")
    correction = (
        f"Entry 1 now reads: Card points: Anna / Carla 3, Bruno / Dario 8. The table · {when}"
    )
    assert correction in words(bench.page())
    assert "Referee (Pia Re)" in words(bench.page())
    page = bench.open("Entry 1 now reads")
    assert correction in words(page)
    assert '<span class="struck">Card points: Anna / Carla 8' in page.text


def test_an_inserted_entry_takes_its_place_and_a_struck_one_stays_visible():
    bench = Bench(*REVOKE, n.insert(1, n.napoletana(2, "S")), n.correct({2: None}))
    page = bench.page()
    assert re.findall(r'<tr id="entry-(\d+)"', page.text) == ["3", "1", "2"]
    assert "Struck out" in words(page)
    assert counts(bench.page("/2")) == ["3⅓", "0"]


def test_a_void_deal_keeps_its_own_count_and_is_marked():
    bench = Bench(*REVOKE, n.ruling("redeal"))
    assert counts(bench.page("/2")) == ["1", "0"]
    assert "dealt again, so this entry does not count" in words(bench.page("/2"))
    assert counts(bench.page("/3")) == ["0", "0"]


def test_a_paper_result_takes_the_place_of_the_count():
    bench = Bench(n.result(21, 15), n.protest(1), n.ruling("points", side=1, points=2))
    assert [counts(bench.page(f"/{entry}")) for entry in (1, 2, 3)] == [
        ["21", "15"],
        ["21", "15"],
        ["21", "17"],
    ]


def test_in_ciapano_nobody_is_short_of_the_target():
    bench = Bench(n.hand(5, 3, 3), names=n.NAMES[:3], preset="ciapano")
    assert "short of" not in words(bench.page("/1"))
