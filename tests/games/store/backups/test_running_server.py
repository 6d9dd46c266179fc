"""What may and may not be done to a database while a server uses it."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from games.store import start
from games.store.database import server_lock
from games.store.log import chain
from tests.games.store.backups.helpers import eventually
from tests.games.store.tournaments.evening import Evening
from tests.screens import Game
from tests.server import Server


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_restore_is_refused_until_the_server_has_gone(tmp_path, request, kind):
    url = request.getfixturevalue("postgres").new_database() if kind == "postgresql" else ""
    with Server(tmp_path, url) as server, server.client() as client:
        server.run("backup", tmp_path / "empty.zip")
        game = Game(client)

        refused = server.run("restore", tmp_path / "empty.zip", "--replace")

        assert refused.returncode == 1
        assert "Arbitro is running" in refused.stderr
        game.record_hand(client)
    assert server.run("restore", tmp_path / "empty.zip", "--replace").returncode == 0


def test_the_lock_outlasts_a_restart_of_postgresql_and_workers_do_not_outlast_it(
    tmp_path, postgres
):
    url = postgres.new_database()

    def is_locked():
        with psycopg.connect(url) as other:
            return not other.execute("SELECT pg_try_advisory_xact_lock(0, 1)").fetchone()[0]

    with Server(tmp_path, url, workers=2) as server:
        postgres.crash()
        postgres.start()
        eventually(is_locked)

        workers = psutil.Process(server.process.pid).children()
        server.process.kill()
        _gone, alive = psutil.wait_procs(workers, timeout=30)
        alive = [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE]
        for worker in alive:
            worker.kill()
        assert alive == []


def test_no_server_starts_during_a_restore(club):
    with server_lock.alone(), pytest.raises(CommandError, match=r"restore .* is under way"):
        start.prepare()


def test_no_upgrade_runs_under_a_server(club, monkeypatch):
    monkeypatch.setattr(start, "_is_behind", lambda: True)

    with server_lock.shared(), pytest.raises(CommandError, match="Arbitro is running"):
        start.prepare()


@pytest.mark.parametrize("options", [[], ["--rebuild"]])
def test_entries_pass_verify_and_are_not_taken_for_faults(no_server, monkeypatch, options):
    evening = Evening(2)
    (match,) = evening.draw()
    faults = chain.faults

    def enter_a_hand():
        evening.record(match, {"type": "hand", "points": [6, 5]})
        connection.close()

    def with_an_entry_meanwhile(stream):
        found = faults(stream)
        table.submit(enter_a_hand).result(timeout=15)
        return found

    monkeypatch.setattr(chain, "faults", with_an_entry_meanwhile)
    with ThreadPoolExecutor(1) as table:
        call_command("verify", *options)
