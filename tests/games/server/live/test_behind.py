"""A screen is behind from the moment of a change, and not only while that is being drawn."""

import asyncio
import threading

import pytest

from games.pages.common.feed import Feed
from games.store.log.notify import News
from tests.games.server.live.fakes import ANNA, TOPIC, run

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _any_wait_is_too_long(monkeypatch):
    monkeypatch.setattr("games.server.live.hub.BEHIND_SECONDS", 0)


def test_a_change_that_waits_out_a_rest_counts():
    async def scenario(hub, board):
        with hub.watching(board.feed(interval=60), TOPIC, ANNA) as screen:
            await screen.next()
            assert not screen.is_behind
            hub.changed(News([TOPIC]))
            assert screen.is_behind

    run(scenario)


def test_a_drawing_that_a_change_has_overtaken_leaves_its_screen_behind():
    async def scenario(hub, board):
        began, drawn = threading.Event(), threading.Event()
        slow = Feed(lambda *_: "all", lambda *_: began.set() or str(drawn.wait(10)), interval=60)
        with hub.watching(slow, TOPIC, ANNA) as screen:
            await asyncio.to_thread(began.wait, 10)
            hub.changed(News([TOPIC]))
            drawn.set()
            await screen.next()
            assert screen.is_behind

    run(scenario)
