"""The demo's own process. It chooses its data folder before Django reads any setting."""

import io
import os
import signal
import sys
from tempfile import TemporaryDirectory

import django
from django.conf import settings
from django.core.management import CommandError
from django.utils import translation


def main(host: str, port: int) -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the folder is still removed
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    with TemporaryDirectory(prefix="arbitro-demo-", ignore_cleanup_errors=True) as folder:
        os.environ["ARBITRO_DATA"] = folder
        for the_clubs_own in ("DATABASE_URL", "ARBITRO_URL"):
            os.environ.pop(the_clubs_own, None)
        # Cookies ignore ports, so under the club's name it would replace this computer's keys.
        settings.PHONE_COOKIE_NAME = "arbitro_demo"
        django.setup()
        try:
            serve(host, port)
        except CommandError as error:
            sys.exit(str(error))


def serve(host: str, port: int) -> None:
    from games.management.demo import club, tour
    from games.server import running, welcome
    from games.store import start

    with running.bind(host, port) as listener:
        start.prepare()
        address, *_ = welcome.addresses(host, listener.getsockname()[1])
        with translation.override(welcome.terminal_language()):
            banner = tour.banner(club.fill(), address, encoding=sys.stdout.encoding or "")
        sys.stdout.write(f"{banner}\n")
        sys.stdout.flush()
        running.run(listener, workers=1)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
