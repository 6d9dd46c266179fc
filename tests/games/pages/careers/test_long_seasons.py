"""A long season's page and PDF grow with its results, and not with its empty cells."""

import json

import pytest
from django.urls import reverse

from games import host
from games.files.papers.season import MOST_COLUMNS
from games.store.tournaments import seasons
from tests.games.pages.careers.club import beat
from tests.security.club import untypeset


@pytest.fixture
def season(db):
    """Ada wins every tournament, each against somebody new."""
    season = seasons.create("Winter")
    for number in range(MOST_COLUMNS + 1):
        beat("Ada", f"Guest {number}", season=season)
    return season


def test_the_page_lists_what_each_member_played(client, season):
    page = client.get(reverse("hall:season", args=[season.pk]))

    assert page.text.count("<td") == 3 * (MOST_COLUMNS + 2)
    assert page.text.count("</b></p>") == 2 * (MOST_COLUMNS + 1)
    assert "<summary>1</summary><p>3 Jan: <b>1</b></p></details>" in page.text


def test_so_does_the_pdf(client, season, monkeypatch):
    address = reverse("hall:season_paper", args=[season.pk, "pdf"])
    assert client.get(address).content.startswith(b"%PDF")

    monkeypatch.setattr(host.current(), "output_of", untypeset)
    [table] = json.loads(json.loads(client.get(address).content)["content"])["lists"]

    assert table["rows"][0][3].startswith("2\xa0(1), 2\xa0(2), ")
    assert table["rows"][2] == ["2", "Guest 1", "1", "1\xa0(2)"]
