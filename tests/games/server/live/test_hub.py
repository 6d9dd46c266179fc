"""The hub draws as little as it can, misses no change, and shuts out whoever lost access."""

import asyncio
import threading
from contextlib import ExitStack
from uuid import uuid4

import pytest
from django.http import Http404

from games.pages.common.feed import Feed
from games.server.live.hub import End
from games.server.live.snapshots import Viewer, draw
from games.store.log.notify import EVERYTHING, Drawn, News
from tests.games.server.live.fakes import ANNA, BRUNO, TOPIC, Board, run

pytestmark = pytest.mark.django_db


def test_a_change_is_drawn_once_for_each_audience_and_language():
    board = Board()
    viewers = [ANNA, BRUNO, Viewer("anna", "it"), Viewer("stranger", "en"), Viewer(None, "en")]

    messages = draw(board.feed(), TOPIC, viewers * 100)

    assert sorted(board.drawn) == [("public", "en"), ("table", "en"), ("table", "it")]
    assert Viewer("stranger", "en") not in messages


def test_no_line_end_in_a_snapshot_can_start_an_event_of_its_own():
    feed = Feed(lambda secret, topic: "all", lambda topic, audience: "a\r\revent: refused\nb")

    assert draw(feed, TOPIC, [ANNA])[ANNA] == b"data: a\ndata: \ndata: event: refused\ndata: b\n\n"


def test_nobody_may_watch_what_does_not_exist():
    def missing(topic, audience):
        raise Http404

    assert draw(Feed(lambda secret, topic: "all", missing), TOPIC, [ANNA]) == {}


def test_a_change_to_everything_reaches_a_screen_of_any_topic():
    async def scenario(hub, board):
        with hub.watching(board.feed(), TOPIC, ANNA) as screen:
            await screen.next()
            board.score = 7
            hub.changed(News([EVERYTHING]))
            assert await screen.next() == b"data: 7\n\n"

    run(scenario)


def test_a_burst_of_changes_is_drawn_once_and_ends_on_the_last():
    async def scenario(hub, board):
        with hub.watching(board.feed(interval=0.05), TOPIC, ANNA) as screen:
            assert await screen.next() == b"data: 0\n\n"
            for _ in range(21):
                board.score += 1
                hub.changed(News([TOPIC]))
            assert await screen.next() == b"data: 21\n\n"
        assert len(board.drawn) == 2
        assert hub.topics == {}

    run(scenario)


def test_a_writers_snapshot_serves_its_own_audience_and_language_only():
    async def scenario(hub, board):
        feed = board.feed()
        viewers = [ANNA, Viewer("anna", "it"), Viewer(None, "en")]
        with ExitStack() as stack:
            screens = [stack.enter_context(hub.watching(feed, TOPIC, each)) for each in viewers]
            assert [await screen.next() for screen in screens] == [b"data: 0\n\n"] * 3
            await asyncio.sleep(0.02)  # the tick of Windows' clock
            board.score = 1
            hub.changed(News([TOPIC], Drawn(feed, TOPIC, 1, "anna", "table", "en", "answer")))
            shown = [await screen.next() for screen in screens]
        assert shown == [b"data: answer\n\n", b"data: 1\n\n", b"data: 1\n\n"]

    run(scenario)


def test_a_writers_snapshot_is_dropped_if_another_change_came_while_it_was_drawn():
    async def scenario(hub, board):
        feed = board.feed()
        with hub.watching(feed, TOPIC, ANNA) as screen:
            await screen.next()
            slow = News([TOPIC], Drawn(feed, TOPIC, 1, "anna", "table", "en", "1"))
            board.score = 2
            hub.changed(News([TOPIC]))
            hub.changed(slow)
            assert await screen.next() == b"data: 2\n\n"

    run(scenario)


def test_a_screen_hears_of_its_feeds_second_topic():
    async def scenario(hub, board):
        second = uuid4()
        with hub.watching(board.feed(also_hears=lambda _: second), TOPIC, ANNA) as screen:
            await screen.next()
            board.score = 4
            hub.changed(News([second]))
            assert await screen.next() == b"data: 4\n\n"
        assert hub.topics == {}

    run(scenario)


def test_a_phone_that_is_shut_out_sees_nothing_more_and_the_other_carries_on():
    async def scenario(hub, board):
        feed = board.feed()
        with hub.watching(feed, TOPIC, ANNA) as anna, hub.watching(feed, TOPIC, BRUNO) as bruno:
            assert await anna.next() == await bruno.next()
            del board.admitted["bruno"]
            board.score = 8
            hub.changed(News([TOPIC]))
            assert (await anna.next(), await bruno.next()) == (b"data: 8\n\n", End.REFUSED)

    run(scenario)


def test_a_screen_that_depends_on_time_is_redrawn_unasked():
    async def scenario(hub, board):
        with hub.watching(board.feed(refresh=0.01), TOPIC, ANNA) as screen:
            await screen.next()
            board.score = 3
            assert await screen.next() == b"data: 3\n\n"

    run(scenario)


def test_a_screen_that_cannot_be_drawn_is_ended_rather_than_left_looking_live():
    async def scenario(hub, board):
        with hub.watching(board.feed(), TOPIC, ANNA) as screen:
            await screen.next()
            board.score = "not a number"
            hub.changed(News([TOPIC]))
            assert await screen.next() == End.UNAVAILABLE

    run(scenario)


def test_a_screen_is_behind_for_as_long_as_its_drawing_is_overdue(monkeypatch):
    monkeypatch.setattr("games.server.live.hub.BEHIND_SECONDS", 0)

    async def scenario(hub, board):
        began, drawn = threading.Event(), threading.Event()
        slow = Feed(lambda secret, topic: "all", lambda *_: began.set() or str(drawn.wait(10)))
        with hub.watching(slow, TOPIC, ANNA) as screen:
            await asyncio.to_thread(began.wait, 10)
            assert screen.is_behind
            drawn.set()
            await screen.next()
            assert not screen.is_behind

    run(scenario)


def test_a_tables_screen_does_not_wait_behind_long_pages():
    async def scenario(hub, board):
        drawn = threading.Event()
        page = Feed(lambda secret, topic: "all", lambda *_: str(drawn.wait(10)), interval=1)
        with ExitStack() as stack:
            pages = [stack.enter_context(hub.watching(page, uuid4(), ANNA)) for _ in range(5)]
            table = stack.enter_context(hub.watching(board.feed(), TOPIC, ANNA))
            assert await table.next() == b"data: 0\n\n"
            drawn.set()
            assert [await each.next() for each in pages] == [b"data: True\n\n"] * 5

    run(scenario)
