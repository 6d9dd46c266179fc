"""Contact numbers, visibility and roles, through a backup and a restore."""

from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.backups import writing
from games.store.notices import sign_ups
from games.store.people.models import Note, Person
from games.store.tournaments.models import TournamentRow
from tests.games.pages.notice.announced import Announced
from tests.games.store.backups.helpers import everything
from tests.games.store.people.erase_page import ErasePage

pytestmark = pytest.mark.usefixtures("club")


def backed_up(tmp_path):
    (tmp_path / "club.zip").write_bytes(writing.pack())
    return tmp_path / "club.zip"


@pytest.mark.parametrize("how", ["accepted member", "waiting member", "no member"])
def test_an_erased_number_stays_erased_after_a_restore(tmp_path, how):
    cup = Announced()
    cup.sign_up("Niccolò D'Amico" if how != "no member" else "Pia Re", contact="000 555 0142")
    cup.sign_up("Ada Bo", "Eva Fo", "000 555 0100")
    if how == "accepted member":
        cup.answer(0)
    backup = backed_up(tmp_path)
    assert b"555 0142" in ZipFile(backup).read(writing.member("games_note"))
    if how == "no member":
        cup.answer(0, "forget")
    else:
        page = ErasePage(Person.objects.get(name__contains="Amico"))
        page.erase(*(["Niccolò"] if how == "waiting member" else []))

    call_command("restore", backup, "--replace")

    assert [note.text for note in Note.objects.filter(text__contains="555")] == ["000 555 0100"]
    assert [str(one) for one in sign_ups.of(cup.id)] == ["Ada Bo / Eva Fo"]


def test_a_restore_brings_back_notices_fees_and_deleted_tournaments_as_they_were(tmp_path):
    cup = Announced(2, notice={"fee": "7.50", "place": "Bar Sport"})
    cup.sign_up()
    cup.press("sign_up:fees", payer="entrant-1")
    Announced(2).press("notice:visibility", do="delete")
    before = everything()
    call_command("restore", backed_up(tmp_path), "--replace")
    assert everything() == before


def test_an_upgrade_keeps_each_keys_role_and_leaves_tournaments_public():
    Announced(2, "private")
    latest = MigrationExecutor(connection).loader.graph.leaf_nodes()
    MigrationExecutor(connection).migrate([("games", "0004_careers")])
    try:
        assert sorted(Key.objects.values_list("role", flat=True)) == [2, 3, 3]
    finally:
        MigrationExecutor(connection).migrate(latest)
    roles = sorted(Key.objects.values_list("role", flat=True))
    assert roles == [Role.REFEREE, Role.ORGANISER, Role.ORGANISER]
    assert TournamentRow.objects.public().count() == 1
