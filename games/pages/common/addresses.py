"""The address at which phones reach this installation, and the hosts that it answers to."""

import os
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from games import host
from games.pages.common import networks

EVERY_ADDRESS = ("0.0.0.0", "::")  # noqa: S104
USUAL_PORT = 8000
_LISTENING = "_ARBITRO_LISTENING"  # in the environment, which workers inherit
_LOCAL_NAMES = (".local", ".localhost", ".lan", ".home", ".home.arpa", ".internal", ".fritz.box")


def listen_on(address: str) -> None:
    os.environ[_LISTENING] = address


def _listens_everywhere() -> bool:
    return os.environ.get(_LISTENING, EVERY_ADDRESS[0]) in EVERY_ADDRESS


def may_choose_network() -> bool:
    return _listens_everywhere() and not settings.PUBLIC_URL


def base_url(request: HttpRequest) -> str:
    """The start of a link or QR code that is meant for another phone, with no closing slash."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    name, port = split_domain_port(request.get_host())
    if _listens_everywhere():
        name = _for_phones(name)
    return f"{request.scheme}://{name}:{port}" if port else f"{request.scheme}://{name}"


def _for_phones(asked_at: str) -> str:
    if is_loopback(asked_at):  # the laptop's own name for itself is no use to a phone
        return next(iter(lan_addresses()), asked_at)
    chosen = networks.chosen()
    return chosen.address if chosen and chosen in networks.found() else asked_at


def as_localhost(request: HttpRequest) -> str | None:
    """The same page at `localhost`, if the laptop itself asked for it by its network address."""
    name, port = split_domain_port(request.get_host())
    is_own = name == request.META.get("REMOTE_ADDR") and name in lan_addresses()
    if is_own and may_choose_network():
        return f"http://localhost:{port or 80}{request.path}"
    return None


def lan_addresses() -> list[str]:
    """The one that a phone most likely reaches first."""
    return [network.address for network in networks.found()]


def address_for_posters(request: HttpRequest) -> str | None:
    """A poster hangs in the street, days before, where a room's address leads nowhere."""
    if not host.current().has_other_phones:
        return None
    url = base_url(request)
    name = urlsplit(url).hostname or ""
    try:
        is_public = ip_address(name).is_global
    except ValueError:
        is_public = "." in name and not name.endswith(_LOCAL_NAMES)
    return url if is_public else None


def is_our_host(header: str) -> bool:
    """Any other name could be a stranger's, pointed at us to read the club's pages."""
    name, _ = split_domain_port(header)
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
