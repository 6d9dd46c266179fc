"""The real server, with little memory and processor time, against requests past each limit."""

import json
import shutil
import socket
import sys
import zipfile
from contextlib import ExitStack, suppress
from io import BytesIO

import pytest

from games.server.capacity import MOST_UPLOADS
from games.store.access import keys
from games.store.access.roles import Role
from tests.games.pages.desk.pages import FormValues, pairs
from tests.games.store.tournaments.evening import Evening
from tests.scoring.notation import correct, hand, protest, ruling
from tests.screens import Game
from tests.security import largest
from tests.server import MANAGE, ROOT, Server

pytestmark = pytest.mark.skipif(not shutil.which("prlimit"), reason="needs Linux's prlimit")

MEGABYTE = 1024**2
TOKEN = "t" * 32
READ = {"do": "read"}
PLAYERS = {"players": ["Anna", "Bruno"]}


def capped(seconds):
    """The system ends it when the time is used up, so a slow refusal fails however busy we are."""
    return Server.on_test_database(
        command=["prlimit", f"--data={512 * MEGABYTE}", f"--cpu={seconds}", *MANAGE]
    )


def organiser_at(server):
    cookies = {"csrftoken": TOKEN, keys.COOKIE: keys.mint(keys.CLUB, Role.ORGANISER)}
    return server.client(300, cookies=cookies, headers={"X-CSRFToken": TOKEN})


def packed(size):
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, compresslevel=6) as workbook:
        workbook.writestr("xl/workbook.xml", "")
        with workbook.open("xl/worksheets/sheet1.xml", "w") as sheet:
            for _ in range(size // MEGABYTE):
                sheet.write(b" " * MEGABYTE)
    return archive.getvalue()


def past_the_limits(client):
    """Each answer, with the status and the words that it should have."""
    game, evening = Game(client), Evening(2)

    def entry(sent):
        body = {"id": "1", "after": 0, "entry": sent}
        return client.post(f"/api/v1/games/{game.id}/entries", json=body)

    def api(text):
        return client.post(
            "/api/v1/games", content=text, headers={"Content-Type": "application/json"}
        )

    def record(text):
        return client.post("/games/import", files={"file": text.encode()})

    def listed(content):
        return client.post(f"/desk/{evening.id}/entrants/add", data=READ, files={"file": content})

    def set_up(**choices):
        form = FormValues(client.get("/desk/new"), "hours").values
        return client.post("/desk/new", data=form | {"name": "Cup", "format": "swiss"} | choices)

    yield client.post("/join", content=b"x" * 3 * MEGABYTE), 413, "2 MB"
    yield client.post("/join", data={"code": ["x"] * 10_001}), 400, "could not be read"
    yield api(json.dumps(PLAYERS) + " " * 70_000), 413, "64 kB"
    yield api("[" * 60_000), 400, "nested too deeply"
    yield api('{"players": ' + "[" * 800 + "]" * 800 + "}"), 400, "players"
    yield api('{"dealer": ' + "9" * 60_000 + "}"), 400, "invalid"
    yield api(json.dumps({"players": ["x" * 60_000, "Bruno"]})), 400, "too long"
    yield entry(protest(0, reason="x" * 501)), 400, "limit is 500"
    yield entry(protest(0, reason=" " * 1000)), 400, "limit is 1000"
    yield entry(correct(dict.fromkeys(range(1, 102)))), 400, "100"
    yield record(" " * MEGABYTE), 422, "512 kB"
    yield record("[" * 500_000), 422, "nested too deeply"
    yield record(json.dumps({f"rule{n}x": 0 for n in range(100, 25_000)})), 422, "players"
    yield record(json.dumps([PLAYERS] * 14_000)), 422, "more than one game"
    yield record(json.dumps(PLAYERS | {"entries": [hand(7, 4)] * 401})), 422, "400 entries"
    yield record(json.dumps(PLAYERS | {"entries": [ruling("stands")] * 400})), 422, "limit of 20"
    yield listed(packed(600 * MEGABYTE)), 422, "8 MB once unpacked"
    yield listed(b"a\n" * 900_000), 422, "3000 lines"
    yield listed(pairs(513).encode()), 422, "512 entrants"
    yield set_up(entrants=513), 422, "512"
    yield set_up(rounds=65), 422, "64"
    yield set_up(tables=513), 422, "512"


def test_past_each_limit_comes_a_refusal_that_names_it(transactional_db):
    with capped(seconds=30) as server, organiser_at(server) as client:
        for answer, status, words in past_the_limits(client):
            assert (answer.status_code, words in answer.text) == (status, True), words
        assert client.get("/health").is_success


def test_headers_without_end_are_cut_off(transactional_db):
    with capped(seconds=30) as server, server.client() as client:
        assert client.get("/health", headers={"X-Padding": "x" * 60_000}).is_success
        assert client.get("/health", headers={"X-Padding": "x" * 66_000}).status_code == 400
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as line:
            line.sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\nX-Padding: ")
            with pytest.raises(ConnectionError):
                send(line, megabytes=64)
        assert client.get("/health").is_success


def send(line, megabytes):
    for _ in range(megabytes):
        line.sendall(b"x" * MEGABYTE)


def test_unfinished_uploads_fill_neither_the_memory_nor_a_tables_way(transactional_db):
    head = b"POST /join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2000000\r\n\r\n"
    with capped(seconds=30) as server, server.client() as client, ExitStack() as stack:
        for _ in range(10 * MOST_UPLOADS):
            line = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 60))
            with suppress(ConnectionError):
                line.sendall(head + b"x" * 1_900_000)
        assert line.recv(12) == b"HTTP/1.1 503"
        Game(client).record_hand(client)
        assert "MemoryError" not in server.output


def test_a_screen_too_many_is_sent_away_while_the_others_stay_live(transactional_db):
    script = "from games.server import capacity; capacity.MOST_SCREENS = 4\n"
    script += "from config.cli import manage; manage()"
    options = {"command": [sys.executable, "-c", script], "env": {"PYTHONPATH": str(ROOT)}}
    with Server.on_test_database(**options) as server, server.client() as client:
        game = Game(client)
        with game.screen(client) as screen, game.screen(client):
            assert client.head(f"/live/game/{game.id}").status_code == 503
            game.record_hand(client)
            assert any(state["version"] == 1 for state in screen)


def test_the_costliest_game_is_loaded_corrected_and_printed(transactional_db):
    *sent, correction = largest.entries()
    game_id = largest.written_to_the_log(sent)
    url = f"/api/v1/games/{game_id}"
    with capped(seconds=90) as server, organiser_at(server) as client:
        for after, status in ((len(sent), 201), (len(sent) + 1, 422)):
            body = {"id": f"last {after}", "after": after, "entry": correction}
            assert client.post(f"{url}/entries", json=body).status_code == status
        assert client.get(f"{url}/scorecard.pdf").content.startswith(b"%PDF")
        assert client.get(f"/games/{game_id}/referee").is_success
