"""The options of the commands that start a server."""

from argparse import ArgumentParser

from django.core.management import CommandError

from games.pages.common.addresses import USUAL_PORT

EVERY_ADDRESS = "0.0.0.0"  # noqa: S104 (the phones in the room must reach it)


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default=EVERY_ADDRESS, help="default: every address")
    parser.add_argument("--port", type=int, default=USUAL_PORT, help=f"default: {USUAL_PORT}")


def check_port(port: int) -> None:
    if not 0 <= port <= 65535:
        raise CommandError("--port must be between 0 and 65535.")
