"""Settling a claim with no game and no key."""

import pytest

from games.words.verdicts import claim_sum
from tests.games.pages.referee.bench import words
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db


def settle(client, **given):
    return client.get("/claim", {"target": 21, "before": 18, "aces": 0, "others": 0} | given)


def test_it_opens_with_no_key_and_gives_no_verdict_yet(client):
    page = client.get("/claim")
    assert page.status_code == 200
    assert 'id="verdict"' not in page.text


@pytest.mark.parametrize(
    ("declared", "ticked"),
    [
        ([], {}),
        ([n.napoletana(0, "C")], {"napoletane": "C"}),
        ([n.three(0, "3"), n.four(2, "A")], {"alike": ["three-3", "four-A"]}),
    ],
)
@pytest.mark.parametrize("pile", [(0, 0), (2, 2), (2, 3), (4, 20)])
def test_the_verdict_and_sum_are_those_of_a_recorded_game(client, declared, ticked, pile):
    verdict = n.play(n.hand(9, 2), n.hand(9, 2), *declared, n.claim(0, *pile)).hands[-1].verdict
    said = words(settle(client, aces=pile[0], others=pile[1], **ticked))
    assert claim_sum(verdict) in said
    assert ("Right:" in said, "Wrong:" in said) == (verdict.upheld, not verdict.upheld)


def test_a_third_short_is_wrong_unless_a_third_was_carried(client):
    assert "Wrong: ⅓ short of 21." in words(settle(client, aces=2, others=2))
    assert "Right: they have 21." in words(settle(client, aces=2, others=2, carried=1))


def test_one_declaration_sent_twice_counts_once(client):
    assert "= 24" in words(settle(client, napoletane=["C", "C"], alike=["three-A", "three-A"]))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"aces": 5}, "less than or equal to 4"),
        ({"others": 21}, "less than or equal to 20"),
        ({"before": "18.5"}, "whole number"),
        ({"alike": ["three-A", "four-A"]}, "three or four, not both"),
    ],
)
def test_what_cannot_be_gets_its_cause_and_keeps_what_was_typed(client, given, cause):
    page = settle(client, target=41, **given)
    assert page.status_code == 422
    assert cause in words(page)
    assert 'name="target" value="41"' in page.text
    assert 'id="verdict"' not in page.text


def test_a_sure_card_adds_its_own_value_once(client):
    said = words(settle(client, aces=2, others=1, sure=["3D", "3D", "2D"]))
    assert "Right: they have 21." in said
    assert "+ 3 of coins, 2 of coins ⅔ = 21" in said


def test_a_sure_ace_cannot_be_a_fifth_one(client):
    page = settle(client, aces=4, sure=["AD"])
    assert page.status_code == 422
    assert "more cards than the pack has" in words(page)
