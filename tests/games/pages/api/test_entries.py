"""Sending entries: retries, races, refusals and keys."""

from concurrent.futures import ThreadPoolExecutor
from uuid import UUID, uuid4

import pytest
from django.db import connection

from games.store.access import keys
from games.store.log import events as log
from games.store.people import notes
from tests.games.pages.api.tables import Table
from tests.scoring.notation import correct, hand, insert, protest, ruling, trick

pytestmark = pytest.mark.django_db


def answer(response):
    return response.status_code, response.json().get("code")


def test_a_retry_reports_success_and_adds_nothing():
    table = Table()
    statuses = [table.send(hand(7, 4), id="one", after=0).status_code for _ in range(4)]
    assert statuses == [201, 200, 200, 200]
    assert table.get().json()["totals"] == [7, 4]


def test_a_retry_is_known_by_its_id_even_after_the_game_has_moved_on():
    table = Table()
    complaint = protest(0, reason="Bruno  spoke\n")
    table.send(complaint, id="one")
    table.play(hand(11, 0), hand(11, 0))
    response = table.send(complaint, id="one", after=0)
    assert (response.status_code, response.json()["version"]) == (200, 3)


@pytest.mark.parametrize(
    ("fields", "code", "missed"),
    [
        ({"after": 0}, "out_of_step", [hand(7, 4)]),
        ({"after": 5}, "out_of_step", []),
        ({"id": "one"}, "id_reused", []),
    ],
)
def test_a_sender_who_is_out_of_step_gets_the_state_and_what_he_missed(fields, code, missed):
    table = Table()
    table.send(hand(7, 4), id="one")
    response = table.send(hand(6, 5), **fields)
    assert answer(response) == (409, code)
    assert (response.json()["state"]["totals"], response.json()["missed"]) == ([7, 4], missed)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("ids", "others"), [(list("abcdef"), 409), (["same"] * 6, 200)])
def test_of_entries_sent_at_once_exactly_one_is_stored(ids, others):
    table = Table()

    def send(client_id):
        try:
            return table.send(hand(7, 4), id=client_id, after=0).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(ids)) as pool:
        assert sorted(pool.map(send, ids)) == sorted([201] + [others] * 5)
    assert table.get().json()["version"] == 1


@pytest.mark.parametrize(
    ("entry", "status", "code", "cause"),
    [
        (hand(7, 5), 422, "impossible_total", "add up to 12, but a hand adds up to 11"),
        (trick("3D 8D 4D 5D"), 400, "invalid", "“8D” is not a card"),
        (trick("3D 4D 5D 6D") | {"singals": []}, 400, "invalid", "no field “singals”"),
        (protest(0, reason="x" * 501), 400, "invalid", "limit is 500"),
        (protest(0, reason="\0"), 400, "invalid", "must be text"),
        ([], 400, "invalid", "must be a JSON object"),
    ],
)
def test_a_refusal_names_its_cause_and_stores_nothing(entry, status, code, cause):
    table = Table()
    response = table.send(entry)
    assert answer(response) == (status, code)
    assert cause in response.json()["detail"]
    assert table.get().json()["version"] == 0


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("{", 400),
        ("[]", 400),
        ("{}", 400),
        ("[" * 30_000, 400),
        (" " * 70_000, 413),
        ("9" * 5000, 400),
    ],
    ids=["broken", "list", "empty", "deep", "large", "long number"],
)
def test_a_body_that_is_no_entry_is_refused(body, status):
    table = Table()
    assert table.post(f"{table.url}/entries", body, table.key).status_code == status


def test_writing_needs_this_games_key():
    table, other = Table(), Table()
    assert answer(table.send(hand(7, 4), key="")) == (401, "key_needed")
    assert answer(table.send(hand(7, 4), key=other.referee_key)) == (403, "forbidden")
    assert answer(table.post(f"/api/v1/games/{uuid4()}/entries", {}, table.key))[0] == 404


@pytest.mark.parametrize(
    "entry",
    [
        ruling("stands"),
        correct({2: None}),
        correct({1: ruling("stands")}),
        insert(1, ruling("stands")),
    ],
)
def test_a_ruling_or_a_correction_of_one_needs_the_referees_key(entry):
    table = Table()
    table.play(hand(7, 4), ruling("points", side=0, points=1))
    assert answer(table.send(entry)) == (403, "referee_needed")
    assert table.send(entry, table.referee_key).status_code == 201


def test_a_write_by_cookie_needs_the_csrf_token():
    table = Table()
    table.client.cookies[keys.COOKIE], table.client.cookies["csrftoken"] = table.key, "t" * 32
    url, body = f"{table.url}/entries", {"id": "one", "after": 0, "entry": hand(7, 4)}
    assert answer(table.post(url, body)) == (403, "csrf")
    assert table.post(url, body, **{"X-CSRFToken": "t" * 32}).status_code == 201


def test_the_log_holds_an_entry_and_no_name_or_reason():
    table = Table()
    table.play(trick("3d 4D 5D 6D"), protest(1, reason="Anna looked"), insert(2, ruling("stands")))
    bodies = [event.body for event in log.read(UUID(table.id))]
    assert bodies[1] == {"entry": trick("3D 4D 5D 6D")}
    assert bodies[2]["hand"] == 1
    assert "Anna" not in str(bodies)
    assert "agreed" not in str(bodies)
    assert "“Anna looked”" in table.get(key=table.key).json()["findings"][0]["text"]


def test_a_preview_stores_nothing_and_reads_no_note():
    table = Table()
    entry = protest(1, reason=f"note:{notes.keep('a private matter')}")
    state = table.post(f"{table.url}/preview", {"entry": entry}, table.key).json()
    assert state["findings"][0]["text"] == "Bruno called the referee. Reason: “…”"
    assert table.get(key=table.key).json()["findings"] == []
