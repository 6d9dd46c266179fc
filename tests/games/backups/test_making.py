"""Backups are made when they should be, hold nothing up, and are thinned."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction

from games.access import keys
from games.access.roles import Role
from games.backups import automatic, reading, shelf, writing
from games.people.models import Person
from tests.games.backups.conftest import add_event


def rows_in(path):
    with reading.verified(path) as backup:
        return backup.counts


def test_a_draw_is_backed_up_once_it_is_committed(club):
    with transaction.atomic():
        automatic.request("draw")
        add_event({"draw": 1})
    automatic.wait()

    (made,) = shelf.folder().iterdir()
    assert made.name.endswith("-draw.zip")
    assert rows_in(made)["games_event"] == 4


def test_a_backup_that_fails_is_logged_and_the_draw_stands(club, caplog):
    shelf.folder().write_text("a file in the folder's place")

    automatic.request("draw")
    automatic.wait()

    assert "No backup could be saved" in caplog.text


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
    counts = rows_in(shelf.add("manual"))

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


def test_two_years_of_weekly_evenings_thin_to_a_few_dozen_backups():
    first = datetime(2025, 1, 3, 20, tzinfo=UTC)
    evenings = [
        [shelf.file_name(first + timedelta(weeks=week, hours=n / 2), "draw") for n in range(5)]
        for week in range(104)
    ]
    precious = [shelf.file_name(first, reason) for reason in ("manual", "before-upgrade")]
    names = {*precious, "notes.txt", *(name for evening in evenings for name in evening)}

    kept = names - shelf.surplus(names)

    assert {*precious, "notes.txt"} <= kept
    assert all(set(evening) <= kept for evening in evenings[-4:])
    assert all(evening[-1] in kept for evening in evenings[-30:])
    assert len({name[:15] for name in kept if name.endswith("-draw.zip")}) == 24
    assert len(kept) < 70


def test_a_new_backup_thins_the_folder(club):
    shelf.folder().mkdir()
    for minute in range(30):
        (
            shelf.folder() / shelf.file_name(datetime(2025, 1, 3, 20, minute, tzinfo=UTC), "draw")
        ).touch()

    newest = shelf.add("end")

    assert newest.exists()
    assert len(list(shelf.folder().iterdir())) == shelf.KEEP_NEWEST
