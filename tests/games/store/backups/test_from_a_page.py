"""Start from a backup, on a server that has no club yet."""

import json
import os
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.core.management import call_command

from games.pages.club import restore_views
from games.store.access import club as clubs
from games.store.access import keys
from games.store.access.roles import Role
from games.store.backups import backup_folder, restoring, writing
from games.store.people.models import Person
from tests.games.store.backups.helpers import everything
from tests.server import Server

OFFER = "Start from a backup"


@pytest.fixture
def backup(club):
    """Of a club that is then gone from the database."""
    packed = writing.pack()
    call_command("flush", interactive=False)
    return packed


@pytest.fixture
def organiser(backup, client):
    client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, Role.ORGANISER)
    return client


def send(client, content):
    return client.post("/club/restore", {"file": BytesIO(content)}, follow=True)


def with_member(backup, name, content):
    packed = BytesIO()
    with ZipFile(BytesIO(backup)) as old, ZipFile(packed, "w", ZIP_DEFLATED) as new:
        for each, data in ({n: old.read(n) for n in old.namelist()} | {name: content}).items():
            new.writestr(each, data)
    return packed.getvalue()


def test_the_organiser_brings_a_club_and_is_then_asked_for_a_password(organiser, backup):
    for page in ("/", "/club/", "/club/account"):
        assert OFFER in organiser.get(page).text
    page = send(organiser, backup).text
    assert "The club is here" in page
    assert "Name your club and choose a password" in page
    assert Person.objects.filter(name="Ante Šimić").exists()
    assert OFFER not in organiser.get("/club/").text


def test_a_password_just_chosen_stays(organiser, backup):
    clubs.change(password="a hash")
    send(organiser, backup)
    assert (Person.objects.count(), clubs.current().password) == (2, "a hash")


@pytest.mark.parametrize(("brought", "then"), [("", "Pro Loco"), ("Bar Sport", "Bar Sport")])
def test_a_name_just_chosen_stays_if_the_backup_has_none(club, client, brought, then):
    clubs.change(name=brought)
    packed = writing.pack()
    call_command("flush", interactive=False)
    clubs.change(name="Pro Loco")
    client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, Role.ORGANISER)
    send(client, packed)
    assert clubs.current().name == then


def test_a_club_that_was_named_but_has_not_played_is_backed_up_first(organiser, backup):
    clubs.change(name="Bar Sport", password="a hash")
    send(organiser, backup)
    [kept] = [each.path for each in backup_folder.contents() if each.reason == "before-restore"]
    with ZipFile(kept) as copy:
        assert b"Bar Sport" in copy.read("games_club.jsonl")


@pytest.mark.parametrize(("password", "is_open"), [("", False), ("a hash", True)])
def test_only_a_club_that_chose_so_arrives_open_to_the_internet(
    club, client, settings, password, is_open
):
    """A phone's club has no password, and was never asked about strangers."""
    clubs.change(name="Bar Sport", password=password, open_to_strangers=True)
    packed = writing.pack()
    call_command("flush", interactive=False)
    client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, Role.ORGANISER)
    settings.BEHIND_HTTPS = True
    send(client, packed)
    assert (clubs.current().name, clubs.current().open_to_strangers) == ("Bar Sport", is_open)


def test_a_server_with_a_club_refuses(organiser, backup):
    Person.objects.create(name="Early Bird")
    before = everything()
    answer = send(organiser, backup)
    assert (answer.status_code, everything()) == (422, before)
    assert "stop Arbitro" in answer.text


def test_a_game_begun_while_the_backup_is_checked_is_not_lost(organiser, backup, monkeypatch):
    def begin_first(*arguments, restore=restoring.restore, **options):
        Person.objects.create(name="Early Bird")
        restore(*arguments, **options)

    monkeypatch.setattr(restoring, "restore", begin_first)
    assert send(organiser, backup).status_code == 422
    assert Person.objects.get().name == "Early Bird"


def test_a_file_that_is_no_use_is_named_so_and_changes_nothing(organiser, backup, monkeypatch):
    manifest = json.loads(ZipFile(BytesIO(backup)).read(writing.MANIFEST))
    newer = with_member(backup, writing.MANIFEST, json.dumps(manifest | {"format": 99}))
    before = everything()
    assert "A newer Arbitro" in send(organiser, newer).text
    for bad in (b"a shopping list", backup[:-40], with_member(backup, "games_event.jsonl", "")):
        assert "is damaged, or is not a backup" in send(organiser, bad).text
    monkeypatch.setattr(restore_views, "BACKUP_MEGABYTES", 1)
    assert "too large" in send(organiser, with_member(backup, "air", bytes(11 * 1024**2))).text
    assert everything() == before


def test_a_running_server_takes_a_large_backup_from_its_organiser_alone(club, tmp_path):
    large = with_member(writing.pack(), "ballast", os.urandom(3 * 1024**2))
    with Server(tmp_path / "laptop") as laptop, laptop.client() as phone:
        key = laptop.run("organiser").stdout.partition("#key=")[2][:32]
        phone.headers["X-CSRFToken"] = phone.get("/").cookies["csrftoken"]
        assert phone.post("/club/restore", files={"file": large}).status_code == 413
        phone.post("/keys/exchange", data={"key": key})
        assert phone.post("/club/restore", files={"file": large}).status_code == 302
        assert "Ante Šimić" in phone.get("/club/members").text
