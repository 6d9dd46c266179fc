"""A club's website reads the public routes from a script of its own, and can do nothing else."""

from uuid import uuid4

import pytest

from games.store.tournaments import seasons
from tests.games.pages.api.tables import Table
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db

SITE = {"Origin": "https://club.example"}


def sharing(response):
    return {name: value for name, value in response.items() if name.startswith("Access-Control")}


def test_any_site_may_read_the_api_but_never_with_credentials(client):
    season = seasons.create("Winter")
    evening, table = Evening(season=season), Table()
    routes = {
        "/api/v1/tournaments": 200,
        f"/api/v1/tournaments/{evening.id}": 200,
        f"/api/v1/seasons/{season.pk}": 200,
        table.url: 200,
        f"{table.url}/entries": 200,
        f"{table.url}/scorecard.json": 200,
        f"/api/v1/tournaments/{Evening(visibility='private').id}": 404,
        f"/api/v1/games/{uuid4()}": 404,
    }
    for route, status in routes.items():
        response = client.get(route, headers=SITE)
        assert response.status_code == status
        assert sharing(response) == {"Access-Control-Allow-Origin": "*"}


def test_no_other_site_may_write_or_read_a_page(client):
    asking = SITE | {"Access-Control-Request-Method": "POST"}
    game = {"players": ["Anna", "Bruno"]}
    assert sharing(client.options("/api/v1/games", headers=asking)) == {}
    assert sharing(client.post("/api/v1/games", game, "application/json", headers=SITE)) == {}
    assert sharing(client.get("/", headers=SITE)) == {}


def test_a_match_names_the_games_that_have_begun(client):
    evening = Evening()
    played, waiting = evening.draw()
    evening.score(played, 21, 13)
    (round,) = client.get(f"/api/v1/tournaments/{evening.id}").json()["rounds"]
    games = {match["id"]: match["games"] for match in round["matches"]}
    assert games[str(waiting.id)] == []
    (game,) = games[str(played.id)]
    assert client.get(f"/api/v1/games/{game}").json()["totals"] == [21, 13]
