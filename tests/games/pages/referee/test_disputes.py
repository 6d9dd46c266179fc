"""What the referee's page shows, and to whom."""

import re
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import translation

from games.pages.referee import feeds
from games.pages.referee.disputes import judged_claim
from games.store.access import keys
from games.store.access.roles import Role
from tests.games.pages.referee.bench import CLAIM_ON_21, REVOKE, Bench, phone, words
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db

PATHS = ["", "/1", "/ruling?hand=1&action=stands", "/2/strike"]


def marked(page):
    return re.findall(r'class="card marked" data-card="(\w+)"', page.text)


@pytest.mark.parametrize("path", PATHS)
def test_only_its_referee_a_club_referee_and_the_organiser_get_in(path):
    bench = Bench(n.hand(8, 3), n.ruling("stands"))
    allowed = [bench.phone, phone(keys.CLUB, Role.REFEREE), phone(keys.CLUB, Role.ORGANISER)]
    refused = [Client(), phone(bench.id, Role.TABLE), Bench().phone]
    assert {each.get(bench.url + path).status_code for each in allowed} == {200}
    assert {each.get(bench.url + path).status_code for each in refused} == {403}


def test_the_table_can_neither_rule_nor_watch_the_feed():
    bench = Bench(*REVOKE)
    table = phone(bench.id, Role.TABLE)
    sent = {"hand": 1, "action": "stands", "after": 2, "own": "we say so"}
    assert table.post(f"{bench.url}/ruling", sent).status_code == 403
    assert bench.game.version == 2
    assert feeds.GAME.audience(table.cookies[keys.COOKIE].value, bench.id) is None
    assert feeds.GAME.audience(bench.key, bench.id)


def test_what_is_not_there_is_not_found():
    bench = Bench(n.hand(8, 3))
    assert bench.phone.get(f"/games/{uuid4()}/referee").status_code == 404
    assert {bench.page(path).status_code for path in ["/0", "/2", "/1/strike"]} == {404}


def test_a_revoke_shows_who_the_two_cards_and_the_rule():
    page = Bench(*REVOKE).page()
    assert "Revoke · Bruno" in words(page)
    assert "played the 4 of cups on coins in trick 1, but played the 4 of coins" in words(page)
    assert "must follow suit" in words(page)
    assert marked(page) == ["4C", "4D"]


@pytest.mark.parametrize(
    ("entries", "rules", "heading", "cards", "rule"),
    [
        (
            [n.napoletana(0, "D"), n.trick("4D 3D 5D 6D")],
            {},
            "False declaration · Anna",
            ["3D", "3D"],
            "A false one scores nothing",
        ),
        (
            [n.trick("3D 4D 5D 6D", volo=0), n.show(0, "7D")],
            {},
            "False signal · Anna",
            ["3D", "7D"],
            "Volo says",
        ),
        (
            [n.napoletana(0, "D"), n.napoletana(1, "D")],
            {},
            "Hand 1 Contradiction These",
            [],
            "may show",
        ),
        ([n.trick("3D 4D 5D 6D", leader=2)], {}, "Lead out of turn · Carla", ["3D"], "leads the"),
        (
            [n.trick("3D 4D 5D 6D", busso=1)],
            {"signals": "leader"},
            "Forbidden signal · Bruno",
            ["4D"],
            "Only the player who leads",
        ),
        (
            [n.trick("3D 4D 5D 6D", busso=0)],
            {"signals": "off"},
            "Forbidden signal · Anna",
            ["3D"],
            "played without signals",
        ),
        ([n.protest(3, reason="a wink")], {}, "Protest · Dario", [], "provisional"),
    ],
)
def test_each_kind_of_finding_has_its_evidence_and_rule(entries, rules, heading, cards, rule):
    page = Bench(*entries, **rules).page()
    assert heading in words(page)
    assert rule in words(page)
    assert marked(page) == cards


def test_a_claim_shows_its_sum_and_what_is_still_to_be_shown():
    said = words(Bench(*CLAIM_ON_21).page())
    assert "Right: they have 21. 18 + napoletana 3 = 21" in said
    assert "Anna has not yet shown the napoletana in cups." in said
    assert "loses the game" in said


def test_a_wrong_claim_shows_the_house_rule_of_this_table():
    said = words(Bench(n.claim(0, 1, 1), wrong_claim="hand").page())
    assert "Wrong: 19⅔ short of 21." in said
    assert "loses the hand" in said


def test_a_failed_lay_down_marks_the_card_beaten_and_the_card_that_could_beat_it():
    page = Bench(n.laydown(0, "3D 2D AD KD QD JD 7D 6D 5D 2C")).page()
    assert "Lay-down · Anna" in words(page)
    assert marked(page) == ["2C", "3C"]


def test_names_and_reasons_stay_text():
    names = ["<b>Anna", "Bruno", "Carla", "Dario"]
    bench = Bench(n.protest(0, reason="<i>"), n.trick("3D 4C 5D 6D"), names=names)
    for path in ["", "/1", "/2", "/ruling?hand=1&action=award&side=0"]:
        page = bench.page(path)
        assert "&lt;b&gt;Anna" in page.text
        assert "<b>Anna" not in page.text
        assert "“<i>" not in page.text


def test_the_feed_draws_what_the_page_shows():
    bench = Bench(*REVOKE)
    assert feeds.GAME.render(bench.id, "referee") in bench.page().text


@pytest.mark.parametrize("path", PATHS)
def test_queries_do_not_grow_with_the_game(path):
    def queries(rounds):
        bench = Bench(target=500)
        for done in range(rounds):
            bench.record(n.hand(8, 3), n.ruling("stands"), n.protest(1, reason="no"))
            bench.record(n.correct({4 * done + 1: n.hand(7, 4)}))
        with CaptureQueriesContext(connection) as made:
            assert bench.page(path).status_code == 200
        return len(made)

    assert queries(1) == queries(6)


@pytest.mark.parametrize("language", ["it", "en", "fr", "hr"])
def test_each_line_of_a_claims_sum_has_its_figure_in_the_column(language):
    plus_3 = {"type": "declared", "side": 0, "points": 3}
    verdict = n.play(n.hand(9, 2), n.hand(9, 2), plus_3, n.claim(0, 0, 0)).hands[-1].verdict
    with translation.override(language):
        assert [value for _, value in judged_claim(verdict).terms] == ["18", "3", "21"]
