"""The demo: an evening worth looking at, links that open, and nothing left behind."""

import os
import re
import subprocess
import sys
from itertools import takewhile
from pathlib import Path
from urllib.parse import urljoin

import httpx
import pytest
from django.conf import settings
from django.urls import reverse

from games.management.demo.club import fill
from games.reports.audit import tournaments
from games.store.access import keys
from games.store.games import sittings
from games.store.tournaments import store

CLUBS_OWN_KEY = "c" * 32
DIRECT = {"timeout": 20, "trust_env": False}


@pytest.mark.django_db
def test_the_demo_has_a_table_in_every_state():
    evening = fill().in_play
    now = store.load(evening)
    assert [match.status for match in now.matches_in(now.rounds[2])] == [
        "not_begun",
        "playing",
        "disputed",
        "disputed",
        "disputed",
        "finished",
    ]
    assert tournaments.faults(evening) == []


@pytest.mark.django_db
def test_the_demo_has_a_past_a_future_and_a_sitting(client):
    demo = fill()
    assert len(client.get(f"/api/v1/seasons/{demo.season}").json()["tournaments"]) == 3
    standings = client.get(reverse("hall:standings", args=[demo.by_points]))
    assert "Circolo del Ponte" in standings.text
    assert len(store.load(demo.knockout).unfinished) == 3
    champion = re.findall(r"/t/members/\d+", client.get(reverse("careers:honours")).text)[0]
    assert "Points a hand" in client.get(champion).text
    notice = client.get(reverse("notice:notice", args=[demo.announced]))
    assert reverse("sign_up:form", args=[demo.announced]) in notice.text
    games = sittings.chain_of(demo.friendly)
    assert [game.seated.winners for game in games] == [(0,), (1,), ()]


def cookies_after_opening(page, key):
    """In a browser that is signed in to the real club on the same computer."""
    with httpx.Client(**DIRECT) as browser:
        browser.cookies.set(keys.COOKIE, CLUBS_OWN_KEY, domain="127.0.0.1")
        browser.get(page)
        sent = {"key": key, "csrfmiddlewaretoken": browser.cookies["csrftoken"]}
        browser.post(urljoin(page, reverse("club:exchange")), data=sent)
        assert browser.get(page).status_code == 200
        return dict(browser.cookies)


def test_the_demo_serves_each_role_and_never_touches_the_clubs_data(tmp_path):
    club, scratch = tmp_path / "club", tmp_path / "scratch"
    scratch.mkdir()
    command = [sys.executable, Path(settings.BASE_DIR, "manage.py"), "demo"]
    environment = os.environ | {"ARBITRO_DATA": str(club), "TMPDIR": str(scratch), "LC_ALL": "C"}
    with subprocess.Popen(
        [*command, "--host", "127.0.0.1", "--port", "0"],
        env=environment,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as demo:
        try:
            banner = "".join(takewhile(lambda line: "Ctrl+C" not in line, demo.stdout))
            links = re.findall(r"(http://[^#\s]+)(?:#key=(\S+))?", banner)
            answers = [
                httpx.get(page, cookies={"arbitro_demo": key}, follow_redirects=True, **DIRECT)
                for page, key in links
            ]
            jar = cookies_after_opening(*links[0])
            assert list(scratch.iterdir())
        finally:
            demo.terminate()
    assert [answer.status_code for answer in answers] == [200] * 12
    assert (jar[keys.COOKIE], "arbitro_demo" in jar) == (CLUBS_OWN_KEY, True)
    assert (club.exists(), list(scratch.iterdir())) == (False, [])
