"""The address at which phones reach this installation, and the hosts that it answers to."""

import os
import socket
from functools import lru_cache
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from games.pages.common import default_route

EVERY_ADDRESS = ("0.0.0.0", "::")  # noqa: S104
USUAL_PORT = 8000
_LISTENING = "_ARBITRO_LISTENING"  # in the environment, which workers inherit

# Containers, virtual machines and VPNs have addresses that no phone in the room can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp", "ipsec")


def listen_on(host: str) -> None:
    os.environ[_LISTENING] = host


def _listens_everywhere() -> bool:
    return os.environ.get(_LISTENING, EVERY_ADDRESS[0]) in EVERY_ADDRESS


def base_url(request: HttpRequest) -> str:
    """The start of a link or QR code that is meant for another phone, with no closing slash."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    name, port = split_domain_port(request.get_host())
    if is_loopback(name) and _listens_everywhere():
        # The organiser is at the laptop itself, whose own name for itself is no use to a phone.
        name = next(iter(lan_addresses()), name)
    return f"{request.scheme}://{name}:{port}" if port else f"{request.scheme}://{name}"


def as_localhost(request: HttpRequest) -> str | None:
    """The same page at `localhost`, if the laptop itself asked for it by its network address."""
    name, port = split_domain_port(request.get_host())
    is_own = name == request.META.get("REMOTE_ADDR") and name in lan_addresses()
    if is_own and _listens_everywhere() and not settings.PUBLIC_URL:
        return f"http://localhost:{port or 80}{request.path}"
    return None


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the one that a phone most likely reaches first."""
    import psutil  # which a browser lacks

    up = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    adapters = tuple(
        (name, found.address)
        for name, addresses in psutil.net_if_addrs().items()
        for found in addresses
        if name in up and found.family == socket.AF_INET and not is_loopback(found.address)
    )
    return list(_ranked(adapters))


@lru_cache(maxsize=1)  # reading the routes may run a program, so only when the adapters change
def _ranked(adapters: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    routed = default_route.adapters()

    def rank(adapter: tuple[str, str]) -> tuple[bool, ...]:
        name, address = adapter[0].lower(), IPv4Address(adapter[1])
        return (
            name.startswith(_TUNNELS) or "vpn" in name,  # even if it has taken the default route
            set(adapter).isdisjoint(routed),
            name.startswith(_VIRTUAL),
            address.is_link_local,
            not address.is_private,
            not str(address).startswith("192.168."),
        )

    return tuple(address for _, address in sorted(adapters, key=rank))


def is_our_host(host: str) -> bool:
    """Any other name could be a stranger's, pointed at us to read the club's pages."""
    name, _ = split_domain_port(host)
    if name == "localhost" or name == urlsplit(settings.PUBLIC_URL).hostname:
        return True
    try:
        ip_address(name.strip("[]"))
    except ValueError:
        return False
    return True


def is_loopback(name: str) -> bool:
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost"
    return address.is_loopback or address.is_unspecified
