"""A sitting's statistics, on their page and in its scorecard. The players are made up."""

from io import BytesIO

import pytest
from django.test import Client
from openpyxl import load_workbook

from tests.games.pages.desk.pages import text
from tests.games.pages.table.friends import another_game, play_again, played, record, start, win
from tests.scoring import notation as n

pytestmark = pytest.mark.django_db


def shown(game_id, figure="Points a hand", game="Tressette"):
    kinds = Client().get(f"/games/{game_id}/statistics").context["stats"]
    tables = dict(next(kind.by_figure for kind in kinds if kind.game == game))
    return {name: f"{value} {basis}" for name, value, basis in tables[figure]}


def test_fixed_sides_are_compared_over_every_game_and_a_correction_reaches_them(client):
    first, second = played(client, 0)
    record(second, n.hand(4, 7))
    assert shown(second) == {"Anna / Carla": "8.7 in 3 hands", "Bruno / Dario": "2.3 in 3 hands"}
    record(first, n.correct({1: n.hand(10, 1)}))
    assert shown(second, "Cappotti")["Anna / Carla"] == "1 in 3 hands"


def test_each_player_has_the_hands_that_they_played_when_players_take_turns(client):
    first, second = played(client, 0, waiting_0="Eva")
    record(second, n.hand(4, 7))
    assert shown(first) == {
        "Anna": "11.0 in 2 hands",
        "Bruno": "2.3 in 3 hands",
        "Carla": "8.7 in 3 hands",
        "Dario": "2.3 in 3 hands",
        "Eva": "4.0 in 1 hand",
    }


def test_another_game_is_kept_apart(client):
    first = start(client).id
    win(first, 0)
    second = another_game(client, first, preset="ciapano")
    record(second, n.hand(4, 0, 4, 3))
    assert shown(second)["Anna"] == "11.0 in 2 hands"
    assert shown(second, game="Ciapanò for 4")["Anna"] == "4.0 in 1 hand"


def test_a_game_after_the_sitting_was_decided_does_not_count(client):
    _first, second, third = played(client, 0, 1, best_of=3)
    record(third, n.hand(4, 7))
    record(second, n.correct({1: n.hand(11, 0), 2: n.hand(11, 0)}))
    assert shown(third)["Anna / Carla"] == "11.0 in 4 hands"


def test_a_result_and_an_open_hand_show_nothing(client):
    first = start(client).id
    record(first, n.result(21, 9))
    record(play_again(client, first), n.napoletana(0, "D"))
    assert "Nothing to show yet." in text(client.get(f"/games/{first}/statistics"))


def test_the_scorecard_has_them_in_the_readers_language(client):
    first, _second = played(client, 0)
    italian = client.get(f"/games/{first}/sitting.txt", headers={"accept-language": "it"}).text
    assert "Tressette · Punti a smazzata\n• Anna / Carla: 11,0 (su 2 smazzate)" in italian
    book = load_workbook(BytesIO(client.get(f"/games/{first}/sitting.xlsx").content))
    header, anna, _bruno = book["Statistics · Tressette"].values
    assert dict(zip(header, anna, strict=True))["Cappotti"] == "2 (in 2 hands)"
