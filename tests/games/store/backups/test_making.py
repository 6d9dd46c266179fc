"""Backups hold nothing up, and the organiser can ask for one."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from games.store.access import keys
from games.store.access.roles import Role
from games.store.backups import backup_folder, opening, writing
from games.store.people.models import Person
from tests.games.store.backups.helpers import add_event


def rows_in(path):
    with opening.verified(path) as backup:
        return backup.counts


def test_play_goes_on_during_a_backup_and_does_not_tear_it(club, monkeypatch):
    write_table = writing._write_table

    def play():
        add_event({"points": [5, 6]})
        Person.objects.create(name="Latecomer")
        connection.close()

    def play_before_each_table(archive, model):
        with ThreadPoolExecutor(1) as table:
            table.submit(play).result(timeout=10)
        return write_table(archive, model)

    monkeypatch.setattr(writing, "_write_table", play_before_each_table)
    counts = rows_in(backup_folder.add("manual"))

    assert (counts["games_event"], counts["games_person"]) == (3, 2)
    assert Person.objects.count() == 2 + len(counts)


def test_the_command_takes_a_folder_and_never_overwrites_a_file(club, tmp_path):
    stick = tmp_path / "stick"
    with pytest.raises(CommandError, match="cannot be written"):
        call_command("backup", stick / "club.zip")
    stick.mkdir()

    call_command("backup", stick)

    (made,) = stick.iterdir()
    with pytest.raises(CommandError, match="already exists"):
        call_command("backup", made)


@pytest.mark.parametrize("role", [Role.STRANGER, Role.REFEREE])
def test_only_the_organiser_can_download_the_club(club, client, role):
    if role != Role.STRANGER:
        client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, role)

    assert client.get("/club/backup.zip").status_code == 403


def test_the_download_is_a_backup_of_this_moment(club, client, tmp_path):
    client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, Role.ORGANISER)

    response = client.get("/club/backup.zip")

    assert response["Content-Disposition"].startswith('attachment; filename="arbitro-')
    (tmp_path / "download.zip").write_bytes(response.content)
    assert rows_in(tmp_path / "download.zip")["games_event"] == 3
