"""Each release's database, backup and game records still open to the same scores."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from tests.releases.scores import scores
from tests.server import Server

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def kept_scores(release):
    return json.loads((release / "scores.json").read_text())


def test_its_backup_restores_to_the_same_scores(release, transactional_db):
    call_command("restore", release / "backup.zip")

    call_command("verify")
    assert scores() == kept_scores(release)


def test_its_database_upgrades_to_the_same_scores(release, transactional_db, tmp_path):
    with ZipFile(release / "database.zip") as archive:
        archive.extractall(tmp_path)

    with Server(tmp_path) as server:
        assert server.run("backup", tmp_path / "upgraded.zip").returncode == 0

    call_command("restore", tmp_path / "upgraded.zip")
    assert scores() == kept_scores(release)


def test_its_records_replay_to_the_same_scores(release, tmp_path):
    replayed = Server(tmp_path).run("referee", release / "records.jsonl", "--json")

    states = [json.loads(line) for line in replayed.stdout.splitlines()]
    results = [{key: state[key] for key in ("totals", "winners", "status")} for state in states]
    assert results == list(kept_scores(release)["games"].values())
