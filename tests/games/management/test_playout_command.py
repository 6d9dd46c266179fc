"""The `playout` command, as its page in the manual shows it."""

import json

import pytest
from django.core.management import CommandError, call_command

from tests.docs.markdown import blocks
from tests.server import Server

ONE_TRICK = {"hands": [["3D"], ["AD"]], "leader": 0}


def test_the_manuals_position_plays_out_as_printed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "position.json").write_text(blocks("playout.md", "json")[0])
    for example in blocks("playout.md", "console")[0].split("$ arbitro ")[1:]:
        command, expected = example.split("\n", 1)
        call_command(*command.split())
        assert capsys.readouterr().out == expected


def test_many_positions_in_utf_16_need_no_data_folder(tmp_path):
    lines = [json.dumps(ONE_TRICK | {"last_trick": last}) for last in (1, 0)]
    (tmp_path / "file").write_text("\r\n".join(lines), encoding="utf-16")

    done = Server(tmp_path / "data").run("playout", tmp_path / "file", "--json")

    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"sure_thirds": [7, 0], "line": ["3D", "AD"]},
        {"sure_thirds": [4, 0], "line": ["3D", "AD"]},
    ]
    assert not (tmp_path / "data").exists()


def test_with_three_sides_it_says_whom_the_line_serves(tmp_path, capsys):
    (tmp_path / "file").write_text(json.dumps({"hands": [["3D"], ["AD"], ["4C"]], "leader": 2}))
    call_command("playout", tmp_path / "file")
    assert "One best play for seat 2," in capsys.readouterr().out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": [["3D"], ["3D"]]}, "The 3 of coins is given twice"),
        ({"hands": [[], ["3D"]], "trick": ["3D"]}, "The 3 of coins is given twice"),
        ({"hands": [["3D", "4C"], ["AD"]]}, "The players hold 2, 1 cards"),
        ({"trick": ["4D"]}, "The players hold 1, 1 cards"),
        ({"hands": [[], []]}, "Nobody has a card"),
        (
            {"hands": [["3C"], ["AD"], ["4S", "5S"]], "trick": ["4D", "4B"]},
            "The 4 of clubs does not follow suit, yet its player holds the ace of coins",
        ),
        ({"hands": [[], []], "trick": ["3D", "AD"]}, "length of “trick”"),
        ({"hands": [["3D"]]}, "length of “hands”"),
        ({"hands": [["9D"], ["AD"]]}, "“9D” is not a card"),
        ({"hands": ["3D", "AD"]}, "“hands” must be a list"),
        ({"leader": 2}, "“leader” must be a whole number from 0 to 1"),
        ({"sides": [[0], [0]]}, "exactly one side"),
        ({"trump": "X"}, "“trump” cannot be “X”"),
        ({"last_trick": 2}, "“last_trick” must be"),
        ({"trumps": "D"}, "no field “trumps”"),
    ],
)
def test_a_position_that_cannot_be_gets_its_line_and_cause(tmp_path, capsys, change, cause):
    (tmp_path / "file").write_text(f"{json.dumps(ONE_TRICK)}\n{json.dumps(ONE_TRICK | change)}")
    with pytest.raises(CommandError, match=f"Line 2: .*{cause}") as caught:
        call_command("playout", tmp_path / "file")
    assert caught.value.returncode == 2
    assert not capsys.readouterr().out
