"""`serve`: prepares the database and runs the whole product."""

import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from games.management import listening
from games.server import running, welcome
from games.store import start


class Command(BaseCommand):
    help = "Prepare the database and run Arbitro."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        listening.add_options(parser)
        parser.add_argument("--workers", type=int, default=1, help="processes, on PostgreSQL")

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        listening.check_port(port)
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if workers > 1 and connection.vendor != "postgresql":
            raise CommandError("Several workers need PostgreSQL: set DATABASE_URL.")

        with running.bind(host, port) as listener:
            start.prepare()
            str(settings.SECRET_KEY)  # made now, before workers could race to make it
            port = listener.getsockname()[1]
            self.stdout.write(welcome.banner(host, port, encoding=sys.stdout.encoding or ""))
            self.stdout.flush()
            welcome.remember(host, port)
            running.serve(listener, workers)
