"""The manual's examples run as printed, its links lead somewhere, and it stays short."""

import doctest
import json
import re
import subprocess
import sys

import pytest
from django.core.management import call_command

from games.files.rosters.reader import Choices, Reading
from scoring.rules import CHOICES, NUMBERS, PRESETS
from tests.docs.markdown import blocks, text_of
from tests.server import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_record_replays_as_printed(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "game.json").write_text(blocks("api.md", "json")[0])
    (session,) = blocks("api.md", "console")
    for example in session.split("$ arbitro ")[1:]:
        command, expected = example.split("\n", 1)
        call_command(*command.split())
        printed = " ".join(capsys.readouterr().out.split())
        assert doctest.OutputChecker().check_output(expected.strip(), printed, doctest.ELLIPSIS)


def test_the_python_example_runs_as_printed_without_django(tmp_path):
    (tmp_path / "example.txt").write_text(blocks("api.md", "pycon")[0])
    script = (
        "import doctest, sys; print(*doctest.testfile(sys.argv[1], False), 'django' in sys.modules)"
    )
    command = [sys.executable, "-c", script, tmp_path / "example.txt"]
    assert subprocess.check_output(command, cwd=ROOT, text=True).split() == ["0", "5", "False"]


@pytest.mark.django_db
def test_the_requests_get_the_answers_printed(client):
    created = None
    for example in blocks("api.md", "http"):
        head, body, answer = example.split("\n\n")
        request, *headers = head.format(**created or {}).splitlines()
        status, expected = answer.split(" ", 1)
        headers = dict(header.split(": ") for header in headers)
        response = client.post(request.split()[1], body, "application/json", headers=headers)
        assert response.status_code == int(status)
        assert json.loads(expected).items() <= response.json().items()
        created = created or response.json()


def test_the_entry_list_reads_as_two_pairs():
    entrants = Reading(blocks("organiser.md", "text")[0], Choices()).roster().entrants
    assert [(each.team or None, len(each.names)) for each in entrants] == [
        (None, 2),
        ("Gli Assi", 2),
    ]


def test_every_house_rule_and_preset_is_described():
    words = [*NUMBERS, *CHOICES, *PRESETS, *(word for each in CHOICES.values() for word in each)]
    assert [word for word in words if f"`{word}`" not in text_of("rules.md")] == []


def test_the_manual_stays_short_enough_to_read():
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in PAGES) <= 22_000


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    text = page.read_text(encoding="utf-8")
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
    named = re.findall(r"`((?:config|games|scoring|templates|tests)/[\w/.-]*)`", text)
    assert [path for path in named if not (ROOT / path).exists()] == []
