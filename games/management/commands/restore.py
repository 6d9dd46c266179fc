"""`restore`: brings a club back from a backup, onto SQLite or PostgreSQL."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.backups import automatic, reading, restoring
from games.site import damage, database, occupancy


class Command(BaseCommand):
    help = "Bring a club back from a backup, while no server is running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        replace = "replace the club that is here, after backing it up"
        parser.add_argument("--replace", action="store_true", help=replace)

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            with occupancy.alone(), reading.verified(file) as backup:
                if damage.in_file():
                    self.stdout.write(f"The damaged database is kept in {damage.set_aside()}")
                database.upgrade()
                if restoring.holds_a_club():
                    self._back_up(replace=replace)
                restoring.restore(backup)
        except reading.BadBackup as error:
            raise CommandError(str(error), returncode=2) from error
        made = timezone.localtime(backup.made)
        self.stdout.write(f"Restored the club as it was on {made:%Y-%m-%d at %H:%M}.")

    def _back_up(self, *, replace: bool) -> None:
        if not replace:
            raise CommandError(
                "There is already a club here. Add --replace to back it up and replace it,"
                " or set ARBITRO_DATA to an empty folder."
            )
        kept = automatic.as_precaution("before-restore")
        self.stdout.write(f"The club that was here is kept in {kept}")
