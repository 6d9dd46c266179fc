"""The `roster` command. No test here may touch the database."""

import json

import pytest
from django.core.management import CommandError, call_command

from tests.games.files.rosters.lists import PAIRS, lines


@pytest.fixture
def file(tmp_path):
    return tmp_path / "list.txt"


def test_json_is_a_list_of_entrants_each_a_list_of_names(file, capsys):
    file.write_bytes(lines("{a} - {b}").encode())
    call_command("roster", file, "--json")
    assert json.loads(capsys.readouterr().out) == [list(pair) for pair in PAIRS]


def test_text_shows_teams_and_what_was_left_out(file, capsys):
    file.write_text("Torneo 2026\nAssi: Luc Roy e Pia Re")
    call_command("roster", file)
    assert capsys.readouterr().out.splitlines() == [
        "  1. Luc Roy – Pia Re (Assi)",
        "Left out, line 1: Torneo 2026",
        "Read with: --heading 0 --no-surnames-first",
    ]


def test_an_unreadable_list_exits_with_2_and_names_the_line(file):
    file.write_text("Luc Roy - Pia Re\nEva Bo")
    with pytest.raises(CommandError, match="Line 2: The partner") as caught:
        call_command("roster", file)
    assert caught.value.returncode == 2


def test_a_question_exits_with_2_and_names_the_option_that_answers_it(file, capsys):
    file.write_text("Roy;Luc")
    with pytest.raises(CommandError, match=r"one player or two.*--column") as caught:
        call_command("roster", file)
    assert caught.value.returncode == 2
    call_command("roster", file, "--json", "--column", "1=surname", "--column", "2=forename")
    assert json.loads(capsys.readouterr().out) == [["Luc Roy"]]


def test_a_missing_file_exits_with_2(file):
    with pytest.raises(CommandError, match="No such file") as caught:
        call_command("roster", file)
    assert caught.value.returncode == 2
