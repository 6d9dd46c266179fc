"""The manual's recipe for a server, run as written: nginx, HTTPS, two workers and PostgreSQL."""

import os
import re
import shutil
import ssl
import subprocess
import time
from contextlib import contextmanager

import httpx
import psycopg
import pytest

from tests.certificate import write_certificate
from tests.postgres import free_port
from tests.screens import Game
from tests.server import ROOT, Server

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
TEMPORARY = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]


def write_configuration(folder, port, upstream_port):
    manual = (ROOT / "docs" / "running.md").read_text(encoding="utf-8")
    recipe = (
        re.search(r"```nginx\n(.*?)```", manual, re.DOTALL)[1]
        .replace("listen 443", f"listen 127.0.0.1:{port}")
        .replace("127.0.0.1:8000", f"127.0.0.1:{upstream_port}")
        .replace("/etc/letsencrypt/live/club.example", str(folder))
    )
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in TEMPORARY)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f" http {{ access_log off; {paths} {recipe} }}"
    )


@contextmanager
def nginx(folder):
    with subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            while not (folder / "pid").exists():
                assert process.poll() is None, "nginx did not start"
                time.sleep(0.05)
            yield
        finally:
            process.terminate()


def let_strangers_play(database):
    with psycopg.connect(database) as connection:
        connection.execute(
            "INSERT INTO games_club (id, name, password, open_to_strangers, open_to_search_engines)"
            " VALUES (1, '', '', true, false)"
        )


def test_the_recipe_gives_secure_pages_and_live_screens(tmp_path, postgres):
    if not NGINX or not shutil.which("openssl"):
        pytest.skip("This test needs nginx and openssl (on Debian: apt install nginx openssl).")
    port = free_port()
    url = f"https://127.0.0.1:{port}"
    database = postgres.new_database()
    server = Server(tmp_path, database, workers=2, env={"ARBITRO_URL": url})
    write_certificate(tmp_path)
    write_configuration(tmp_path, port, server.port)
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    phone = httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=20)

    with server, nginx(tmp_path), phone, server.client() as past_the_proxy:
        home = phone.get("/")
        assert "max-age" in home.headers["Strict-Transport-Security"]
        assert past_the_proxy.get("/").headers["Location"] == f"{url}/"

        form = {"language": "it", "csrfmiddlewaretoken": phone.cookies["csrftoken"]}
        assert phone.post("/language", data=form, headers={"Origin": url}).status_code == 302
        assert [cookie.secure for cookie in phone.cookies.jar] == [True, True]

        assert phone.get("/games/import").status_code == 403
        let_strangers_play(database)
        game = Game(phone)
        with game.screen(phone) as screen:
            next(screen)
            game.record_hand(phone)
            assert next(screen)["totals"] == [8, 3]

        too_large = phone.post("/api/v1/games", content=b" " * 3_000_000)
        assert too_large.json()["code"] == "too_large"
