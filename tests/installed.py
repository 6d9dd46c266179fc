"""Installs Arbitro as a user would and runs it outside the checkout: `python -m tests.installed`.

It downloads packages, so CI runs it and the test suite does not.
"""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

from tests.server import ROOT, Server

PLAYERS = ["Anna", "Bruno", "Carla", "Dario"]


def build_wheel(folder):
    """By way of the source archive, which proves that one complete too."""
    command = [sys.executable, "-m", "build", "--outdir", folder, ROOT]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    (wheel,) = folder.glob("*.whl")
    return wheel


def install(source, environment):
    venv.create(environment, with_pip=True)
    pip = [environment / "bin" / "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, source], check=True)
    return [environment / "bin" / "arbitro"]


def check_pages(client):
    def get(path, language="en"):
        return client.get(path, headers={"Accept-Language": language}).raise_for_status()

    assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', get("/").text)
    assert any(asset.endswith(".css") for asset in assets)
    for asset in assets:
        assert get(asset).content

    headings = {
        re.search(r"<h1.*?</h1>", get("/games/new", language).text, re.DOTALL)[0]
        for language in ("en", "it", "fr", "hr")
    }
    assert len(headings) == 4, f"pages are not translated: {headings}"
    picture = re.search(r'src="(first-evening/.*?)"', get("/help/first-evening.it").text)[1]
    assert get(f"/help/{picture}").content
    assert "newcatalog" in get("/catalog.js", "it").text, "scripts are not translated"


def check_a_game(client):
    game = client.post("/api/v1/games", json={"players": PLAYERS}).raise_for_status().json()
    path = f"/api/v1/games/{game['id']}"
    key = {"Authorization": f"Bearer {game['table_key']}"}
    sent = {"id": "first", "after": 0, "entry": {"type": "hand", "points": [8, 3]}}
    assert client.post(f"{path}/entries", json=sent, headers=key).json()["totals"] == [8, 3]
    assert client.get(f"{path}/scorecard.pdf", headers=key).content.startswith(b"%PDF")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for way, source in [("wheel", build_wheel(folder)), ("git", f"git+{ROOT.as_uri()}")]:
            arbitro = install(source, folder / way)
            with Server(folder / f"{way}-data", command=arbitro) as server:
                with server.client() as client:
                    check_pages(client)
                    check_a_game(client)
                assert server.run("verify").returncode == 0
                assert server.run("shell").returncode == 2, "Django's commands are on offer"
            print(f"From {way}: pages, styles, translations and a PDF are served.")


if __name__ == "__main__":
    main()
