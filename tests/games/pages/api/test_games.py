"""Starting a game, and reading one with or without its key."""

import pytest

from games.reports.games.refereed import referee
from games.store.access import club
from games.store.people.models import Person
from scoring.record import read_record
from tests.games.pages.api.tables import Table
from tests.scoring.notation import correct, hand, insert, napoletana, protest, ruling, trick

pytestmark = pytest.mark.django_db

EVENTFUL = (
    hand(7, 4),
    hand(7, 4),
    ruling("points", side=1, points=2),
    correct({1: None}),
    napoletana(0, "S"),
    trick("AB 3B 4B 5B"),
    protest(2, reason="a word was said"),
    insert(2, napoletana(1, "C")),
)


def test_a_new_game_holds_its_house_rules_in_full():
    created = Table(["Ada", "Ugo", "Ivo"], rules={"preset": "club41"}, dealer=0).created
    assert (created["version"], created["totals"], created["leader"]) == (0, [0, 0, 0], 1)
    assert (created["rules"]["target"], created["rules"]["thirds"]) == (41, "drop")


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"players": ["Ada"]}, "must be 2–5, not 1"),
        ({"players": ["Ada", "x" * 61]}, "limit is 60"),
        ({"players": ["Ada", "Ugo"], "rules": {"preset": "scopa"}}, "one of: classic"),
        ({"players": ["Ada", "Ugo"], "rules": {"preset": "ciapano"}}, "three, four or five"),
        ({"players": ["Ada", "Ugo", "Ivo"], "sides": [[0], [1]]}, "exactly one side"),
        ({"players": ["Ada", "Ugo"], "entries": [hand(7, 4)]}, "no field “entries”"),
    ],
)
def test_a_game_that_cannot_be_played_is_refused_whole(client, record, cause):
    response = client.post("/api/v1/games", record, "application/json")
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert not Person.objects.exists()


def test_the_organiser_can_turn_off_games_for_strangers(client):
    club.change(open_to_strangers=False)
    response = client.post("/api/v1/games", {"players": ["Ada", "Ugo"]}, "application/json")
    assert response.status_code == 403


@pytest.mark.parametrize("path", ["", "/entries", "/scorecard.json", "/scorecard.txt"])
def test_a_reader_without_a_key_sees_nothing_of_the_open_hand(path):
    table = Table()
    table.play(*EVENTFUL)
    secrets = ('"AB"', "ace of clubs", '"S"', "swords", "a word was said")
    assert any(secret in table.get(path, table.key).text for secret in secrets)
    assert not any(secret in table.get(path).text for secret in secrets)


def test_a_reader_without_a_key_sees_the_finished_hands_and_everything_at_the_end():
    table = Table()
    table.play(*EVENTFUL)
    state = table.get().json()
    assert (state["totals"], len(state["hands"]), state["leader"]) == ([7, 9], 1, None)
    table.play(ruling("award", side=0))
    assert table.get().json()["hands"] == table.get(key=table.key).json()["hands"]


def test_the_record_replays_to_the_state_that_its_reader_sees():
    table = Table()
    table.play(*EVENTFUL)
    whole, public = (
        referee(read_record(table.get("/scorecard.json", key).json())).state()
        for key in (table.key, None)
    )
    assert whole.pop("refused") == public["refused"] == []
    assert whole.items() <= table.get(key=table.key).json().items()
    assert public["totals"] == table.get().json()["totals"]


def test_the_history_keeps_struck_entries_and_says_who_changed_them():
    table = Table()
    table.play(*EVENTFUL)
    rows = table.get("/entries", table.key).json()["entries"]
    assert [row["hand"] for row in rows] == [1, 1, 1, 1, 2, 2, 2, 1]
    assert (rows[0]["struck"], rows[0]["corrected_by"], rows[3]["by"]) == (True, [4], "referee")
    assert rows[7]["current"] == napoletana(1, "C")


def test_reading_a_game_costs_the_same_queries_however_long_it_is(django_assert_num_queries):
    table = Table(rules={"target": 1000})
    for _ in range(2):
        table.play(*[hand(7, 4), protest(0, reason="again")] * 10)
        with django_assert_num_queries(6):
            table.get(key=table.key)


def test_a_public_record_keeps_the_order_in_which_its_entries_were_accepted():
    table = Table()
    table.play(hand(11, 0), hand(9, 2), hand(0, 11), correct({2: hand(10, 1)}))
    table.play(ruling("points", side=0, points=-1))
    replayed = referee(read_record(table.get("/scorecard.json").json())).state()
    assert (replayed["refused"], replayed["version"], replayed["totals"]) == ([], 5, [20, 12])
