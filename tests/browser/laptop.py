"""manage.py as on a Windows laptop with made-up networks. It listens only where it is told."""

import os
import sys
from types import SimpleNamespace

import django

LAPTOP = [sys.executable, "-m", "tests.browser.laptop"]
NETWORKS = {"Wi-Fi": "192.168.1.5", "Ethernet": "192.168.8.2"}


def main():
    from config import cli

    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()

    from games.pages.common import addresses, networks
    from games.pages.computer import phones

    found = tuple(networks.Network(*each) for each in NETWORKS.items())
    networks._ranked = lambda _: found
    addresses._listens_everywhere = lambda: True
    phones.sys = SimpleNamespace(platform="win32")
    cli.manage()


if __name__ == "__main__":
    main()
