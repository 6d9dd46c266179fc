"""Wherever a result is shown, so is its winner, and the reason if the score would mislead."""

import pytest
from django.test import Client
from django.urls import reverse

from tests.games.pages.seating.phones import joined
from tests.games.pages.table.friends import record, start, state
from tests.games.store.tournaments.evening import Evening

pytestmark = pytest.mark.django_db


def hands(*firsts, **told):
    *earlier, last = [{"type": "hand", "points": [first, 11 - first]} for first in firsts]
    return [*earlier, last | told]


BRUNO_WAS_FIRST = hands(6, 6, 6, 5, first=1)
WHY = "More than one side reached 21. First to get there: Bruno / Dario."


def test_the_table_the_home_list_and_the_scorecard_say_why_the_lower_score_won(client):
    game = start(client).id
    record(game, *BRUNO_WAS_FIRST)
    home = client.get("/")

    assert state(client, game)["why"] == WHY
    assert home.context["games"][0].sides == [
        ("Anna / Carla", "23", False),
        ("Bruno / Dario", "21", True),
    ]
    assert WHY in home.text
    assert WHY in " ".join(client.get(f"/api/v1/games/{game}/scorecard.txt").text.split())


def test_the_last_trick_is_named_where_it_decides(client):
    game = start(client, both_over="last_trick").id
    record(game, *hands(6, 6, 6, 5, last_trick=1))
    assert state(client, game)["why"].endswith("The last trick decides: Bruno / Dario.")


def test_an_ordinary_win_is_marked_and_not_explained_on_the_home_list(client):
    record(start(client).id, *hands(11, 10))
    (line,) = client.get("/").context["games"]
    assert ([side.won for side in line.sides], line.why) == ([True, False], None)


def test_the_home_list_keeps_thirds(client):
    record(start(client, preset="exact").id, {"type": "hand", "thirds": [19, 13]})
    assert [side.score for side in client.get("/").context["games"][0].sides] == ["6⅓", "4⅓"]


def test_the_matchs_page_and_the_hall_say_why_the_lower_score_won():
    evening = Evening()
    match, _other = evening.draw()
    evening.record(match, *BRUNO_WAS_FIRST)
    assert "23–21. More than one side reached 21." in joined(evening, match).reads(match)
    hall = Client().get(reverse("hall:tournament", args=[evening.id]))
    assert "First to 21 (23–21)" in hall.text
