"""What each released format stored still opens, to the same scores. All players are made up."""

import json
from pathlib import Path
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from tests.formats.scores import score_of, stored_scores
from tests.server import Server

pytestmark = pytest.mark.parametrize("kept", [Path(__file__).parent / "v1"], ids=["v1"])


def scores(kept):
    return json.loads((kept / "scores.json").read_text())


def test_its_game_records_replay(kept, capsys):
    call_command("referee", str(kept / "records.jsonl"), "--json")
    states = map(json.loads, capsys.readouterr().out.splitlines())
    ids = [json.loads(line)["id"] for line in (kept / "records.jsonl").read_text().splitlines()]
    assert [score_of(state) for state in states] == [scores(kept)["games"][game] for game in ids]


def test_its_backup_restores(kept, no_server):
    call_command("restore", kept / "backup.zip")
    call_command("verify")
    assert stored_scores() == scores(kept)


def test_its_database_opens(kept, no_server, tmp_path):
    with ZipFile(kept / "database.zip") as archive:
        archive.extractall(tmp_path)
    with Server(tmp_path) as server:
        assert server.run("verify").returncode == 0
        assert server.run("backup", tmp_path / "upgraded.zip").returncode == 0
    call_command("restore", tmp_path / "upgraded.zip")
    assert stored_scores() == scores(kept)
