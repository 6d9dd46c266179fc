"""The real server, as a phone and a proxy meet it."""

import socket
from contextlib import ExitStack

import pytest

from games.server.application import REQUEST_THREADS
from tests.screens import Game
from tests.server import Server

MEGABYTE = 1024 * 1024


@pytest.mark.parametrize("path", ["/health", "/static/css/base.css", "/live/game/1"])
def test_a_name_that_was_not_configured_gets_no_answer(server, path):
    with server.client() as client:
        response = client.get(path, headers={"Host": "elsewhere.test"})

    assert response.status_code == 400
    assert "ARBITRO_URL" in response.text


def test_over_plain_http_pages_carry_the_policy_and_cookies_are_not_secure(server):
    with server.client() as client:
        response = client.get("/club/sign-in", follow_redirects=True)

    assert response.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert response.headers["Referrer-Policy"] == "same-origin"
    assert "Secure" not in response.headers["Set-Cookie"]
    assert "Strict-Transport-Security" not in response.headers


def test_a_style_sheet_is_compressed_and_not_sent_twice(server):
    with server.client() as client:
        first = client.get("/static/css/base.css")
        again = client.get(first.url, headers={"If-None-Match": first.headers["ETag"]})

    assert first.num_bytes_downloaded < len(first.content) / 2
    assert again.status_code == 304


@pytest.mark.parametrize("declared", [True, False], ids=["with a length", "in chunks"])
def test_a_request_over_the_limit_is_refused_with_the_limit(server, declared):
    chunks = [b"x" * MEGABYTE] * 3
    with server.client() as client:
        response = client.post(
            "/api/v1/games", content=b"".join(chunks) if declared else iter(chunks)
        )

    assert response.status_code == 413
    assert "2 MB" in response.json()["detail"]


def test_phones_that_stall_in_mid_request_hold_up_nobody(server):
    with ExitStack() as stack, server.client(timeout=5) as client:
        for _ in range(2 * REQUEST_THREADS):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(
                b"POST /api/v1/games HTTP/1.1\r\nHost: localhost\r\n"
                b"Content-Type: application/json\r\nContent-Length: 99\r\n\r\n{"
            )

        assert client.get("/health").text == "ok\n"


def test_the_first_start_prints_where_to_go_and_keeps_its_secret_key(tmp_path):
    with Server(tmp_path / "new") as server:
        secret = (tmp_path / "new" / "secret-key").read_text()
        server.restart()

        assert f"Arbitro is running at {server.url}" in server.output
        assert f"{server.url}/club/account#key=" in server.output
        assert "▄" in server.output
        assert (tmp_path / "new" / "secret-key").read_text() == secret
        assert len(secret) >= 50


@pytest.mark.parametrize(("accepted", "encoding"), [("gzip, br", "gzip"), ("identity", None)])
def test_a_long_state_is_zipped_for_who_asks(server, accepted, encoding):
    with server.client(headers={"Accept-Encoding": accepted}) as client:
        game = Game(client)
        for _ in range(5):
            game.record_hand(client)
        answer = client.get(f"/api/v1/games/{game.id}")

    assert answer.headers.get("Content-Encoding") == encoding
    assert "Accept-Encoding" in answer.headers["Vary"]
    assert answer.json()["totals"] == [40, 15]


def test_a_request_may_name_the_whole_address_as_to_a_proxy(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as line:
        line.sendall(b"GET http://localhost/health HTTP/1.1\r\nHost: localhost\r\n\r\n")
        assert line.recv(12) == b"HTTP/1.1 200"
