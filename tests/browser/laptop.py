"""manage.py on a laptop with made-up networks. Whatever it shows, it listens where it is told."""

import os

import django

NETWORKS = {"Wi-Fi": "192.168.1.5", "Ethernet": "192.168.8.2"}


def main():
    from config import cli

    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()

    from games.pages.common import addresses, networks

    found = tuple(networks.Network(*each) for each in NETWORKS.items())
    networks._ranked = lambda _: found
    addresses._listens_everywhere = lambda: True
    cli.manage()


if __name__ == "__main__":
    main()
