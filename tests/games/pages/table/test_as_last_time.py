"""What New game remembers of this phone's last friendly game."""

from uuid import UUID

import pytest
from django.test import Client

from games.store.erasure import erasure
from games.store.games import store
from tests.games.pages.table.friends import start, state, tally, token_shown, win

pytestmark = pytest.mark.django_db


def as_last_time(client, **fields):
    last = client.get("/games/new").context["last"]
    page = client.post(f"/games/{last.id}/anew", fields)["Location"]
    return store.load(UUID(page.rpartition("/")[2]))


def test_the_last_rules_are_chosen_and_in_sight_on_that_phone_only(client):
    start(client, preset="marafone", target=31)
    rules = client.get("/games/new").context["rules"]
    assert (rules["preset"].value(), rules["target"].value()) == ("marafone", 31)
    assert rules.usual_presets() == ["classic", "club41", "marafone"]
    other = Client().get("/games/new")
    assert other.context["rules"]["preset"].value() == "classic"
    assert "As last time" not in other.text


def test_the_same_company_sits_down_to_the_same_game_with_a_new_tally(client):
    last = start(client, seats=3, together=[0], target=15, name_1="", best_of=3, waiting_0="Eva")
    win(last.id, 0)
    game = as_last_time(client)
    assert game.game.table == last.game.table
    assert tally(client, game.id) == {"Anna": 0, "Player 2": 0, "Carla": 0, "Eva": 0}
    assert state(client, game.id)["sitting"]["best_of"] == 3


def test_a_second_tap_opens_the_same_game(client):
    start(client)
    token = token_shown(client)
    assert as_last_time(client, token=token).id == as_last_time(client, token=token).id


def test_an_erased_name_does_not_come_back(client):
    erasure.erase_people(start(client).players[:1])
    assert state(client, as_last_time(client).id)["players"][:2] == ["Us 1", "Bruno"]
