"""The address at which phones reach this installation, and the hosts that it answers to."""

import socket
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# Containers, virtual machines and VPNs have addresses that no phone in the room can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt")


def base_url(request: HttpRequest) -> str:
    """The start of a link or QR code that is meant for another phone, with no closing slash."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    name, port = split_domain_port(request.get_host())
    if _is_loopback(name):
        # The organiser is at the laptop itself, whose own name for itself is no use to a phone.
        name = next(iter(lan_addresses()), name)
    return f"{request.scheme}://{name}:{port}" if port else f"{request.scheme}://{name}"


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the one that a phone most likely reaches first."""
    up = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    ranked = []
    for name, addresses in psutil.net_if_addrs().items():
        virtual = name.lower().startswith(_VIRTUAL + _TUNNELS)
        for found in addresses:
            if name in up and found.family == socket.AF_INET and not _is_loopback(found.address):
                address = IPv4Address(found.address)
                at_home = found.address.startswith("192.168.")
                rank = (virtual, address.is_link_local, not address.is_private, not at_home)
                ranked.append((rank, found.address))
    return [address for _, address in sorted(ranked)]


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


def _is_loopback(name: str) -> bool:
    try:
        address = ip_address(name.strip("[]"))
    except ValueError:
        return name == "localhost"
    return address.is_loopback or address.is_unspecified
