"""The `referee` command, on records as people save them."""

import json

import pytest
from django.core.management import CommandError, call_command

from tests.scoring.notation import NAMES, hand, trick

RECORD = {
    "players": ["Niccolò", *NAMES[1:4]],
    "entries": [hand(7, 4), hand(9, 9), trick("3D AD 4D 5D")],
}
CLEAN = json.dumps(RECORD, ensure_ascii=False)
INDENTED = json.dumps(RECORD, ensure_ascii=False, indent=2)


@pytest.fixture
def referee(tmp_path, capsys):
    def run(content):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        call_command("referee", str(file), "--json")
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


def test_a_refused_entry_is_listed_and_the_rest_go_on(referee):
    (state,) = referee(CLEAN)
    assert (state["version"], state["totals"], state["players"][0]) == (2, [7, 5], "Niccolò")
    assert [(each["index"], each["code"]) for each in state["refused"]] == [(2, "impossible_total")]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("cp1252"),
        INDENTED.replace("\n", "\r\n"),
        "\n\n" + CLEAN.replace("AD", "ad").replace("trick", "Trick") + "\n\n",
        CLEAN.replace("ò", "o\u0300\u00a0"),
    ],
    ids=["byte-order mark", "UTF-16", "Windows", "indented", "lower case", "pasted name"],
)
def test_a_record_reads_the_same_however_it_was_saved(referee, saved):
    assert referee(saved) == referee(CLEAN)


@pytest.mark.parametrize("many", [f"{CLEAN}\r\n\r\n{CLEAN}", INDENTED * 2, f"[{CLEAN}, {CLEAN}]"])
def test_each_of_many_records_gets_a_line(referee, many):
    assert referee(many) == referee(CLEAN) * 2


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "Line 1: The file is empty"),
        (INDENTED.replace('"Bruno",', '"Bruno"'), "Line 5: This is not JSON"),
        (f"{CLEAN}\n{CLEAN[:-2]}\n{CLEAN}", "Line 2: The record that starts here is cut short"),
        (f'{CLEAN}\n\n{{"entries": []}}', "Line 3: The field “players” is missing"),
        (CLEAN.replace("entries", "entires"), "no field “entires”"),
        (json.dumps(RECORD | {"format": 2}), "format 2, from a newer Arbitro"),
        ("[" * 100_000, "nested too deeply"),
        (b"PK\x03\x04\x00\x01\x02", "not a text file"),
    ],
    ids=["empty", "comma", "cut", "no players", "misspelt", "newer", "deep", "binary"],
)
def test_a_broken_file_gets_its_line_and_the_cause(referee, content, message):
    with pytest.raises(CommandError, match=message) as caught:
        referee(content)
    assert caught.value.returncode == 2


def test_the_line_that_names_the_winner_says_that_entries_were_skipped(tmp_path, capsys):
    entries = [hand(11, 0), hand(0, 11, note="late"), hand(10, 1)]
    (tmp_path / "game.json").write_text(json.dumps(RECORD | {"entries": entries}))
    call_command("referee", str(tmp_path / "game.json"))
    (result,) = (line for line in capsys.readouterr().out.splitlines() if "Carla win" in line)
    assert "1 entry was refused and skipped" in result
