"""Links point where a phone can follow, and only our own names are answered."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from games.pages.common import addresses, default_route, networks
from games.server import welcome


@pytest.fixture(autouse=True)
def laptop(monkeypatch, settings):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "unplugged": "192.168.9.9",
        "eth0": "169.254.3.4",
        "wlan0": "10.42.0.1",
    }
    found = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(default_route, "adapters", list)
    networks._ranked.cache_clear()
    settings.PUBLIC_URL = ""


def test_the_wifi_comes_before_addresses_that_no_phone_reaches():
    assert addresses.lan_addresses() == ["10.42.0.1", "169.254.3.4", "172.17.0.1"]
    assert welcome.addresses("0.0.0.0", 8000)[0] == "http://10.42.0.1:8000"


@pytest.mark.parametrize(
    ("host", "link"),
    [
        ("localhost:8000", "http://10.42.0.1:8000"),
        ("[::1]:8000", "http://10.42.0.1:8000"),
        ("192.168.1.5:8000", "http://192.168.1.5:8000"),
        ("192.168.1.5", "http://192.168.1.5"),
    ],
)
def test_a_link_made_at_the_laptop_works_on_a_phone(rf, host, link):
    assert addresses.base_url(rf.get("/", headers={"Host": host})) == link


def test_a_configured_address_is_used_for_every_link(rf, settings):
    settings.PUBLIC_URL = "https://club.example"

    assert addresses.base_url(rf.get("/", headers={"Host": "localhost"})) == "https://club.example"


def test_only_addresses_localhost_and_the_configured_name_are_ours(settings):
    ours = ["10.0.0.2:8000", "[fe80::1]:8000", "localhost", "CLUB.example:443"]
    others = ["", "other.example", "club.example.other.example", "10.0.0.2.other.example", "a,b"]
    assert not any(map(addresses.is_our_host, others))

    settings.PUBLIC_URL = "https://club.example"

    assert [host for host in ours + others if addresses.is_our_host(host)] == ours
