"""A start refuses a damaged database, and prints a command that brings the club back."""

import shutil
import sqlite3
from pathlib import Path

import pytest
from django.db import DatabaseError

from games.store.database.outages import is_outage
from tests.games.store.backups.helpers import rewrite
from tests.games.store.damage import follow, refusal
from tests.screens import Game
from tests.server import Server

DAMAGE = {
    "missing": lambda sound: None,
    "emptied": lambda sound: b"",
    "cut by 2,000 bytes": lambda sound: sound[:-2000],
    "cut by half": lambda sound: sound[: len(sound) // 2],
    "overwritten in the middle": lambda sound: sound[:8192] + b"\xff" * 20480 + sound[28672:],
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    with Server(folder) as server, server.client() as client:
        Game(client).record_hand(client)
        server.stop()
    return folder


@pytest.fixture
def data(played, tmp_path):
    return shutil.copytree(played, tmp_path / "club's data")


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_the_printed_command_restores_the_club_and_keeps_the_damaged_file(data, damage):
    file = data / "arbitro.sqlite3"
    damaged = damage(file.read_bytes())
    file.unlink()
    if damaged is not None:
        file.write_bytes(damaged)

    follow(refusal(Server(data)), Server(data))

    kept = [file.read_bytes() for file in data.glob("damaged-*/arbitro.sqlite3")]
    assert kept == ([] if damaged is None else [damaged])


def test_an_emptied_file_keeps_its_journal_and_a_damaged_backup_is_passed_over(data):
    (data / "arbitro.sqlite3").write_bytes(b"")
    (data / "arbitro.sqlite3-wal").write_bytes(b"the last entries")
    newest = max((data / "backups").iterdir())
    torn = newest.with_name("arbitro-2999-01-01-000000.000-auto.zip")
    sound = newest.read_bytes()
    inside = sound.index(b"games_event.jsonl") + 100
    torn.write_bytes(sound[:inside] + bytes(8) + sound[inside + 8 :])

    assert Server(data).run("backup").returncode == 1
    follow(refusal(Server(data)), Server(data))

    (journal,) = data.glob("damaged-*/*-wal")
    assert journal.read_bytes() == b"the last entries"


def test_an_empty_postgresql_beside_backups_is_refused(data, postgres):
    server = Server(data, postgres.new_database())

    follow(refusal(server), server)


def test_damage_met_while_serving_is_an_outage_so_phones_keep_their_entries(tmp_path):
    (tmp_path / "file").write_text("not a database " * 100)
    with pytest.raises(sqlite3.DatabaseError) as raised:
        sqlite3.connect(tmp_path / "file").execute("SELECT * FROM sqlite_master")
    error = DatabaseError()
    error.__cause__ = raised.value

    assert is_outage(error)
    assert not is_outage(DatabaseError())


def test_a_restore_that_fails_halfway_leaves_no_empty_club_to_start(data, tmp_path):
    (data / "arbitro.sqlite3").write_bytes(b"")
    doubled = Path(shutil.copy(max((data / "backups").iterdir()), tmp_path))
    rewrite(doubled, "games_person.jsonl", lambda text: text.splitlines(True)[0] * 4)

    assert Server(data).run("restore", doubled).returncode == 2

    assert "is empty" in refusal(Server(data))
