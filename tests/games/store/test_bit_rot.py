"""One changed bit is noticed wherever it falls, and leads to a backup. Players are made up."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import psycopg
import pytest
from django.core.management import CommandError, call_command
from django.db import connection
from django.urls import reverse

from games.store.backups import automatic, backup_folder, checksums, recovery, retention
from games.store.log import triggers
from games.store.people.models import Person
from tests.games.pages.club import phones
from tests.games.store.damage import follow, refusal
from tests.games.store.tournaments.evening import Evening
from tests.screens import Game
from tests.server import Server


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")
    with Server(folder) as server, server.client() as client:
        game = Game(client)
        game.record_hand(client)
        server.stop()
    return folder, game


@pytest.fixture
def data(played, tmp_path):
    return shutil.copytree(played[0], tmp_path / "club")


def change_a_bit(data, tree, before):
    """In the byte that follows this text, in a table or an index of one page, or else anywhere."""
    file = data / "arbitro.sqlite3"
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = database.execute(query, [tree]).fetchone() or (1,)
    content = bytearray(file.read_bytes())
    content[content.index(before, (page - 1) * 4096, tree and page * 4096) + len(before)] ^= 1
    file.write_bytes(content)


@pytest.mark.parametrize("place", ["a name", "a stored score", "an index", "a column's name"])
def test_a_start_refuses_a_changed_bit_outside_the_log(data, played, place):
    tree, before = {
        "a name": ("games_person", b"Ann"),
        "a stored score": ("games_gamerow", b'"totals": ['),
        "a column's name": (None, b"turn TEXT, diges"),
        "an index": ("sqlite_autoindex_games_event_1", str(played[1].id)[:8].encode()),
    }[place]
    change_a_bit(data, tree, before)

    follow(refusal(Server(data)), Server(data))


def test_a_game_with_a_changed_bit_is_not_shown_and_its_backup_restores(data, played):
    change_a_bit(data, "games_event", b'"points":[')
    with Server(data) as server, server.client() as client:
        answer = client.get(f"/api/v1/games/{played[1].id}")
        assert answer.status_code == 503
        assert "damaged" in answer.json()["detail"]
        Game(client).record_hand(client)
        server.stop()

    (advice,) = [line for line in server.output.splitlines() if "Stop Arbitro" in line]
    follow(advice, server)
    assert list(data.glob("damaged-*/arbitro.sqlite3"))
    assert not (data / "database-damaged").exists()


def test_a_write_by_another_program_or_an_older_file_put_back_is_no_damage(data, played):
    with closing(sqlite3.connect(data / "arbitro.sqlite3")) as database, database:
        database.execute("UPDATE games_person SET name = name || 'x'")
    with Server(data) as server:
        server.stop()
    shutil.copy(played[0] / "arbitro.sqlite3", data)

    assert server.run("verify").returncode == 0


@pytest.fixture
def evening(no_server, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    evening = Evening()
    evening.draw()
    automatic.catch_up()
    return evening


def garble_the_log(stream):
    with connection.cursor() as cursor:
        is_sqlite = connection.vendor == "sqlite"
        trigger = "event_refuses_update" if is_sqlite else "event_refuses_change ON games_event"
        cursor.execute(f"DROP TRIGGER {trigger}")
        cursor.execute(
            "UPDATE games_event SET body = body || ' ' WHERE stream = %s AND number = 1",
            [stream.hex],
        )
    triggers.install()


def test_the_desk_names_the_last_sound_backup_which_is_never_thinned(evening, monkeypatch):
    (sound,) = backup_folder.contents()
    tonight = Evening()
    garble_the_log(evening.id)
    monkeypatch.setattr(retention, "surplus", lambda backups, room: backups)

    automatic.catch_up()
    automatic.catch_up()

    assert backup_folder.contents()[0] == backup_folder.newest_sound() == sound
    organiser = phones.organiser()
    desk = organiser.get(f"/desk/{tonight.id}/").text
    assert "The club’s data is damaged." in desk
    assert sound.path.name in desk
    assert "Last backup" not in desk
    organiser.raise_request_exception = False
    assert organiser.get(reverse("club:backup")).status_code == 503
    with pytest.raises(CommandError, match=sound.path.name):
        call_command("backup")


def test_a_club_that_goes_on_with_a_damaged_log_is_still_copied(evening, capsys):
    (sound,) = backup_folder.contents()
    garble_the_log(evening.id)
    for number in range(retention.ALWAYS_KEPT + 1):
        Person.objects.create(name=f"Ugo {number}")
        automatic.catch_up()
    assert len(backup_folder.contents()) == 1 + retention.ALWAYS_KEPT

    call_command("restore", backup_folder.newest().path, "--replace")

    assert "still damaged" in capsys.readouterr().out
    assert Person.objects.filter(name=f"Ugo {number}").exists()
    automatic.catch_up(checking_the_log=True)
    assert sound.path.name in recovery.reported()


def test_a_damaged_log_that_an_older_release_left_holds_up_no_upgrade(tmp_path):
    with ZipFile(Path(__file__).parents[2] / "formats/v2/database.zip") as archive:
        archive.extractall(tmp_path)
    with closing(sqlite3.connect(tmp_path / "arbitro.sqlite3")) as database, database:
        ((tournament,),) = database.execute(
            "SELECT id FROM games_tournamentrow WHERE finished ORDER BY id LIMIT 1"
        )
        database.execute("DROP TRIGGER event_refuses_update")
        garble = "UPDATE games_event SET body = body || '}' WHERE stream = ? AND number = 1"
        database.execute(garble, [tournament])

    with Server(tmp_path) as server, server.client() as client:
        Game(client).record_hand(client)
        server.stop()

    assert "does not match its hash" in server.output
    assert list(tmp_path.glob("backups/*[0-9]-damaged.zip"))


def test_a_damaged_log_on_postgresql_is_kept_and_replaced(data, postgres):
    server = Server(data, url := postgres.new_database())
    assert server.run("restore", max((data / "backups").iterdir())).returncode == 0
    with psycopg.connect(url) as database:
        database.execute("DROP TRIGGER event_refuses_change ON games_event")
        database.execute("UPDATE games_event SET actor = 'x' WHERE number = 1")

    follow(server.run("backup").stderr, server)

    assert list(data.glob("backups/*-damaged.zip"))


def test_a_write_while_a_table_is_being_checksummed_is_no_damage(evening, monkeypatch):
    digest = checksums._digest

    def digest_and_then_write(table):
        found = digest(table)
        Person.objects.create(name="Ugo Tardi")
        return found

    Person.objects.create(name="Pia Re")
    with monkeypatch.context() as patched:
        patched.setattr(checksums, "_digest", digest_and_then_write)
        checksums.renew()

    assert recovery.file_problem() is None
