"""The real commands move a club between databases, and across an upgrade."""

import shutil
import sys
from zipfile import ZipFile

from django.core.management import call_command

from games.store.backups import schema
from tests.games.store.backups.helpers import NEXT_RELEASE
from tests.server import ROOT, Server


def tables(backup):
    with ZipFile(backup) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".jsonl")}


def succeed(installation, *command):
    done = installation.run(*command)
    assert done.returncode == 0, done.stderr


def test_a_club_moves_to_postgresql_and_back_unchanged(club, postgres, tmp_path):
    call_command("backup", tmp_path / "first.zip")
    hosted = Server(tmp_path / "hosted", postgres.new_database())
    laptop = Server(tmp_path / "laptop")

    succeed(hosted, "restore", tmp_path / "first.zip")
    succeed(hosted, "backup", tmp_path / "second.zip")
    succeed(laptop, "restore", tmp_path / "second.zip")
    succeed(laptop, "backup", tmp_path / "third.zip")

    assert tables(tmp_path / "third.zip") == tables(tmp_path / "first.zip")


def test_an_upgrade_backs_up_first_and_can_restore_that_backup(club, tmp_path):
    release = tmp_path / "release"
    for folder in ("config", "games", "scoring", "templates"):
        shutil.copytree(ROOT / folder, release / folder)
    migration = NEXT_RELEASE.format(today=schema.applied_migration())
    (release / "games" / "migrations" / "9999_town.py").write_text(migration)
    data = tmp_path / "data"
    old = Server(data)
    new = Server(data, command=[sys.executable, shutil.copy(ROOT / "manage.py", release)])
    call_command("backup", tmp_path / "club.zip")
    succeed(old, "restore", tmp_path / "club.zip")

    succeed(new, "migrate")

    (before,) = (data / "backups").glob("*-before-upgrade.zip")
    assert tables(before) == tables(tmp_path / "club.zip")
    assert "A newer Arbitro has used this database" in old.run("backup").stderr

    succeed(new, "restore", before, "--replace")
    succeed(new, "backup", tmp_path / "after.zip")
    assert tables(tmp_path / "after.zip")["games_person.jsonl"].count(b'"town":"Napoli"') == 2
