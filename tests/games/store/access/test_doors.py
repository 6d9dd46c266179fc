"""A key keeps working for whoever holds it, and what is hidden cannot be told from the unknown."""

from uuid import uuid4

import pytest
from django.test import Client

from games.pages.hall import views as hall
from games.store.access import keys
from games.store.access.roles import Role
from tests.games.pages.club import phones
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def test_a_private_hall_screen_stays_at_the_address_where_the_organiser_signed_in(monkeypatch):
    monkeypatch.setattr(hall, "as_localhost", lambda request: f"http://localhost{request.path}")
    private, public = Evening(visibility="private"), Evening()

    assert phones.organiser().get(f"/t/{private.id}/screen").status_code == 200
    assert phones.organiser().get(f"/t/{public.id}/screen").status_code == 302


@pytest.mark.parametrize("route", ["", "/entries", "/preview", "/merge", "/merge/preview"])
@pytest.mark.parametrize("key", [{}, {"Authorization": "Bearer another"}])
def test_a_strangers_post_to_a_hidden_game_is_answered_like_one_to_an_unknown_game(route, key):
    evening = Evening(visibility="hidden")
    game = evening.game(evening.draw()[0]).id

    hidden, unknown = (
        Client().post(f"/api/v1/games/{each}{route}", {}, "application/json", headers=key)
        for each in (game, uuid4())
    )

    assert (hidden.status_code, hidden.json()) == (404, unknown.json())


def test_opening_a_page_renews_a_phones_cookie(client):
    secret = client.cookies[keys.COOKIE] = keys.mint(keys.CLUB, Role.REFEREE)

    renewed = client.get("/").cookies[keys.COOKIE]

    assert (renewed.value, renewed["max-age"], renewed["httponly"]) == (secret, 400 * 86400, True)
    assert keys.COOKIE not in client.get("/", headers={"HX-Request": "true"}).cookies
    assert keys.COOKIE not in Client().get("/").cookies
