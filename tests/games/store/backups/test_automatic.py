"""A backup follows any change, and the desk says how old it is or that it has failed."""

import signal
from datetime import timedelta

import pytest
from django.utils import timezone

from games.store.access import club as the_club
from games.store.access import keys
from games.store.access.models import Attempt, Key
from games.store.access.roles import Role
from games.store.backups import automatic, backup_folder, opening
from games.store.people.models import Note, Person
from games.store.tournaments import codes
from tests.games.store.backups.helpers import add_event, eventually
from tests.games.store.tournaments.evening import Evening
from tests.screens import Game
from tests.server import Server

CHANGES = {
    "an entry": lambda: add_event({"points": [5, 6]}),
    "a name": lambda: Person.objects.filter(name="Ante Šimić").update(name="Ante Simić"),
    "a title": lambda: Note.objects.update(text="Coppa"),
    "a key": lambda: Key.objects.update(state=Key.State.REVOKED),
    "a setting": lambda: the_club.change(open_to_strangers=False),
}


@pytest.fixture
def desk(club, client):
    client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, Role.ORGANISER)
    tournament = Evening(4).id
    return lambda: client.get(f"/desk/{tournament}/").text


def rows_in(path):
    with opening.verified(path) as backup:
        return backup.counts


@pytest.mark.parametrize("change", CHANGES.values(), ids=CHANGES)
def test_one_backup_follows_a_change(club, change):
    automatic.catch_up()

    change()
    automatic.catch_up()
    automatic.catch_up()

    assert [backup.serial for backup in backup_folder.contents()] == [1, 2]


def test_codes_printed_after_the_draw_are_backed_up(club):
    evening = Evening(4)
    evening.draw()
    automatic.catch_up()

    codes.table_cards(evening.id, evening.now)
    automatic.catch_up()

    assert rows_in(backup_folder.newest().path)["games_tablecode"] == 2


def test_a_wrong_guess_is_no_change(club):
    automatic.catch_up()

    Attempt.objects.create(bucket="password:127.0.0.1", expires=timezone.now())
    automatic.catch_up()

    assert len(backup_folder.contents()) == 1


def test_a_damaged_newest_backup_is_made_again(club):
    automatic.catch_up()
    backup_folder.newest().path.write_bytes(b"PK")

    automatic.catch_up()

    assert rows_in(backup_folder.newest().path)["games_event"] == 3


def test_changes_are_followed_unasked(club, monkeypatch):
    monkeypatch.setattr(automatic, "PAUSE_SECONDS", 0.05)
    monkeypatch.setattr(automatic, "REST_PER_SECOND_OF_WORK", 0)

    with automatic.following_changes():
        eventually(backup_folder.newest)
        add_event({"points": [5, 6]})

        eventually(lambda: rows_in(backup_folder.newest().path)["games_event"] == 4)


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.slow
def test_a_clean_stop_backs_up_the_last_hand(tmp_path, how):
    with Server(tmp_path) as server, server.client() as client:
        eventually(lambda: list(tmp_path.glob("backups/*.zip")))
        Game(client).record_hand(client)

        assert server.stop(getattr(signal, how)) == 0

    assert rows_in(max(tmp_path.glob("backups/*.zip")))["games_event"] == 2
    assert "Traceback" not in server.output


@pytest.mark.slow
def test_of_several_workers_only_one_process_backs_up(tmp_path, postgres):
    with Server(tmp_path, postgres.new_database(), workers=2) as server, server.client() as client:
        eventually(lambda: list(tmp_path.glob("backups/*.zip")))
        Game(client).record_hand(client)
        server.stop()

    made = sorted(tmp_path.glob("backups/*"))
    assert [rows_in(backup)["games_event"] for backup in made] == [0, 2]


def test_the_desk_gives_the_age_of_the_last_backup(desk, monkeypatch):
    assert "no backup yet" in desk()

    automatic.catch_up()
    assert "less than a minute ago" in desk()

    made = backup_folder.newest()._replace(made=timezone.now() - timedelta(hours=3))
    monkeypatch.setattr(backup_folder, "newest", lambda: made)
    assert "3\N{NO-BREAK SPACE}hours ago" in desk()


def test_the_desk_says_that_backups_fail_until_one_succeeds(desk):
    backup_folder.folder().write_text("a file in the folder's place")

    automatic.catch_up()
    assert "Backups are failing" in desk()
    assert "exists" in desk()  # in the system's own words

    backup_folder.folder().unlink()
    automatic.catch_up()
    assert "Backups are failing" not in desk()
