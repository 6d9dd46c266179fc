"""The page that imports a game record."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.test import Client

from games.files.records import importing
from games.store.access import club, throttle
from games.store.access.models import Key
from games.store.games.models import GameRow
from games.store.log import chain
from games.store.log import events as log
from games.store.people.models import Note, Person
from tests.games.files.games import EVENTFUL, PLAYERS, Played, correction, hand, ruling

pytestmark = pytest.mark.django_db

PAGE = "/games/import"


def record(*entries, players=PLAYERS):
    return json.dumps({"players": players, "entries": entries}, indent=1)


def upload(content):
    return {"file": SimpleUploadedFile("game.json", content)}


def test_an_exported_record_comes_back_as_the_same_game_with_this_phone_as_referee(client):
    game = Played(*EVENTFUL)
    response = client.post(PAGE, upload(game.file("json")))
    imported = GameRow.objects.exclude(pk=game.state["id"]).get()
    assert response.url == f"/games/{imported.id}"
    state = client.get(f"/api/v1/games/{imported.id}").json()
    differing = {field for field in state if state[field] != game.state[field]}
    assert differing == {"id", "head", "last"}  # the last entry comes with the hash before it
    assert not chain.faults(imported.id)


def test_a_pasted_record_or_one_saved_by_notepad_reads_the_same(client):
    text = record(hand(7, 4))
    client.post(PAGE, {"text": text})
    client.post(PAGE, upload(text.replace("\n", "\r\n").encode("utf-16")))
    assert [row.score["totals"] for row in GameRow.objects.all()] == [[7, 4], [7, 4]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "Choose a file or paste a record."),
        ('\n{\n"players": [A]}', "Line 3: This is not JSON"),
        (record(hand(7, 4), hand(7, 5)), "Entry 2 of the record: These add up to 12"),
        (record(hand(7, 4), None), "Entry 2 of the record:"),
        (record(hand(7, 4), ruling("stands", reason="x" * 501)), "Entry 2 of the record: “reason”"),
        (record(players=["x" * 61, "Neri"]), "This name is too long"),
        (record() + record(), "more than one game"),
        (record(*[hand(7, 4)] * 401), "at most 400 entries"),
        (record(hand(7, 4), *[correction(1, hand(6, 5))] * 41), "at most 40 corrections"),
        (record() + " " * importing.LARGEST_FILE, "512 kB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_record_stores_nothing_names_the_cause_and_stays_in_the_box(client, text, message):
    response = client.post(PAGE, {"text": text})
    assert response.status_code == 422
    assert message in response.text
    assert response.context["form"]["text"].value() == text
    assert [model.objects.count() for model in (GameRow, Person, Note)] == [0, 0, 0]
    assert not list(log.streams())


def test_a_file_and_a_text_together_are_not_guessed_between(client):
    assert "not both" in client.post(PAGE, {"text": record(), **upload(b"{}")}).text


def test_a_club_that_is_closed_to_strangers_takes_no_import(client):
    assert client.get(PAGE).status_code == 200
    club.change(open_to_strangers=False)
    assert client.get(PAGE).status_code == 403
    assert client.post(PAGE, {"text": record()}).status_code == 403


def test_imports_count_towards_the_limit_on_new_games(monkeypatch):
    monkeypatch.setattr(throttle, "GAMES", throttle.GAMES._replace(most=1))
    Played()
    assert Client().post(PAGE, {"text": record()}).status_code == 429
    assert GameRow.objects.count() == 1


def test_an_import_that_is_cut_off_leaves_nothing(client, monkeypatch):
    append = log.append

    def die_at_the_third(stream, body, *, after, **sender):
        if after and after.number == 2:
            raise KeyboardInterrupt
        return append(stream, body, after=after, **sender)

    monkeypatch.setattr(log, "append", die_at_the_third)
    with pytest.raises(KeyboardInterrupt):
        client.post(PAGE, {"text": record(hand(7, 4), ruling("stands", reason="x"), hand(6, 5))})
    assert [model.objects.count() for model in (GameRow, Person, Note, Key)] == [0, 0, 0, 0]
    assert not log.streams()


def test_an_imported_games_reasons_are_kept_outside_the_log_and_it_verifies(client):
    client.post(PAGE, {"text": record(hand(7, 4), ruling("stands", reason="Neri agreed"))})
    Note.objects.update(text="mended")
    page = client.get(f"/games/{GameRow.objects.get().id}/referee").text
    assert ("mended" in page, "Neri agreed" in page) == (True, False)
    call_command("verify")
