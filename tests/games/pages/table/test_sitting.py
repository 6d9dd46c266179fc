"""Sittings, set up and played from the pages. The players are made up."""

from io import BytesIO
from uuid import uuid4, uuid5

import pytest
from django.test import Client
from openpyxl import load_workbook

from games.store.erasure import erasure, occurrences
from games.store.games import store
from games.store.log import locks, notify
from games.store.people.models import Person
from scoring.rules import HouseRules
from scoring.table import seat_table
from tests.games.pages.table.friends import (
    another_game,
    play_again,
    played,
    record,
    start,
    state,
    submit,
    tally,
    token_shown,
    win,
)

pytestmark = pytest.mark.django_db

SECOND_SIDE_WON = {
    "type": "correction",
    "changes": [{"entry": n, "with": {"type": "hand", "points": [0, 11]}} for n in (1, 2)],
}


def test_a_single_game_shows_no_tally(client):
    assert state(client, start(client).id)["sitting"] is None


def test_a_best_of_three_is_tallied_decided_and_followed_by_a_fresh_one(client):
    *_, third, fresh = played(client, 0, 1, 1, best_of=3)
    assert tally(client, third) == {"Anna / Carla": 1, "Bruno / Dario": 2}
    assert state(client, third)["sitting"]["verdict"] == "Bruno / Dario win the sitting."
    assert tally(client, fresh) == {"Anna / Carla": 0, "Bruno / Dario": 0}
    assert state(client, fresh)["sitting"]["best_of"] == 3


def test_a_correction_to_an_earlier_game_reaches_the_tally_and_the_later_screens(
    client, monkeypatch
):
    _first, second, third = played(client, 1, 0, best_of=3)
    told = []
    monkeypatch.setattr(notify, "changed", lambda *topics: told.extend(topics))
    record(second, SECOND_SIDE_WON)
    assert third in told
    assert tally(client, third) == {"Anna / Carla": 0, "Bruno / Dario": 2}
    assert state(client, third)["sitting"]["games"][2]["result"] == "Not counted"


def test_a_draw_is_made_once_whoever_asks_again(client):
    fields = {"token": token_shown(client), "partners": "drawn", "waiting_0": "Eva"}
    (first,) = {(game.id, game.players) for game in (start(client, **fields) for _ in range(6))}
    win(first[0], 0)
    second = store.load(play_again(client, first[0]))
    record(first[0], SECOND_SIDE_WON)
    assert another_game(client, first[0], preset="classic", partners="drawn") == second.id
    assert store.load(second.id).head == second.head


def test_another_game_counts_in_the_tally_and_the_house_rules_come_back(client):
    first = start(client, target=22).id
    win(first, 0)
    second = another_game(client, first, preset="ciapano", target=1)
    record(second, {"type": "hand", "points": [4, 0, 4, 3]})
    assert tally(client, second) == {"Anna": 1, "Bruno": 1, "Carla": 1, "Dario": 0}
    (back,) = state(client, second)["sitting"]["other_games"]
    third = client.post(f"/games/{second}/again", {"like": back["id"]}, follow=True)
    shown = third.context["config"]["state"]
    assert (shown["rules"]["target"], shown["sides"]) == (22, [[0, 2], [1, 3]])


def test_briscola_between_two_games_of_tressette_is_tallied_with_them(client):
    first = start(client, best_of=3).id
    win(first, 0)
    second = another_game(client, first, preset="briscola", best_of=3)
    record(second, *[{"type": "hand", "winner": 1}] * 4)
    assert tally(client, second) == {"Anna / Carla": 1, "Bruno / Dario": 1}


def test_a_game_that_does_not_fit_the_table_says_why(client):
    first = start(client, seats=2).id
    answer = client.post(f"/games/{first}/next", {"preset": "ciapano"})
    assert answer.status_code == 422
    assert answer.context["sitting"].non_field_errors()


def test_the_tally_can_start_again(client):
    (first,) = played(client)
    win(first, 0)
    second = another_game(client, first, preset="classic", opens="on")
    assert set(tally(client, second).values()) == {0}
    assert tally(client, first)["Anna / Carla"] == 1


@pytest.mark.parametrize(("before", "after", "wins"), [("", 3, 0), (3, "", 2)])
def test_new_terms_never_strike_out_a_game_that_counted(client, before, after, wins):
    _first, second = played(client, 0, best_of=before)
    win(second, 0)
    third = another_game(client, second, preset="classic", best_of=after)
    assert tally(client, third)["Anna / Carla"] == wins


def test_a_waiting_players_name_is_checked_like_any_other(client):
    assert submit(client, waiting_1="x" * 61).context["sitting"].errors.keys() == {"waiting_1"}


def test_a_chain_stored_without_terms_is_an_open_ended_sitting(client):
    people = [Person.objects.create(name=name).pk for name in ("Anna", "Bruno")]
    table, first = seat_table(HouseRules(), 2), uuid4()
    for game_id in (first, uuid5(first, "again")):
        store.create_game(table, people, actor="table", game_id=game_id, scope=first)
        win(game_id, 1)
    assert tally(client, first) == {"Anna": 0, "Bruno": 2}


def test_a_player_who_has_only_rested_can_be_found_and_erased(client):
    game = start(client, waiting_0="Eva Neri")
    with locks.writing(uuid4()):
        found = occurrences.of(Person.objects.create(name="Eva Neri", member=True))
        (guest,) = found.guests
        erasure.erase(found, [guest.token])
    assert guest.company == ("Anna", "Bruno", "Carla", "Dario")
    for page in (f"/games/{game.id}", f"/games/{game.id}/sitting.txt"):
        assert b"Neri" not in client.get(page).content


def test_one_scorecard_holds_every_game(client):
    first, *_ = played(client, 0, 1)
    text = client.get(f"/games/{first}/sitting.txt").text
    assert "• Anna / Carla: 1\n• Bruno / Dario: 1" in text
    assert "Game 2 · Tressette · Anna / Carla – Bruno / Dario · 0–22 · Won by Bruno / Dario" in text
    assert text.count("House rules") == 3
    book = load_workbook(BytesIO(client.get(f"/games/{first}/sitting.xlsx").content))
    assert list(book["Sitting"].values)[1:] == [("Anna / Carla", 1), ("Bruno / Dario", 1)]
    assert [row[3] for row in book["Games"].values][1:3] == ["22–0", "0–22"]
    assert "3 · Hands" in book
    assert client.get(f"/games/{first}/sitting.pdf").content.startswith(b"%PDF")


def test_a_strangers_copy_has_nothing_of_the_open_hand(client):
    first, second = played(client, 0)
    record(second, {"type": "declaration", "seat": 0, "kind": "napoletana", "suit": "D"})
    assert "apoletana in coins" in client.get(f"/games/{first}/sitting.txt").text
    assert "apoletana in coins" not in Client().get(f"/games/{first}/sitting.txt").text
