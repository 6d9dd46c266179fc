"""A season's name, its points, and its table as a file."""

from io import BytesIO

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from games.store.tournaments import seasons
from games.store.tournaments.models import Season, TournamentRow
from tests.games.pages.careers.club import beat, press
from tests.games.pages.club import phones
from tests.games.pages.desk.buttons import button
from tests.games.pages.desk.pages import Organiser, text


@pytest.fixture
def season(db):
    season = seasons.create("Winter")
    beat("=Ada", "Bea", season=season)
    beat("Bea", "Cia", season=season)
    return season


def change(season, **typed):
    phone = phones.organiser()
    return press(phone, phone.get(reverse("club:season", args=[season.pk])), **typed)


def file(client, season, extension):
    return client.get(reverse("hall:season_paper", args=[season.pk, extension]))


def test_a_renamed_season_keeps_its_table(season):
    words = text(change(season, name="Inverno"))
    assert "Inverno" in words
    assert "Winter" not in words
    assert "1 Bea 3 1 2 2 =Ada 2 2 – 3 Cia 1 – 1" in words


@pytest.mark.parametrize(
    ("typed", "table"),
    [
        ({"points": "25, 18 15"}, "1 Bea 43 18 25 2 =Ada 25 25 – 3 Cia 18 – 18"),
        ({"points": "5"}, "1 Bea 10 5 5 2 =Ada 5 5 – 2 Cia 5 – 5"),
        ({"points": "3;0", "least": 2}, "1 Bea 3 0 3 – =Ada 3 3 – – Cia 0 – 0"),
        ({"points": "9,1", "best": 1}, "1 =Ada 9 9 – 1 Bea 9 1 9 3 Cia 1 – 1"),
    ],
)
def test_the_club_chooses_the_points_and_the_least_attendance(season, typed, table):
    assert table in text(change(season, **typed))


@pytest.mark.parametrize(
    ("points", "cause"),
    [("10, 7.5", "“7.5” is not a whole number"), ("3, -1", "“-1”"), ("1, 2", "No place can earn")],
)
def test_points_that_make_no_scale_are_refused_with_the_cause(season, points, cause):
    answer = change(season, points=points)
    assert cause in text(answer)
    assert points in answer.text
    season.refresh_from_db()
    assert season.points == []


def test_the_table_prints_and_exports_with_names_as_text(client, season):
    sheet = load_workbook(BytesIO(file(client, season, "xlsx").content)).worksheets[0]
    assert list(sheet.values)[1:3] == [(1, "Bea", 3, 1, 2), (2, "=Ada", 2, 2, None)]
    assert sheet["B3"].data_type == "s"
    assert '2\t"\u200b=Ada"\t2\t2\t""\r\n' in file(client, season, "csv").content.decode("utf-16")
    assert file(client, season, "pdf").content.startswith(b"%PDF")


def test_there_is_no_file_of_an_empty_season_or_of_an_unknown_kind(client, season):
    assert file(client, seasons.create("Spring"), "pdf").status_code == 404
    assert file(client, season, "doc").status_code == 404


def test_starting_a_season_under_an_existing_name_gives_that_season(season):
    organiser = Organiser()
    organiser.set_up(new_season="winter", best=3)
    assert list(Season.objects.all()) == [TournamentRow.objects.get(pk=organiser.id).season]


def test_a_season_cannot_take_anothers_name(season):
    assert "Another season has this name" in text(change(seasons.create("Spring"), name="WINTER"))


def test_only_an_empty_season_can_be_deleted(season):
    phone, empty = phones.organiser(), seasons.create("Spring")
    address, fields = button(phone.get(reverse("club:season", args=[empty.pk])), do="delete")
    for _tap in range(2):
        assert "The season is deleted" in text(phone.post(address, fields, follow=True))
    refused = phone.post(reverse("club:season", args=[season.pk]), fields, follow=True)
    assert "so it stays" in text(refused)
    assert list(Season.objects.all()) == [season]
