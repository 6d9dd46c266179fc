"""The networks that this computer is on, and the one that the organiser chose for the phones."""

import json
import socket
from functools import lru_cache
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from games.pages.common import default_route
from games.store.backups.atomic_files import save_whole

# Containers, virtual machines and VPNs have addresses that no phone in the room can reach.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox")
_TUNNELS = ("tun", "utun", "tap", "wg", "tailscale", "zt", "ppp", "ipsec")


class Network(NamedTuple):
    name: str
    """The adapter's, as the system's settings show it."""
    address: str

    @property
    def is_tunnel(self) -> bool:
        return self.name.lower().startswith(_TUNNELS) or "vpn" in self.name.lower()

    @property
    def is_virtual(self) -> bool:
        return self.name.lower().startswith(_VIRTUAL)


def found() -> list[Network]:
    """Those with an IPv4 address, the one that a phone most likely reaches first."""
    import psutil  # which a browser lacks

    up = {name for name, interface in psutil.net_if_stats().items() if interface.isup}
    adapters = tuple(
        Network(name, each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in up and each.family == socket.AF_INET and not each.address.startswith("127.")
    )
    wish = chosen() or Network("", "")
    # Next week the router may give the same adapter another address.
    return sorted(_ranked(adapters), key=lambda each: (each != wish, each.name != wish.name))


def chosen() -> Network | None:
    """It may be gone by now."""
    try:
        return Network(*json.loads(_choice().read_bytes()))
    except (OSError, ValueError, TypeError):
        return None


def choose(network: Network) -> None:
    save_whole(_choice(), json.dumps(network).encode())


def _choice() -> Path:
    """A fact about this computer and not about the club, so no backup carries it."""
    return Path(settings.DATA_DIR, "network")


@lru_cache(maxsize=1)  # reading the routes may run a program, so only when the adapters change
def _ranked(adapters: tuple[Network, ...]) -> tuple[Network, ...]:
    routed = default_route.adapters()

    def rank(network: Network) -> tuple[bool, ...]:
        address = IPv4Address(network.address)
        return (
            network.is_tunnel,  # even if it has taken the default route
            set(network).isdisjoint(routed),
            network.is_virtual,
            address.is_link_local,
            not address.is_private,
            not network.address.startswith("192.168."),
        )

    return tuple(sorted(adapters, key=rank))
