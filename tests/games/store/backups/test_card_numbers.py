"""A member's club and card number, through an erasure, the backups and a restore."""

from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.urls import reverse

from games.store.backups import automatic, backup_folder, writing
from games.store.people import memberships
from games.store.people.models import Person
from tests.games.pages.club.phones import organiser
from tests.games.store.people.erase_page import ErasePage

pytestmark = pytest.mark.usefixtures("club")


def test_an_erased_card_number_stays_erased_after_a_restore(tmp_path):
    member = Person.objects.create(name="Pia Re", member=True)
    typed = {"name": "Pia Re", "club": "Bar Sport", "card_number": "TS-4471"}
    organiser().post(reverse("club:member", args=[member.pk]), typed)
    assert memberships.of([member.pk]) == {member.pk: ("Bar Sport", "TS-4471")}
    elsewhere = tmp_path / "club.zip"
    elsewhere.write_bytes(writing.pack())
    assert b"TS-4471" in ZipFile(elsewhere).read(writing.member("games_person"))
    backup_folder.add("manual")

    ErasePage(member).erase()
    automatic.catch_up()
    for backup in backup_folder.contents():
        assert b"TS-4471" not in ZipFile(backup.path).read(writing.member("games_person"))
    assert memberships.of([member.pk]) == {member.pk: ("", "")}
    call_command("restore", elsewhere, "--replace")

    assert memberships.of([member.pk]) == {member.pk: ("", "")}
