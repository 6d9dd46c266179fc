"""Removals and erasures outlast a restore, also when the database is lost. Names are made up."""

from zipfile import ZipFile

import pytest
from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from django.test import Client
from django.urls import reverse

from games.store.access import club as the_club
from games.store.access import keys, phones
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.backups import automatic, backup_folder, opening
from games.store.erasure import occurrences
from games.store.people import notes
from games.store.people.models import Note, Person
from tests.games.store.tournaments.evening import Evening

MATCH = "12345678-1234-4234-9234-123456789abc"


@pytest.fixture
def organiser(club, client):
    client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, Role.ORGANISER)
    return client


@pytest.fixture(params=["replaced", "lost"])
def restore(request):
    def over_the_club(backup):
        if request.param == "lost":
            call_command("flush", interactive=False)
        call_command("restore", backup, "--replace")

    return over_the_club


@pytest.fixture
def back_up(tmp_path):
    """Off the folder, like a download, so that nothing rewrites it."""

    def save(name="stick.zip"):
        call_command("backup", tmp_path / name)
        return tmp_path / name

    return save


def erase(organiser, member):
    ticked = [mention.token for mention in occurrences.of(member).mentions]
    answer = organiser.post(reverse("club:erase", args=[member.pk]), {"also": ticked})
    assert answer.status_code == 302


def text_of(backup):
    with ZipFile(backup) as archive:
        return "".join(archive.read(name).decode() for name in archive.namelist())


def names():
    return set(Person.objects.values_list("name", flat=True))


def test_only_a_form_that_removes_something_notes_the_removals(organiser, tmp_path):
    organiser.post(reverse("club:referees"), {"name": "Rita"})
    assert Key.objects.filter(label="Rita").exists()
    assert not list(tmp_path.glob("removals/*.json"))

    organiser.post(reverse("club:remove_referee", args=[Key.objects.get(label="Rita").pk]))
    assert list(tmp_path.glob("removals/*.json"))


def test_a_removed_referee_stays_out(organiser, back_up, restore):
    removed, kept = (keys.mint(keys.CLUB, Role.REFEREE, name) for name in ("Ugo", "Rita"))
    backup = back_up()
    organiser.post(reverse("club:remove_referee", args=[Key.objects.get(label="Ugo").pk]))

    restore(backup)

    assert keys.holder(removed, keys.CLUB).role == Role.STRANGER
    assert keys.holder(kept, keys.CLUB).role == Role.REFEREE


@pytest.mark.parametrize("joined", ["before the backup", "after it"])
def test_a_phone_that_was_shut_out_stays_out(club, back_up, restore, joined):
    backup = back_up() if joined == "after it" else None
    secret = keys.mint(MATCH, Role.TABLE, kind=Key.Kind.PHONE)
    backup = backup or back_up()
    phones.shut_out(Key.objects.get(scope=MATCH))
    automatic.catch_up()

    restore(backup)

    assert keys.holder(secret, MATCH).role == Role.STRANGER
    assert phones.needs_approval(MATCH)


def test_a_replaced_password_stays_replaced(organiser, back_up, restore):
    the_club.change(name="Circolo", password=make_password("the old password"))
    other_phone = keys.mint(keys.CLUB, Role.ORGANISER)
    backup = back_up()
    organiser.post(reverse("club:account"), {"name": "Circolo", "password": "a new password"})

    restore(backup)

    def opens(password):
        return Client().post(reverse("club:sign_in"), {"password": password}).status_code == 302

    assert (opens("the old password"), opens("a new password")) == (False, True)
    assert keys.holder(other_phone, keys.CLUB).role == Role.STRANGER


def test_a_newer_backup_from_another_computer_brings_its_password(club, back_up):
    the_club.change(password="first")
    older = back_up("older.zip")
    the_club.change(password="second")
    newer = back_up("newer.zip")
    call_command("flush", interactive=False)

    call_command("restore", older)
    call_command("restore", newer, "--replace")

    assert the_club.current().password == "second"


def test_an_erased_name_stays_erased(organiser, back_up, restore):
    member = Person.objects.create(name="Nina Zorzetto", member=True, former_names=["N Zorzetto"])
    title = notes.keep("Coppa Zorzetto")
    keys.mint(keys.CLUB, Role.REFEREE, "Nina Zorzetto")
    backup = back_up()
    erase(organiser, member)

    restore(backup)

    assert "Zorzetto" not in text_of(back_up("afterwards.zip"))
    assert Note.objects.get(pk=title).text == "Coppa […]"
    assert "Ante Šimić" in names()


@pytest.mark.parametrize("name", ["before-league.zip", "COPY.ZIP", "no ending", "2026/june.zip"])
def test_an_erased_name_leaves_a_backup_under_any_name(organiser, tmp_path, name):
    member = Person.objects.create(name="Nina Zorzetto", member=True)
    backup = tmp_path / "backups" / name
    backup.parent.mkdir(parents=True)
    call_command("backup", backup)
    with_the_name = backup.read_bytes()
    (tmp_path / "backups/notes.txt").write_text("No backup")
    erase(organiser, member)

    for _copied_back in range(2):
        backup.write_bytes(with_the_name)
        automatic.catch_up()
        automatic.catch_up()
        assert "Zorzetto" not in text_of(backup)
    assert automatic.failure() is None


def test_an_erased_name_leaves_the_whole_shelf(organiser, tmp_path):
    member = Person.objects.create(name="Nina Zorzetto", member=True)
    notes.keep("Coppa Zorzetto")
    automatic.catch_up()
    backup_folder.add("manual")

    erase(organiser, member)
    automatic.catch_up()

    assert len(backup_folder.contents()) == 3
    for backup in backup_folder.contents():
        assert "Zorzetto" not in text_of(backup.path)
        with opening.verified(backup.path) as sound:
            assert sound.counts["games_person"] == 3
    (noted,) = tmp_path.glob("removals/*.json")
    assert "Zorzetto" not in noted.read_text()


def test_a_newcomer_does_not_inherit_an_erased_members_id(organiser, back_up, restore):
    before = back_up()
    erased = Person.objects.create(name="Nina Zorzetto", member=True)
    with_her = back_up("with-her.zip")
    erase(organiser, erased)
    restore(before)

    Person.objects.create(name="Newcomer", member=True)
    Evening(4, rounds=2).play_to_the_end()
    restore(back_up("with-newcomer.zip"))
    assert "Newcomer" in names()

    restore(with_her)
    assert "Nina Zorzetto" not in names()


def test_another_clubs_backup_loses_nobody(organiser, back_up):
    member = Person.objects.create(name="Nina Zorzetto", member=True)
    erase(organiser, member)
    call_command("flush", interactive=False)
    keys.mint(keys.CLUB, Role.ORGANISER)
    Person.objects.create(pk=member.pk, name="Somebody Else", member=True)

    call_command("restore", back_up(), "--replace")

    assert names() == {"Somebody Else"}
