"""The API shows of a tournament or a season what its public pages show."""

import re
from datetime import date, timedelta
from html import unescape
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.store.access import keys
from games.store.access.roles import Role
from games.store.notices import notices
from games.store.notices.models import SignUp
from games.store.people.models import Note
from games.store.tournaments import seasons
from games.store.tournaments.models import TournamentRow, Visibility
from scoring.tournament import draws
from scoring.tournament.plan import Format
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db

LIST = "/api/v1/tournaments"


def found(client, page, pattern):
    """The words of each part of a page that matches."""
    parts = re.findall(pattern, client.get(page).text, re.DOTALL)
    return [" ".join(unescape(re.sub(r"<[^>]*>", " ", part)).split()) for part in parts]


@pytest.mark.parametrize("format", [Format.SWISS, Format.KNOCKOUT, Format.INDIVIDUAL])
def test_entrants_and_rounds_are_those_of_the_pages(client, format):
    evening = Evening(9, format)
    evening.draw()
    evening.play()
    evening.score(evening.draw()[0], 13, 21)
    answer, pages = client.get(f"{LIST}/{evening.id}").json(), f"/t/{evening.id}"
    assert len(answer["rounds"]) >= 2
    for round in answer["rounds"]:
        page, matches = f"{pages}/rounds/{round['number']}", round["matches"]
        assert [one["id"] for one in matches] == found(client, page, r'<li id="match-(.*?)"')
        names = [name for one in matches for name in one["names"]]
        assert names == found(client, page, r'<span class="name">(.*?)</span>')
        scores = [str(score) for one in matches for score in one["score"]]
        assert scores == found(client, page, r'<span class="points">(\d+)</span>')
    players = [(str(one["id"]), name) for one in answer["entrants"] for name in one["players"]]
    listed = re.findall(
        r'entrants/(\d+)">\s*<span><b>(\w+)</b> (\w+)', client.get(f"{pages}/players").text
    )
    assert sorted(players) == sorted((pk, f"{given} {surname}") for pk, surname, given in listed)


def test_the_standings_are_those_of_the_page(client):
    evening = Evening(7, rounds=2)
    evening.play_to_the_end()
    (table,) = client.get(f"{LIST}/{evening.id}").json()["standings"]
    lines = found(
        client, f"/t/{evening.id}/standings", r'<summary class="standing-row.*?</summary>'
    )
    for row, line in zip(table["rows"], lines, strict=True):
        difference = f"{row['difference']:+}".replace("-", "−").replace("+0", "0")
        assert line.startswith(f"{row['place']} {row['name']} ")
        assert f"Point difference {difference} Match points {row['points']} " in line
        record = "Played {played} · won {won} · drawn {drawn} · lost {lost}"
        assert line.endswith(record.format(**row))


def test_the_places_are_those_of_the_page(client):
    cup = Evening(6, Format.KNOCKOUT)
    cup.play_to_the_end()
    places = client.get(f"{LIST}/{cup.id}").json()["places"]
    shown = found(client, f"/t/{cup.id}/standings", r'<b class="place">.*?<small>')
    assert [f"{one['place']} {one['name']}" for one in places] == shown
    assert len(shown) == 6
    assert client.get(LIST).json()["results"][0]["winners"].startswith("Anna Rossi")


def test_a_season_is_that_of_its_page(client):
    season = seasons.create("Winter")
    evenings = [Evening(size, rounds=1, season=season) for size in (4, 6, 2)]
    for evening in evenings:
        evening.play_to_the_end()
    TournamentRow.objects.filter(pk=evenings.pop().id).update(visibility=Visibility.HIDDEN)
    answer = client.get(f"/api/v1/seasons/{season.pk}").json()
    assert [one["id"] for one in answer["tournaments"]] == [str(one.id) for one in evenings]
    cells = [[row["place"], row["name"], row["total"], *row["points"]] for row in answer["rows"]]
    lines = [" ".join("–" if cell is None else str(cell) for cell in row) for row in cells]
    assert lines == found(client, f"/t/seasons/{season.pk}", r"<tr.*?</tr>")[1:]
    assert len(lines) == 20


def test_the_notice_is_that_of_its_page_and_no_contact_is_in_it(client):
    evening = Evening(4)
    written = {"place": "Bar <Sport>", "prizes": "A ham\n30%", "remarks": "Bring a pen."}
    notices.change(evening.id, fee=20, most=16, takes_sign_ups=True, **written)
    asker, contact = (Note.objects.create(text=text) for text in ("Pia Re", "555 0100"))
    SignUp.objects.create(tournament_id=evening.id, player=asker, contact=contact)
    answer = client.get(f"{LIST}/{evening.id}")
    notice = answer.json()["notice"]
    (page,) = found(client, f"/t/{evening.id}/notice", "<main.*</main>")
    told = [notice["place"], notice["when"], notice["remarks"], *notice["prizes"]]
    told += [sentence for article in notice["regulation"] for sentence in article["sentences"]]
    told += [" ".join(rule) for game in notice["house_rules"] for rule in game["rules"]]
    assert [words for words in told if " ".join(words.split()) not in page] == []
    assert notice["prizes"] == ["A ham", "30% of the fees"]
    assert (notice["fee"], notice["most_entrants"], notice["open_for_sign_up"]) == (
        "20.00",
        16,
        True,
    )
    assert not re.search("Pia Re|555 0100", answer.text)


def test_a_draft_changes_no_answer(client):
    evening = Evening(4)
    before = client.get(f"{LIST}/{evening.id}").json()
    evening.do(draws.draft, 1, evening.rng)
    assert client.get(f"{LIST}/{evening.id}").json() == before
    assert before["rounds"] == []


@pytest.mark.parametrize("visibility", sorted(set(Visibility) - {Visibility.PUBLIC}), ids=str)
def test_an_unpublished_tournament_is_as_missing_for_every_key(client, visibility):
    evening = Evening(4)
    evening.draw()
    TournamentRow.objects.update(visibility=visibility)
    missing = client.get(f"{LIST}/{uuid4()}")
    for key in ("none", keys.mint(keys.CLUB, Role.ORGANISER)):
        headers = {"Authorization": f"Bearer {key}"}
        answer = client.get(f"{LIST}/{evening.id}", headers=headers)
        assert (answer.status_code, answer.json()) == (404, missing.json())
        assert client.get(LIST, headers=headers).json()["results"] == []


def test_the_list_comes_in_pages_newest_first_in_a_fixed_number_of_queries(client):
    def first_page():
        with CaptureQueriesContext(connection) as queries:
            return client.get(LIST).json(), len(queries)

    evening = Evening(2, rounds=1)
    evening.play_to_the_end()
    _, for_one = first_page()
    row = TournamentRow.objects.get()
    for number in range(34):
        row.id, row.day = uuid4(), date(2020, 1, 1) + timedelta(days=number * 7 % 34)
        TournamentRow.objects.bulk_create([row])
    page, for_many = first_page()
    rest = client.get(page["next"]).json()
    days = [one["day"] for one in page["results"] + rest["results"]]
    assert (page["count"], len(rest["results"]), rest["next"]) == (35, 5, None)
    assert days == sorted(set(days), reverse=True)
    assert for_many == for_one
    assert client.get(LIST, {"page": 3}).json()["code"] == "not_found"
