"""Connect the phones: the code to scan, the network that it names, and whether a phone has come."""

import sys
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from http import HTTPStatus
from urllib.parse import urlsplit

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from games import host
from games.files.formats.downloads import download
from games.files.papers.wall_sheet import wall_sheet
from games.pages.common import addresses, networks, qr
from games.pages.common.export_queue import turn_for
from games.pages.common.guards import organiser_only
from games.pages.common.networks import Network
from games.pages.computer import arrivals
from games.pages.computer.forms import WifiForm

_HOTSPOTS = ("192.168.137.1", "10.42.0.1")  # Windows', and NetworkManager's


@dataclass(frozen=True)
class Connection:
    link: str
    choices: list[Network]
    arrivals: dict[str, datetime]

    @classmethod
    def of(cls, request: HttpRequest) -> "Connection":
        if not host.current().has_other_phones:
            raise Http404
        choices = networks.found() if addresses.may_choose_network() else []
        return cls(addresses.base_url(request), choices, arrivals.first_times())

    @property
    def address(self) -> str:
        return urlsplit(self.link).hostname or ""

    @property
    def port(self) -> int:
        return urlsplit(self.link).port or (443 if self.link.startswith("https:") else 80)

    @property
    def is_offline(self) -> bool:
        return addresses.is_loopback(self.address)

    @property
    def code(self) -> SafeString:
        return qr.svg(self.link)

    @property
    def arrived(self) -> datetime | None:
        """By way of the code's network, or of a proxy, which hides the network."""
        others = {each.address for each in self.choices} - {self.address}
        return min((at for way, at in self.arrivals.items() if way not in others), default=None)

    @property
    def rows(self) -> list[tuple[Network, str, bool]]:
        """By name, so that choosing one does not move it."""
        return [(each, _kind(each), each.address in self.arrivals) for each in sorted(self.choices)]

    @property
    def digest(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:16]


@require_http_methods(["GET", "POST"])
@organiser_only
def connect(request: HttpRequest) -> HttpResponse:
    connection = Connection.of(request)
    if request.method == "POST":
        wanted = request.POST.get("address")
        if network := next((each for each in connection.choices if each.address == wanted), None):
            networks.choose(network)
        else:
            messages.warning(request, _("This computer is no longer on that network."))
        return redirect("computer:phones")
    if "shown" not in request.GET:
        return _page(request, connection, WifiForm())
    if request.GET["shown"] == connection.digest:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "computer/connection.html", _context(connection))


@require_POST
@organiser_only
def print_sheet(request: HttpRequest) -> HttpResponse:
    connection, form = Connection.of(request), WifiForm(request.POST)
    if connection.is_offline or not form.is_valid():
        return _page(request, connection, form)
    with turn_for(request):
        sheet = wall_sheet(connection.link, **form.cleaned_data)
    return download(sheet, _("Connect the phones"), "pdf")


def _page(request: HttpRequest, connection: Connection, form: WifiForm) -> HttpResponse:
    context = _context(connection) | {"form": form}
    return render(request, "computer/phones.html", context, status=422 if form.is_bound else 200)


def _context(connection: Connection) -> dict[str, object]:
    return {"connection": connection, "system": sys.platform}


def _kind(network: Network) -> str:
    if network.is_tunnel or network.is_virtual:
        return _("Phones in the room cannot use it")
    if network.address in _HOTSPOTS:
        return _("This computer's hotspot")
    if network.name.lower().startswith(("wi", "wl")):
        return _("The wifi that this computer has joined")
    return _("A cable") if network.name.lower().startswith(("eth", "enp", "enx", "eno")) else ""
