"""Setting a hand's card points, and the referee's pages and scorecards of each game."""

import re

import pytest

from tests.games.pages.referee.bench import REVOKE, Bench, words
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db

ASSIGN = "Set the hand"
TRUMPS = {"type": "trump", "suit": "C"}
PARTNERS = {"type": "partners", "seats": [0, 3]}


def assign(bench, page, *totals):
    """With no script, the first press shows the result and the second makes the ruling."""
    typed = {f"assigned{team}": total for team, total in enumerate(totals)}
    version = bench.game.version
    shown = bench.send(page, common="Miscounted", **typed)
    assert bench.game.version == version
    return bench.send(shown, common="Miscounted")


def scorecard(bench, ending):
    address = f"/api/v1/games/{bench.id}/scorecard.{ending}"
    return bench.phone.get(address, headers={"Authorization": f"Bearer {bench.key}"}).text


@pytest.mark.parametrize(
    ("preset", "entries", "typed", "totals"),
    [
        ("classic", (n.napoletana(2, "S"), *REVOKE), (0, 11), (3, 11)),
        ("exact", (), (19, 13), (6, 4)),
        ("chiamatre", (PARTNERS,), (8, 3), (8, 3, 3, 8)),
        ("briscola", (n.hand(70, 50),), (59, 61), (0, 1)),
        ("other", (n.hand(5, 5),), (-4, 0), (-4, 0)),
        ("other", (n.hand(5, 5),), (0, 0), (0, 0)),
    ],
)
def test_the_referee_sets_a_hands_card_points(preset, entries, typed, totals):
    bench = Bench(*entries, preset=preset)
    assert "The ruling is made." in words(assign(bench, bench.open(ASSIGN), *typed))
    assert tuple(bench.game.totals) == totals


@pytest.mark.parametrize(("typed", "cause"), [((), "Enter this hand's"), ((9, 9), "18")])
def test_missing_or_impossible_card_points_get_their_cause(typed, cause):
    bench = Bench(*REVOKE)
    assert cause in words(assign(bench, bench.open(ASSIGN), *typed))
    assert bench.game.version == len(REVOKE)


def test_set_card_points_can_be_changed_or_withdrawn_after_the_next_hand():
    bench = Bench(*REVOKE)
    assign(bench, bench.open(ASSIGN), 2, 9)
    bench.record(n.hand(6, 5))
    assign(bench, bench.phone.get(f"{bench.url}/3/change?hand=1&action=assign"), 3, 8)
    assert tuple(bench.game.totals) == (9, 13)
    shown = bench.send(bench.open("Withdraw"), common="New evidence", taken0=7, taken1=4)
    bench.send(shown, common="New evidence")
    assert tuple(bench.game.totals) == (13, 9)


@pytest.mark.parametrize("preset", ["briscola", "other"])
def test_a_game_kept_without_cards_has_no_words_of_tressette(preset):
    bench = Bench({"type": "dealer", "seat": 1}, n.hand(70, 50), preset=preset, target=99)
    pages = [bench.page(), bench.open("Bruno deals"), bench.open("Hand forfeited")]
    pages += [bench.open("Deal the hand again"), bench.open(ASSIGN)]
    said = " ".join([*map(words, pages), scorecard(bench, "txt"), scorecard(bench, "csv")])
    assert re.findall(r"(?i)tressette|declar|revoke|claim|signal|cappotto|can hold", said) == []


def test_a_forfeit_in_briscola_costs_one_deal():
    page = Bench(preset="briscola").open("Hand forfeited by Anna")
    assert "The deal goes to the other side." in words(page)
    assert re.findall(r'<dd class="score">(.*?)</dd>', page.text) == ["0", "1"]


@pytest.mark.parametrize(
    ("rules", "entries", "told"),
    [
        ({"preset": "marafone"}, (TRUMPS, n.hand(7, 4)), "Trumps: cups."),
        ({"preset": "chiamatre"}, (PARTNERS, n.hand(7, 4)), "Anna called, and plays with Dario."),
        (
            {"target": 11, "both_over": "raise"},
            (n.hand(6, 5), n.hand(5, 6), n.hand(7, 4)),
            "The target had risen to 21.",
        ),
    ],
)
def test_the_referee_and_the_scorecard_are_told_what_a_hand_was_played_under(rules, entries, told):
    bench = Bench(*entries, **rules)
    assert told in words(bench.page()).partition("Timeline")[0]
    assert told in scorecard(bench, "txt")
    assert told in scorecard(bench, "csv")


def test_the_timeline_counts_towards_a_raised_target():
    bench = Bench(n.hand(6, 5), n.hand(5, 6), n.hand(7, 4), target=11, both_over="raise")
    assert "3 short of 21" in words(bench.open("Card points"))
