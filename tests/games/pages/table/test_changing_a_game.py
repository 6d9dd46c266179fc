"""A friendly game that has no entry yet can be changed or cancelled."""

import pytest
from django.test import Client

from games.store.games import store
from tests.games.pages.table.friends import (
    another_game,
    play_again,
    played,
    record,
    start,
    state,
    tally,
)
from tests.scoring.notation import correct, hand

pytestmark = pytest.mark.django_db


def cancel(client, game_id):
    return client.post(f"/games/{game_id}/next", {"cancel": ""}, follow=True)


def games_of(client, game_id):
    return [line["game"] for line in state(client, game_id)["sitting"]["games"]]


def listed(client):
    return {game.id for game in client.get("/").context["games"]}


@pytest.mark.parametrize("page", [0, 1], ids=["from the last game", "from the new game"])
def test_the_next_game_gives_way_to_another_choice(client, page):
    games = played(client, 0)
    chosen = another_game(client, games[page], preset="briscola")
    assert another_game(client, games[page], preset="briscola") == chosen
    assert games_of(client, chosen) == ["Tressette", "Briscola"]
    assert state(client, games[1])["cancelled"] == {"url": f"/games/{chosen}", "is_replaced": True}
    assert play_again(client, games[0]) == chosen
    assert store.load(chosen).game.table.dealer == store.load(games[1]).game.table.dealer
    assert listed(client) == {games[0], chosen}


def test_a_first_game_is_changed_with_its_players_in_their_seats(client):
    first = start(client, dealer=1)
    record(first.id, hand(7, 4), correct({1: None}))
    chosen = store.load(another_game(client, first.id, preset="briscola"))
    assert (chosen.players, chosen.game.table.dealer) == (first.players, 1)
    assert state(client, chosen.id)["sitting"] is None


def test_a_game_that_has_begun_stays_and_the_chooser_is_told(client):
    first, second = played(client, 0)
    record(second, hand(7, 4))
    for page in (
        client.post(f"/games/{first}/next", {"preset": "briscola"}, follow=True),
        cancel(client, second),
    ):
        assert page.context["config"]["id"] == second
        assert "already has an entry" in page.text
    assert games_of(client, second) == ["Tressette", "Tressette"]


def test_cancelling_leads_back_to_the_last_result(client):
    first, second = played(client, 0)
    assert cancel(Client(), second).status_code == 403
    shown = cancel(client, second).context["config"]["state"]
    assert (shown["id"], shown["rematch"], shown["sitting"]) == (str(first), False, None)
    assert tally(client, play_again(client, first)) == {"Anna / Carla": 1, "Bruno / Dario": 0}


def test_an_entry_that_was_on_its_way_brings_a_cancelled_game_back(client):
    first = start(client).id
    cancel(client, first)
    assert listed(client) == set()
    record(first, hand(7, 4))
    assert (listed(client), state(client, first)["cancelled"]) == ({first}, None)


@pytest.mark.parametrize("terms", [{"partners": "drawn"}, {"partners": "rotating"}])
def test_changing_the_game_changes_neither_the_partners_nor_who_rests(client, terms):
    game = played(client, 0, waiting_0="Eva", **terms)[-1]
    seated = store.load(game).players
    for preset in ("briscola", "club41", "marafone", "classic"):
        game = another_game(client, game, preset=preset, **terms)
        assert store.load(game).players == seated
