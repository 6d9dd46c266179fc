"""The home page, a new game and playing again, without a browser."""

import json
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.pages.common.rules_form import HouseRulesForm
from games.store.access import club
from games.store.games import store
from games.store.games.models import GameRow
from games.store.people.models import Person
from games.words.house_rules import PRESET_WORDS
from scoring.rules import CHOICES, EVERY_PRESET, HouseRules
from tests.games.pages.table.friends import start, submit

pytestmark = pytest.mark.django_db


def test_the_phone_that_starts_a_game_is_its_referee(client):
    game = start(client)
    assert client.get(f"/games/{game.id}").context["config"]["state"]["role"] == "referee"
    assert Client().get(f"/games/{game.id}").context["config"]["state"]["role"] == "stranger"


@pytest.mark.parametrize(
    ("fields", "sides"),
    [
        ({}, ((0, 2), (1, 3))),
        ({"alone": "on"}, ((0,), (1,), (2,), (3,))),
        ({"seats": 3}, ((0,), (1,), (2,))),
        ({"seats": 3, "together": [1, 2, 4], "dealer": 4}, ((0,), (1, 2))),
        ({"seats": 5, "together": [1, 3]}, ((0, 2, 4), (1, 3))),
    ],
)
def test_sides_follow_the_form_and_seats_not_in_use_are_ignored(client, fields, sides):
    assert start(client, **fields).game.table.sides == sides


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"name_2": "x" * 61}, "too long"),
        ({"target": 1001}, "1000"),
        ({"seats": 9}, "valid choice"),
        ({"seats": 2, "preset": "ciapano"}, "Ciapanò is"),
    ],
)
def test_a_bad_form_names_the_cause_and_keeps_what_was_typed(client, fields, message):
    page = submit(client, **fields)
    assert page.status_code == 422
    assert message in page.text
    assert 'value="Bruno"' in page.text
    assert not Person.objects.exists()


def test_the_rules_form_offers_every_preset_and_every_choice():
    fields = HouseRulesForm().fields
    assert set(PRESET_WORDS) == set(EVERY_PRESET)
    assert set(fields) == set(HouseRules().as_json())
    choices = {rule: values for rule, values in CHOICES.items() if rule in fields}
    assert {rule: tuple(dict(fields[rule].choices)) for rule in choices} == choices


@pytest.mark.parametrize("rules", EVERY_PRESET.values(), ids=EVERY_PRESET)
def test_the_rules_form_gives_back_the_rules_that_it_showed(rules):
    shown = {field.name: field.value() for field in HouseRulesForm(initial=rules.as_json())}
    form = HouseRulesForm({name: str(value) for name, value in shown.items() if value is not None})
    assert form.is_valid()
    assert form.rules == rules


def test_playing_again_twice_makes_one_game_with_the_same_players(client):
    first = start(client, preset="club41")
    pages = {client.post(f"/games/{first.id}/again")["Location"] for _ in range(2)}
    second = store.load(GameRow.objects.exclude(pk=first.id).get().id)
    assert pages == {f"/games/{second.id}"}
    assert (second.players, second.game.table.rules.target) == (first.players, 41)


@pytest.mark.parametrize("action", ["again", "share"])
def test_a_stranger_can_neither_play_again_nor_share(client, action):
    game = start(client)
    assert Client().post(f"/games/{game.id}/{action}").status_code == 403
    assert client.post(f"/games/{uuid4()}/{action}").status_code == 404


def test_a_club_can_turn_friendly_games_off(client):
    game = start(client)
    closed = club.current()
    closed.open_to_strangers = False
    closed.save()
    assert submit(client).status_code == 403
    assert client.post(f"/games/{game.id}/again").status_code == 403


def test_a_phone_is_shown_its_own_games_and_players_only_and_as_text(client):
    start(client, name_0="</script><b>")
    for page in ("/", "/games/new"):
        assert "&lt;/script&gt;&lt;b&gt;" in client.get(page).text
        assert "Bruno" not in Client().get(page).text
    table = client.get(f"/games/{GameRow.objects.get().id}").text
    config = table.partition('type="application/json">')[2].partition("</script>")[0]
    assert json.loads(config)["state"]["players"][0] == "</script><b>"


def test_the_home_page_takes_as_many_queries_for_five_games_as_for_one(client):
    def queries():
        with CaptureQueriesContext(connection) as made:
            client.get("/")
        return len(made)

    start(client)
    for_one = queries()
    for _ in range(4):
        start(client)
    assert queries() == for_one
