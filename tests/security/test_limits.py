"""The stated limits: the manual's table, a game's own, and the room in a process."""

import json
import re
from contextlib import ExitStack

import pytest
from django.conf import settings
from django.db import connection

from games.files.papers.catalog import MOST_SCORECARDS
from games.files.records import importing
from games.files.rosters import roster
from games.pages.api.parsing import LARGEST_BODY
from games.pages.common import export_queue
from games.pages.notice import forms as notice
from games.pages.playout import search_runner
from games.pages.referee import waiting_tables
from games.server import asgi, capacity
from games.store.access import throttle
from games.store.games import limits, reasons, store
from games.store.notices import sign_ups
from games.store.people.models import LONGEST_NAME
from scoring import parsing
from scoring.game import Game
from scoring.tournament import plan
from tests.games.pages.api.tables import Table
from tests.scoring.notation import REDEAL, correct, hand, protest, ruling, show
from tests.server import ROOT

IN_THE_CODE = {
    "a request": [
        settings.DATA_UPLOAD_MAX_MEMORY_SIZE,
        LARGEST_BODY,
        asgi.LARGEST_HEAD,
        settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
        asgi.UPLOAD_SECONDS,
    ],
    "a process": [
        capacity.MOST_SCREENS,
        capacity.MOST_UPLOADS,
        export_queue.PUBLIC.places,
        export_queue.OFFICIALS.places,
        search_runner.FOR_THE_PUBLIC.places,
        search_runner.FOR_OFFICIALS.places,
    ],
    "a PDF or picture": [*export_queue.PUBLIC.allowance[:2], *export_queue.OFFICIALS.allowance[:2]],
    "a search": [
        search_runner.NODES_AT_ONCE,
        search_runner.FOR_THE_PUBLIC.nodes,
        search_runner.FOR_OFFICIALS.nodes,
    ],
    "an address": [
        throttle.PASSWORDS.most,
        throttle.CODES.most,
        throttle.GAMES.most,
        throttle.SIGN_UPS.most,
    ],
    "a name": [LONGEST_NAME],
    "an entry": [reasons.LONGEST_REASON, limits.LONGEST_ENTRY, parsing.MOST_CHANGES],
    "a merge": [limits.MOST_UNSENT],
    "a game": [
        limits.MOST_ENTRIES,
        limits.MOST_HANDS,
        limits.MOST_IN_A_HAND,
        limits.MOST_CORRECTIONS,
        limits.MOST_CHANGES,
        limits.MOST_RULINGS,
        limits.MOST_PROTESTS,
        limits.KEPT_FOR_THE_REFEREE,
    ],
    "an imported game": [
        importing.LARGEST_FILE,
        importing.MOST_ENTRIES,
        importing.MOST_CORRECTIONS,
    ],
    "an entry list": [
        roster.LARGEST_FILE,
        roster.LARGEST_UNPACKED,
        roster.MOST_LINES,
        roster.MOST_LETTERS,
    ],
    "a tournament": [
        plan.MOST_ENTRANTS,
        plan.MOST_IN_A_ROUND_ROBIN,
        plan.MOST_ROUNDS,
        plan.MOST_TABLES,
        plan.MOST_LEGS,
        MOST_SCORECARDS,
        sign_ups.MOST_UNANSWERED,
    ],
    "a notice": [notice.LONGEST_LINE, notice.LONGEST_TEXT],
}
ROW = re.compile(r"^\| (an? [^|]+) \|[^|]+\| ([\d,]+)( .B)? \|", re.MULTILINE)
UNITS = {"": 1, " kB": 1024, " MB": 1024**2}
STANDS, HAND = ruling("stands"), hand(7, 4)


def test_the_manual_states_the_limits_that_the_code_has():
    manual, stated = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8"), {}
    for of, number, unit in ROW.findall(manual):
        stated.setdefault(of, []).append(int(number.replace(",", "")) * UNITS[unit])
    assert stated == IN_THE_CODE
    assert throttle.WINDOW.total_seconds() == 10 * 60
    assert capacity.LARGEST_PLAIN_REQUEST == LARGEST_BODY


@pytest.mark.parametrize(
    ("limit", "accepted", "refused"),
    [
        ("MOST_ENTRIES", [HAND, protest(0)], HAND),
        ("MOST_HANDS", [HAND, HAND, STANDS], HAND),
        ("MOST_IN_A_HAND", [REDEAL, REDEAL, STANDS], show(0, "3D")),
        ("MOST_CORRECTIONS", [HAND, correct({1: None}), correct({1: HAND})], correct({1: None})),
        ("MOST_CHANGES", [HAND, HAND, correct({1: hand(6, 5), 2: HAND})], correct({2: None})),
        ("MOST_RULINGS", [STANDS, correct({1: STANDS}), correct({1: None}), protest(0)], STANDS),
        ("MOST_PROTESTS", [protest(0), protest(1), STANDS], correct({3: protest(0)})),
    ],
)
def test_a_game_has_room_for_only_so_much(db, monkeypatch, limit, accepted, refused):
    monkeypatch.setattr(limits, limit, 2)
    table = Table()
    table.play(*accepted)
    preview = table.post(f"{table.url}/preview", {"entry": refused}, table.referee_key)
    for answer in (table.send(refused, table.referee_key), preview):
        assert (answer.status_code, answer.json()["code"]) == (422, "game_full")
    assert table.get().json()["version"] == len(accepted)


def test_a_table_that_fills_its_game_leaves_room_for_the_referee(db, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ENTRIES", limits.KEPT_FOR_THE_REFEREE + 1)
    table = Table()
    assert [table.send(HAND).status_code for _ in range(2)] == [201, 422]
    assert table.send(STANDS, table.referee_key).status_code == 201


def test_neither_a_correction_nor_an_import_replays_a_game_under_the_lock(
    transactional_db, client, monkeypatch
):
    locked, replay = [], Game.replay

    def watched(game, entries):
        locked.append(connection.in_atomic_block)
        return replay(game, entries)

    table, entries = Table(), [HAND, HAND, correct({1: hand(6, 5)}) | {"reason": "a slip"}]
    monkeypatch.setattr(Game, "replay", watched)
    table.play(*entries)
    assert table.send(correct({1: hand(6, 6)})).status_code == 422
    record = json.dumps({"players": ["Anna", "Bruno"], "entries": entries})
    assert client.post("/games/import", {"text": record}).status_code == 302
    assert set(locked) == {False}


def test_the_referees_queue_does_not_replay_a_game_that_has_not_changed(club, monkeypatch):
    monkeypatch.setattr(store, "replayed", None)
    assert [call.game_id for call in waiting_tables.calls()] == [club.game.id]


def test_one_address_may_take_half_of_the_places_and_all_are_given_back():
    room = capacity.ConnectionSlots(4)
    for _ in range(2):
        with ExitStack() as stack:
            asked = ({"client": (address, 0)} for address in "aaabbc")
            given = [stack.enter_context(room.one_for(scope)) for scope in asked]
        assert given == [True, True, False, True, True, False]
