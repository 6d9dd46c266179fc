"""Friends who start with no names, and give them later."""

import json

import pytest
from django.test import Client

from games.store.access import throttle
from games.store.erasure import erasure, occurrences
from games.store.games import store
from games.store.games.models import GameRow
from games.store.log import notify
from games.store.people.models import Person
from scoring import replay
from tests.games.pages.desk.pages import text
from tests.games.pages.table.friends import NAMES, played, record, start, state, tally, win

pytestmark = pytest.mark.django_db

NOBODY = dict.fromkeys(NAMES, "")


def name(client, game, **by_seat):
    """Sends the page as it was before anybody had a name."""
    fields = {str(player): by_seat.get(f"seat_{n}", "") for n, player in enumerate(game.players)}
    return client.post(f"/games/{game.id}/names", fields)


@pytest.mark.parametrize(
    ("language", "sides", "verdict"),
    [
        ("it", ["Noi", "Loro"], "Vincono loro."),
        ("en", ["Us", "Them"], "They win."),
        ("fr", ["Nous", "Eux"], "Ils gagnent."),
        ("hr", ["Mi", "Vi"], "Pobjeđujete vi."),
    ],
)
def test_each_reader_has_the_sides_in_their_own_language(client, language, sides, verdict):
    game = start(client, **NOBODY)
    win(game.id, 1)
    seen = state(Client(headers={"Accept-Language": language}), game.id)
    assert (seen["side_names"], seen["verdict"]) == (sides, verdict)


@pytest.mark.parametrize(
    ("fields", "seats", "sides"),
    [
        ({}, "Us 1, Them 1, Us 2, Them 2", "Us, Them"),
        ({"seats": 2}, "Us 1, Them 1", "Us, Them"),
        ({"seats": 3, "together": [1, 2]}, "Us 1, Them 1, Them 2", "Us, Them"),
        ({"seats": 5, "together": [1, 3]}, "Us 1, Them 1, Us 2, Them 2, Us 3", "Us, Them"),
        ({"seats": 3}, "Player 1, Player 2, Player 3", "Player 1, Player 2, Player 3"),
        ({"name_2": "Carla"}, "Us 1, Them 1, Carla, Them 2", "Us 1 / Carla, Them"),
    ],
)
def test_a_seat_is_called_after_its_side_where_there_are_two(client, fields, seats, sides):
    seen = state(client, start(client, **NOBODY | fields).id)
    assert (", ".join(seen["short_names"]), ", ".join(seen["side_names"])) == (seats, sides)


def test_a_sitting_is_tallied_and_won_by_us_or_them(client):
    games = played(client, 0, 1, 0, best_of=3, **NOBODY)
    assert tally(client, games[2]) == {"Us": 2, "Them": 1}
    assert state(client, games[2])["sitting"]["verdict"] == "We win the sitting."
    assert "Won by Them" in client.get(f"/games/{games[2]}/sitting.txt").text


def test_where_partners_rotate_each_player_keeps_one_number(client):
    games = played(client, 0, 0, partners="rotating", **NOBODY)
    won = [state(client, game)["side_names"][0].split(" / ") for game in games[:2]]
    assert won[0] == ["Player 1", "Player 3"] != won[1]
    everybody = [f"Player {number}" for number in range(1, 5)]
    assert tally(client, games[2]) == {one: (won[0] + won[1]).count(one) for one in everybody}


def test_those_who_take_turns_are_never_us_and_them(client):
    games = played(client, 0, waiting_0="Eva", **NOBODY)
    assert state(client, games[0])["side_names"] == ["Player 1 / Player 3", "Player 2 / Player 4"]


def test_the_referees_page_heads_its_counts_with_the_sides(client):
    game = start(client, **NOBODY | {"name_1": "Bruno"})
    record(game.id, {"type": "hand", "points": [7, 4]})
    page = text(client.get(f"/games/{game.id}/referee"))
    assert "The count after each entry Us Bruno / Them 2" in page


def test_the_scorecard_names_the_sides_and_the_record_can_be_replayed_and_imported(client):
    game = start(client, **NOBODY)
    win(game.id, 0)
    assert "Us: 22" in client.get(f"/api/v1/games/{game.id}/scorecard.txt").text
    text = client.get(f"/api/v1/games/{game.id}/scorecard.json").text
    assert json.loads(text)["players"] == ["Us 1", "Them 1", "Us 2", "Them 2"]
    assert list(replay(json.loads(text)).winners) == [0]
    assert client.post("/games/import", {"text": text}).status_code == 302


def test_a_record_must_still_name_its_players(client):
    sent = client.post("/api/v1/games", {"players": ["", ""]}, content_type="application/json")
    assert sent.status_code == 400
    assert not GameRow.objects.exists()


def test_names_given_in_mid_game_reach_the_whole_sitting_and_leave_the_log_alone(client):
    first, second = played(client, 1, **NOBODY)
    record(second, {"type": "hand", "points": [7, 4]})
    game = store.load(second)
    name(client, game, seat_0="Anna", seat_1="Bruno", seat_2="Carla", seat_3="Dario")
    assert state(client, first)["verdict"] == "Bruno / Dario win."
    assert tally(client, second) == {"Anna / Carla": 0, "Bruno / Dario": 1}
    assert store.load(second).head == game.head


def test_every_screen_of_the_sitting_is_told_of_a_new_name(client, monkeypatch):
    games, told = played(client, 1, **NOBODY), []
    monkeypatch.setattr(notify, "changed", lambda *topics: told.extend(topics))
    name(client, store.load(games[0]), seat_0="Anna")
    assert told == games


def test_a_page_left_open_does_not_take_back_names_given_meanwhile(client):
    game = start(client, **NOBODY)
    name(client, game, seat_0="Anna")
    name(client, game, seat_1="Bruno")
    assert state(client, game.id)["players"] == ["Anna", "Bruno", "Us 2", "Them 2"]


def test_a_name_that_is_too_long_is_refused_with_the_others_kept_on_the_page(client):
    page = name(client, start(client, **NOBODY), seat_0="Anna", seat_1="x" * 61)
    assert (page.status_code, "too long" in page.text) == (422, True)
    assert 'value="Anna"' in page.text
    assert not Person.objects.exclude(name="").exists()


def test_renaming_has_a_limit_since_each_former_name_is_kept(client, monkeypatch):
    monkeypatch.setattr(throttle, "GAMES", throttle.GAMES._replace(most=2))
    game = start(client, **NOBODY)
    assert [name(client, game, seat_0=one).status_code for one in ("Ada", "Bea")] == [302, 429]


def test_an_erased_player_can_be_given_no_name(client):
    game = start(client)
    erasure.erase_people(game.players[:1])
    name(client, game, seat_0="Anna")
    assert Person.objects.get(pk=game.players[0]).name == ""


def test_an_erasure_finds_a_name_that_a_guest_had_before(client):
    game = start(client, name_0="Pia Verdi")
    name(client, game, seat_0="Anna")
    found = occurrences.of(Person.objects.create(name="Pia Verdi", member=True))
    assert [guest.id for guest in found.guests] == [game.players[0]]
