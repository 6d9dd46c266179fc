"""What lies around a tournament that is private, hidden or deleted."""

import pytest
from django.urls import reverse

from config.feeds import FEEDS
from games.server.live.snapshots import Viewer, draw
from games.store.access import keys
from games.store.access.roles import Role
from games.store.people.models import Person
from games.store.tournaments import seasons
from games.store.tournaments.models import TournamentRow
from tests.games.pages.careers.club import entered, join
from tests.games.pages.club import phones
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def places_that_name(season, phone):
    routes = ("hall:season", "api:season", "sharing:season")
    paths = [reverse("hall:tournaments"), *(reverse(name, args=[season.pk]) for name in routes)]
    return [path for path in paths if str(season) in phone.get(path, {"form": "text"}).text]


def is_streamed(season):
    return bool(draw(FEEDS["hall-season"], seasons.topic(season.pk), [Viewer(None, "en")]))


@pytest.mark.parametrize("visibility", ["private", "hidden", "deleted"])
def test_a_season_is_public_only_with_one_of_its_tournaments(client, visibility):
    season = seasons.create("Surprise")
    entered("Ada", "Bea", season=season, visibility=visibility)
    assert places_that_name(season, client) == []
    assert not is_streamed(season)
    assert len(places_that_name(season, phones.organiser())) == 3  # all but the API

    for _ in range(2):
        entered("Ada", "Bea", season=season)
    assert len(places_that_name(season, client)) == 4
    assert is_streamed(season)
    assert client.get(reverse("hall:tournaments")).text.count("Surprise") == 1


def test_a_player_of_a_hidden_tournament_is_not_sent_to_a_season_that_he_cannot_see(client):
    season = seasons.create("Surprise")
    evening = Evening(season=season)
    client.cookies[keys.COOKIE] = keys.mint(evening.draw()[0].id, Role.TABLE)
    page, link = (
        reverse("hall:tournament", args=[evening.id]),
        reverse("hall:season", args=[season.pk]),
    )
    assert link in client.get(page).text
    TournamentRow.objects.update(visibility="hidden")
    assert client.get(link).status_code == 404
    answer = client.get(page)
    assert answer.status_code == 200
    assert link not in answer.text


def test_a_deleted_tournament_does_not_keep_two_spellings_apart():
    entered("Nicolò Re", "Niccolò Re", visibility="deleted")
    join(phones.organiser(), "Nicolò Re", "Niccolò Re")
    assert Person.objects.filter(joined_to__isnull=False).count() == 1


def test_a_deleted_tournament_is_not_offered_as_a_regulation():
    kept = entered("Ada", "Bea", visibility="hidden")
    entered("Ada", "Bea", visibility="deleted")
    offered = phones.organiser().get(reverse("desk:regulations")).context["earlier"]
    assert list(offered) == [TournamentRow.objects.get(pk=kept.id)]
