"""`demo`: serves a tournament in mid-evening from a throw-away data folder."""

import os
import signal
import subprocess
import sys
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from games.management import listening


class Command(BaseCommand):
    help = "Try a tournament in mid-evening, with made-up players. Nothing is kept."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        listening.add_options(parser)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listening.check_port(port)
        # This process is already set up for the club's own database, so the demo needs another.
        command = [sys.executable, "-P", "-m", "games.management.demo", host, str(port)]
        environment = os.environ | {"PYTHONPATH": str(settings.BASE_DIR)}
        if os.name != "nt":
            os.execve(sys.executable, command, environment)  # noqa: S606
        # Windows has no exec, and sends Ctrl+C to both processes.
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command, env=environment))
