"""What each released format stored still opens, to the same scores. All players are made up."""

import json
from dataclasses import replace
from pathlib import Path
from uuid import UUID
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from games.files import regulation_file
from games.store.tournaments.store import load
from tests.formats import club_facts
from tests.formats.scores import read, score_of, scores, stored_scores
from tests.server import Server

FIRST, *LATER = sorted(path for path in Path(__file__).parent.glob("v*") if path.is_dir())

every_release = pytest.mark.parametrize("kept", [FIRST, *LATER], ids=lambda kept: kept.name)
# The first release had no notices, sittings or regulation files.
after_the_first = pytest.mark.parametrize("kept", LATER, ids=[kept.name for kept in LATER])


def narrowed(today, then):
    """Today's JSON without the fields that have been added since."""
    if isinstance(today, dict) and isinstance(then, dict):
        return {name: narrowed(today[name], then[name]) for name in today if name in then}
    if isinstance(today, list) and isinstance(then, list) and len(today) == len(then):
        return list(map(narrowed, today, then))
    return today


def assert_the_club_is_whole(kept):
    assert stored_scores() == scores(kept)
    if kept != FIRST:
        facts = read(kept / "club.json")
        assert narrowed(club_facts.stored_facts(), facts) == facts


@every_release
def test_its_game_records_replay(kept, capsys):
    call_command("referee", str(kept / "records.jsonl"), "--json")
    states = map(json.loads, capsys.readouterr().out.splitlines())
    ids = [json.loads(line)["id"] for line in (kept / "records.jsonl").read_text().splitlines()]
    assert [score_of(state) for state in states] == [scores(kept)["games"][game] for game in ids]


@every_release
def test_its_backup_restores(kept, no_server):
    call_command("restore", kept / "backup.zip")
    call_command("verify")
    assert_the_club_is_whole(kept)


@every_release
def test_its_database_opens(kept, no_server, tmp_path):
    with ZipFile(kept / "database.zip") as archive:
        archive.extractall(tmp_path)
    with Server(tmp_path) as server:
        assert server.run("verify").returncode == 0
        assert server.run("backup", tmp_path / "upgraded.zip").returncode == 0
    call_command("restore", tmp_path / "upgraded.zip")
    assert_the_club_is_whole(kept)


@after_the_first
def test_its_tournaments_export_all_that_they_did(kept, no_server):
    call_command("restore", kept / "backup.zip")
    exported = read(kept / "tournaments.json")
    assert narrowed(club_facts.downloads(club_facts.TOURNAMENT), exported) == exported


@after_the_first
def test_its_regulation_files_give_the_plans_that_they_were_saved_from(kept, no_server):
    call_command("restore", kept / "backup.zip")
    for tournament, saved in read(kept / "regulations.json").items():
        opened, plan = regulation_file.read(json.dumps(saved).encode()), load(UUID(tournament)).plan
        assert opened.is_league == plan.is_league
        assert replace(opened, first_day=plan.first_day) == plan.undated()
