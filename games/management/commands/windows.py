"""`windows`: builds the download for Windows, from a checkout on Linux."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.management.windows import download


class Command(BaseCommand):
    help = "Build one zip for Windows, with Arbitro.exe and its own Python."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path)

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        try:
            made = download.build(folder)
        except OSError as error:
            raise CommandError(f"Cannot use {error.filename}: {error.strerror}.") from error
        self.stdout.write(f"{made} ({made.stat().st_size / 1e6:.0f} MB)")
