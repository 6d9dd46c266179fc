"""Live screens on the real server: many at once, across processes, and through a restart."""

import os
import signal
from contextlib import ExitStack
from itertools import takewhile
from uuid import uuid4

import httpx
import psutil
import pytest

from tests.games.store.tournaments.evening import Evening
from tests.screens import Game
from tests.server import Server


def test_open_screens_cost_no_threads_and_all_see_the_next_hand(server):
    limits = httpx.Limits(max_connections=None)
    with server.client(limits=limits) as client, ExitStack() as stack:
        game = Game(client)
        screens = [stack.enter_context(game.screen(client)) for _ in range(120)]
        assert {next(screen)["version"] for screen in screens} == {0}

        game.record_hand(client)

        assert [next(screen)["totals"] for screen in screens] == [[8, 3]] * 120
        assert psutil.Process(server.process.pid).num_threads() < 40


@pytest.mark.parametrize(
    ("entrants", "accepted", "encoding"),
    [(64, "gzip, br", "gzip"), (64, "identity", None), (64, "gzip;q=0", None), (4, "gzip", None)],
)
def test_only_long_snapshots_are_zipped_and_only_for_who_asks(server, entrants, accepted, encoding):
    evening = Evening(entrants)
    evening.draw()
    path, headers = f"/live/hall/{evening.id}/standings", {"Accept-Encoding": accepted}

    with server.client() as client, client.stream("GET", path, headers=headers) as response:
        snapshot = "\n".join(takewhile(bool, response.iter_lines()))

    assert response.headers.get("Content-Encoding") == encoding
    assert snapshot.count('<li id="standing-') == entrants


@pytest.mark.parametrize(
    ("path", "status"),
    [(f"/live/game/{uuid4()}", 403), ("/live/game/7", 404), (f"/live/radio/{uuid4()}", 404)],
    ids=["no such game", "no id", "no such feed"],
)
def test_a_stream_of_nothing_is_refused(server, path, status):
    with server.client() as client:
        assert client.get(path).status_code == client.head(path).status_code == status


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
@pytest.mark.slow
def test_stopping_the_server_ends_its_streams_quietly(tmp_path, stop):
    if os.name == "nt":
        pytest.skip("Windows sends Ctrl+C only to a whole console.")
    with Server(tmp_path) as server, server.client() as client:
        with Game(client).screen(client) as screen:
            next(screen)
            server.process.send_signal(getattr(signal, stop))
            assert list(screen) == []
        server.process.wait(timeout=20)

        assert server.output.endswith("Press Ctrl+C to stop.\n")


@pytest.mark.slow
def test_screens_stay_live_across_hosts_workers_and_a_crash_of_postgresql(tmp_path, postgres):
    database = postgres.new_database()
    with (
        Server(tmp_path / "one", database) as one,
        Server(tmp_path / "two", database, workers=2) as two,
        one.client() as writer,
        two.client() as watcher,
        ExitStack() as stack,
    ):
        game = Game(writer)
        screens = [stack.enter_context(game.screen(watcher)) for _ in range(12)]
        assert {next(screen)["version"] for screen in screens} == {0}
        for version in (1, 2, 3):
            game.record_hand(writer)
            assert {next(screen)["version"] for screen in screens} == {version}

        postgres.crash()
        assert writer.get("/health").status_code == 503
        postgres.start()
        one.wait_until_ready()
        game.record_hand(writer)

        # A stream that ended in the outage is opened again, as a page would.
        for screen in screens:
            state = next(screen, None) or next(stack.enter_context(game.screen(watcher)))
            assert state["version"] == 4
