"""The review, and what bounds a search that does not end at once."""

import json
import threading

import psutil
import pytest

from games.pages.playout import search_runner
from games.words.cards import points
from tests.games.pages.playout.hands import LAST_FOUR, news, query, tricks, whole_hand
from tests.games.pages.referee.bench import Bench, words

pytestmark = pytest.mark.django_db
ENDLESS = "/playout" + query(whole_hand(1, seats=3))


def searches():
    children = psutil.Process().children()
    return [each for each in children if "games.pages.playout.jobs" in each.cmdline()]


def test_a_child_gives_the_same_answer_as_the_request_itself(client, monkeypatch):
    address = "/playout" + query(LAST_FOUR)
    at_once = client.get(address).text
    monkeypatch.setattr(search_runner, "NODES_AT_ONCE", 1)
    assert "sure of" not in words(client.get(address))
    last = news(client, address)[-1]
    assert last["state"] == "finished"
    assert "sure of" in last["html"]
    assert last["html"] in at_once


def test_a_search_shows_its_progress_and_stops_at_its_budget_with_no_figure(client, monkeypatch):
    monkeypatch.setattr(search_runner.FOR_THE_PUBLIC, "nodes", 6_000)
    assert "It stops at 6,000 positions" in words(client.get(ENDLESS))
    assert news(client, ENDLESS) == [{"state": "searching", "spent": 5_000}, {"state": "stopped"}]


def test_a_second_search_waits_and_the_first_ends_when_its_phone_leaves(client):
    gone = threading.Event()
    first = client.get(ENDLESS, headers={"X-Search": "1"}, **{"arbitro.gone": gone})
    assert json.loads(next(first.streaming_content))["state"] == "searching"
    assert news(client, ENDLESS) == [{"state": "waiting"}]
    assert len(searches()) == 1
    gone.set()
    assert all("spent" in json.loads(line) for line in first.streaming_content)
    assert searches() == []


def test_stopping_the_server_ends_a_search_cleanly(server):
    printed = len(server.output)
    with server.client() as phone, phone.stream("GET", ENDLESS, headers={"X-Search": "1"}) as sent:
        lines = sent.iter_lines()
        assert json.loads(next(lines))["state"] == "searching"
        assert server.stop() == 0
    assert "Traceback" not in server.output[printed:]


def test_a_review_shows_the_last_tricks_while_it_works_on_the_others(client, monkeypatch):
    monkeypatch.setattr(search_runner.FOR_THE_PUBLIC, "nodes", 6_000)
    bench = Bench(*tricks(1))
    page = client.get(f"/games/{bench.id}/review", follow=True)
    assert "What each side was sure of" in words(page)
    assert "was worth" in words(page)
    assert "Searching" in words(page)


def test_nothing_of_a_review_is_given_while_the_hand_is_open():
    bench = Bench(*tricks(1)[:9])
    for address in ("review", "review/1"):
        for headers in ({}, {"X-Search": "1"}):
            text = words(bench.phone.get(f"/games/{bench.id}/{address}", headers=headers))
            assert "can be reviewed once it is over" in text
            assert "sure of" not in text


@pytest.mark.parametrize(
    ("preset", "first", "side"),
    [
        ("marafone", {"type": "trump", "suit": "B"}, "Anna and Carla"),
        ("chiamatre", {"type": "partners", "seats": [1]}, "Bruno"),
    ],
)
def test_a_review_ends_on_the_score_of_the_hand(preset, first, side):
    bench = Bench(first, *tricks(2), preset=preset)
    page = bench.phone.get(f"/games/{bench.id}/review/1")
    scored = bench.game.hands[0]
    assert f"After trick {side}" in words(page)
    figures = [figure for figure, *_ in page.context["rows"][-1].bars]
    assert figures == [points(each) for each in scored.hand.pooled(scored.thirds)]
