"""Connect the phones, on a laptop that is still on the bar's guest wifi."""

import re
import socket
from types import SimpleNamespace

import psutil
import pytest
from django.urls import reverse

from games.files.formats import qr
from games.pages.common import addresses, default_route, networks
from games.pages.computer import arrivals
from games.server import welcome
from games.server.host import COMPUTER
from tests.games.files import readers
from tests.games.pages.club.phones import organiser
from tests.games.pages.desk.pages import text
from tests.games.store.tournaments.evening import Evening

GUEST, ROUTER, HOTSPOT = "10.20.0.7", "192.168.1.5", "192.168.137.1"
PAGE, SHEET = reverse("computer:phones"), reverse("computer:sheet")


@pytest.fixture(autouse=True)
def adapters(db, monkeypatch, settings, tmp_path):
    plugged = {"Wi-Fi": GUEST, "Ethernet": ROUTER, "Local Area Connection* 10": HOTSPOT}

    def listed():
        each = plugged.items()
        return {name: [SimpleNamespace(family=socket.AF_INET, address=at)] for name, at in each}

    up = SimpleNamespace(isup=True)
    monkeypatch.setattr(psutil, "net_if_addrs", listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(plugged, up))
    monkeypatch.setattr(default_route, "adapters", lambda: [GUEST])
    monkeypatch.setenv(addresses._LISTENING, "0.0.0.0")
    networks._ranked.cache_clear()
    settings.PUBLIC_URL, settings.DATA_DIR = "", tmp_path
    arrivals.forget()
    return plugged


@pytest.fixture
def laptop(db):
    browser = organiser()
    browser.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    return browser


@pytest.fixture
def codes(monkeypatch):
    """What each printed code holds."""
    held, draw = [], qr.svg
    monkeypatch.setattr(qr, "svg", lambda link: held.append(link) or draw(link))
    return held


def shown_address(laptop):
    return re.search(r"http://([\d.]+):8000", text(laptop.get(PAGE)))[1]


@pytest.mark.parametrize("opened_at", ["127.0.0.1", GUEST])
def test_the_chosen_network_is_on_the_page_the_cards_and_the_terminal(laptop, codes, opened_at):
    laptop.defaults["HTTP_HOST"] = f"{opened_at}:8000"
    evening = Evening(2)
    assert shown_address(laptop) == GUEST
    assert "Local Area Connection* 10 This computer's hotspot" in text(laptop.get(PAGE))

    laptop.post(PAGE, {"address": ROUTER})

    assert shown_address(laptop) == ROUTER
    laptop.get(reverse("hall:paper", args=[evening.id, "table-cards.pdf"]))
    assert {code.split("/")[2] for code in codes} == {f"{ROUTER}:8000"}
    assert welcome.addresses("0.0.0.0", 8000)[0] == f"http://{ROUTER}:8000"


def test_the_choice_follows_its_adapter_and_yields_when_that_is_gone(laptop, adapters):
    laptop.post(PAGE, {"address": ROUTER})

    adapters["Ethernet"] = "192.168.1.9"
    assert shown_address(laptop) == "192.168.1.9"
    del adapters["Ethernet"]
    assert shown_address(laptop) == GUEST
    assert "no longer on that network" in text(laptop.post(PAGE, {"address": ROUTER}, follow=True))


def test_it_walks_through_the_causes_until_a_phone_arrives(laptop):
    arrivals.note(GUEST, GUEST)
    arrivals.note("127.0.0.1", "127.0.0.1")
    page = laptop.get(PAGE)
    assert re.search("No phone has.*firewall.*Guest wifi.*Mobile data.*A hotspot", text(page))
    again = re.search(r'hx-get="(.*?)"', page.text)[1]
    assert laptop.get(again).status_code == 204

    arrivals.note(f"::ffff:{GUEST}", "::ffff:10.20.0.8")

    assert "The first phone arrived" in text(laptop.get(again))


def test_a_phone_on_another_network_does_not_vouch_for_the_code(laptop):
    arrivals.note(ROUTER, "192.168.1.20")

    assert "No phone has arrived" in text(laptop.get(PAGE))
    assert f"{ROUTER} A phone came this way" in text(laptop.get(PAGE))


def test_with_no_network_there_is_no_code(laptop, adapters):
    adapters.clear()

    assert "No phone can reach this computer" in text(laptop.get(PAGE))
    assert 'class="qr"' not in laptop.get(PAGE).text
    assert laptop.post(SHEET).status_code == 422


@pytest.mark.parametrize(
    ("name", "password", "code"),
    [
        ("Bar; #Sport", "asso:*di\\coppe", ["WIFI:T:WPA;S:Bar\\; #Sport;P:asso\\:*di\\\\coppe;;"]),
        ("Caffè", "", ["WIFI:T:nopass;S:Caffè;;"]),
        ("", "", []),
    ],
)
def test_the_sheet_has_the_wifis_code_if_it_is_named(laptop, codes, name, password, code):
    [sheet] = readers.pages(laptop.post(SHEET, {"name": name, "password": password}).content)

    assert codes == [f"http://{GUEST}:8000", *code]
    assert all(words in sheet for words in (name, password, f"http://{GUEST}:8000"))


@pytest.mark.parametrize("wifi", [{"password": "with no name"}, {"name": "Bar", "password": "x"}])
def test_a_wifi_that_no_phone_could_join_is_refused(laptop, wifi):
    page = laptop.post(SHEET, wifi)

    assert page.status_code == 422
    assert f'value="{wifi["password"]}"' in page.text


@pytest.mark.parametrize(
    ("url", "has_code"),
    [
        ("", False),
        ("http://192.168.1.5:8000", False),
        ("http://laptop.local:8000", False),
        ("http://laptop:8000", False),
        ("https://club.example", True),
    ],
)
def test_a_poster_has_no_code_that_works_only_in_the_room(laptop, settings, codes, url, has_code):
    settings.PUBLIC_URL = url

    [poster] = readers.pages(laptop.get(reverse("notice:poster", args=[Evening(2).id])).content)

    assert bool(codes) == ("http" in poster) == ("Scan" in poster) == has_code


def test_it_is_absent_where_no_phone_can_come(laptop, monkeypatch):
    monkeypatch.setattr(COMPUTER, "has_other_phones", False)

    assert laptop.get(PAGE).status_code == laptop.post(SHEET).status_code == 404
    assert PAGE not in laptop.get("/club/").text + laptop.get("/desk/").text
