"""A restore brings back exactly what was there, or changes nothing."""

import json

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError

from games.store.backups import backup_folder
from games.store.log.models import Event
from games.store.people.models import Person
from tests.games.store.backups.helpers import add_event, everything, rewrite


@pytest.fixture
def backup(club, tmp_path):
    call_command("backup", tmp_path / "club.zip")
    return tmp_path / "club.zip"


def refusal(backup):
    before = everything()
    with pytest.raises(CommandError) as refused:
        call_command("restore", backup, "--replace")
    assert everything() == before
    assert str(backup) in str(refused.value)
    return str(refused.value)


def test_every_row_comes_back_as_it_was(backup):
    before = everything()
    call_command("flush", interactive=False)

    call_command("restore", backup)

    assert everything() == before
    assert len(before["Event"]) == 3


def test_a_restored_club_carries_on_with_its_log_still_guarded(backup):
    call_command("restore", backup, "--replace")

    newcomer = Person.objects.create(name="Dario")
    assert Person.objects.order_by("pk").last() == newcomer
    with pytest.raises(IntegrityError, match="append-only"):
        Event.objects.update(actor="nobody")


def test_a_club_is_replaced_only_when_asked_and_can_itself_be_brought_back(backup):
    add_event({"points": [11, 0]})
    later = everything()
    with pytest.raises(CommandError, match="--replace"):
        call_command("restore", backup)
    assert everything() == later

    call_command("restore", backup, "--replace")
    assert Event.objects.count() == 3

    (kept,) = backup_folder.folder().glob("*-before-restore.zip")
    call_command("restore", kept, "--replace")
    assert everything() == later


def test_a_changed_score_is_refused_with_its_event(backup):
    rewrite(backup, "games_event.jsonl", lambda text: text.replace("[6,5]", "[7,4]"))

    assert "event 1 does not match its hash" in refusal(backup)


def test_a_missing_last_event_is_refused(backup):
    rewrite(backup, "games_event.jsonl", lambda text: "".join(text.splitlines(True)[:-1]))

    assert "should have 3 rows" in refusal(backup)


def test_rows_that_the_database_rejects_leave_the_club_as_it_was(backup):
    rewrite(backup, "games_person.jsonl", lambda text: text.splitlines(True)[0] * 2)

    assert "is damaged" in refusal(backup)


@pytest.mark.parametrize("newer", [{"format": 2}, {"migration": "9999_future"}])
def test_a_backup_from_a_newer_release_is_refused(backup, newer):
    rewrite(backup, "manifest.json", lambda text: json.dumps(json.loads(text) | newer))

    assert "newer Arbitro" in refusal(backup)


@pytest.mark.parametrize("manifest", ["[]", "{}", "null", '{"format": "1"}', "{"])
def test_a_zip_with_a_strange_manifest_is_refused(backup, manifest):
    rewrite(backup, "manifest.json", lambda text: manifest)

    assert "not a backup" in refusal(backup)


def test_a_cut_flipped_foreign_or_missing_file_is_refused(backup):
    sound = backup.read_bytes()
    inside = sound.index(b"games_event.jsonl") + 100
    flipped = sound[:inside] + bytes([sound[inside] ^ 1]) + sound[inside + 1 :]

    for damaged in (b"", b"Anna, Bruno", sound[: len(sound) // 2], flipped):
        backup.write_bytes(damaged)
        assert "damaged" in refusal(backup)
    backup.unlink()
    assert "cannot be opened" in refusal(backup)
