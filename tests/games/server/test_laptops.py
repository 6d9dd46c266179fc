"""What differs between laptops. Other systems are played from their documented behaviour."""

import asyncio
import locale
import re
import socket
import subprocess
from asyncio.proactor_events import BaseProactorEventLoop
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import psutil
import pytest
import segno
from django.utils import translation

import start
from games.pages.common import addresses, default_route, networks
from games.server import running, welcome, windows
from tests.games.store.tournaments.evening import Evening

WIFI = "10.0.0.7"
ADAPTERS = {"Ethernet 2": "192.168.56.1", "NordLynx": "10.5.0.2", "utun3": "10.8.0.2", "en0": WIFI}
ROUTES = {
    "linux": """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
NordLynx\t00000000\t00000000\t0001\t0\t0\t50\t00000000\t0\t0\t0
en0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
""",
    "darwin": """Destination        Gateway            Flags        Netif Expire
default            10.8.0.1           UGScg        utun3
default            10.0.0.1           UGScIg         en0
""",
    "win32": """Route attive:
     Indirizzo rete             Mask          Gateway     Interfaccia Metrica
          0.0.0.0          0.0.0.0         On-link          10.5.0.2      5
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35
     192.168.56.0    255.255.255.0         On-link      192.168.56.1    281
""",
}


@pytest.fixture(params=["win32"])
def laptop(request, monkeypatch, settings, tmp_path):
    with monkeypatch.context() as system:
        system.setattr(subprocess, "check_output", Mock(return_value=ROUTES[request.param]))
        system.setattr(Path, "read_text", Mock(return_value=ROUTES[request.param]))
        routed = default_route._read(request.param)
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in ADAPTERS.items()
    }
    monkeypatch.setattr(default_route, "adapters", lambda: routed)
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: dict.fromkeys(found, Mock(isup=True)))
    monkeypatch.setenv(addresses._LISTENING, "0.0.0.0")
    networks._ranked.cache_clear()
    settings.PUBLIC_URL, settings.DATA_DIR = "", tmp_path


@pytest.mark.parametrize("laptop", ROUTES, indirect=True)
def test_the_code_names_the_adapter_that_leads_to_the_router(laptop):
    assert welcome.addresses("0.0.0.0", 8000)[0] == f"http://{WIFI}:8000"


def test_links_name_no_address_that_is_not_listened_on(laptop, rf):
    addresses.listen_on("127.0.0.1")

    request = rf.get("/", headers={"Host": "127.0.0.1:8000"})

    assert addresses.base_url(request) == "http://127.0.0.1:8000"


def test_a_start_on_another_address_warns_of_unsent_entries(laptop, db):
    def banner(port):
        return welcome.banner("0.0.0.0", port, encoding="utf-8")

    assert "unsent" not in banner(8001)
    welcome.remember("0.0.0.0", 8001)

    assert "unsent" not in banner(8001)
    assert f"changed from http://{WIFI}:8001. Phones may hold unsent entries" in banner(8000)
    assert welcome.likely_address(8000) == f"http://{WIFI}:8001"


@translation.override("en")  # or the request's language outlasts the test
def test_the_laptops_hall_screen_moves_to_where_it_may_stay_awake(laptop, db, client):
    path, host = f"/t/{Evening(2).id}/screen", {"Host": f"{WIFI}:8000", "Accept-Language": "it"}
    assert client.get(path, headers=host, REMOTE_ADDR="10.0.0.8").status_code == 200

    moved = client.get(path, headers=host, REMOTE_ADDR=WIFI).url

    assert moved == f"http://localhost:8000{path}?language=it"
    assert '<html lang="it">' in client.get(moved, follow=True).text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_terminals_code_is_black_on_white_whatever_its_theme(encoding):
    drawn = []
    for line in welcome.qr_code("http://10.0.0.7:8000", encoding).splitlines():
        assert line.startswith("\033[38;5;16;48;5;231m")
        marks = re.sub(r"\033\[[\d;]+m", "", line.replace("\033[48;5;16m  ", "██"))
        halves = ["▀█", "▄█"] if encoding == "utf-8" else ["█"]
        drawn += [[mark in dark for mark in marks[:: 3 - len(halves)]] for dark in halves]

    wanted = [list(row) for row in segno.make_qr("http://10.0.0.7:8000").matrix_iter(border=2)]
    assert drawn[: len(wanted)] == wanted


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("Italian_Italy", "it"),
        ("French_Switzerland", "fr"),
        ("Croatian_Croatia", "hr"),
        ("German_Germany", "en"),
        ("it_IT", "it"),
        ("C", "en"),
        (None, "en"),
    ],
)
def test_the_terminal_speaks_the_systems_language(monkeypatch, name, language):
    monkeypatch.setattr(locale, "getlocale", lambda: (name, "1252"))

    assert welcome.terminal_language() == language


@pytest.mark.parametrize("is_ours", [True, False], ids=["ours", "asyncio's own"])
def test_windows_goes_on_accepting_after_a_phone_drops_out(is_ours):
    """Runs asyncio's accept loop for Windows, on a system whose first accept fails."""
    outcomes = [OSError(64, "The specified network name is no longer available"), (Mock(), "phone")]

    async def accept(_listener):
        outcome = outcomes.pop(0) if outcomes else await asyncio.Future()
        if isinstance(outcome, OSError):
            raise outcome
        return outcome

    async def serve(listener):
        settled = asyncio.Event()
        loop = Mock(_debug=False, _accept_futures={}, is_closed=lambda: False)
        loop.call_soon = asyncio.get_running_loop().call_soon
        loop._proactor.accept = lambda listener: asyncio.ensure_future(
            windows.next_connection(accept, listener) if is_ours else accept(listener)
        )
        loop._make_socket_transport = loop.call_exception_handler = lambda *_, **__: settled.set()
        BaseProactorEventLoop._start_serving(loop, Mock, listener)
        await settled.wait()
        return listener.fileno() != -1 and not outcomes

    with socket.socket() as listener:
        assert asyncio.run(serve(listener)) is is_ours
    assert running._event_loop("win32", workers=1) == "games.server.windows:event_loop"


def test_a_failed_installation_names_the_package_unless_the_internet_is_down():
    missing = "ERROR: No matching distribution found for rustworkx<1,>=0.16"
    offline = f"WARNING: Retrying (Retry(total=0)) after connection broken\n{missing}"

    assert "The package rustworkx has no build" in start.why_not_installed(missing)
    assert "check the internet" in start.why_not_installed(offline)
