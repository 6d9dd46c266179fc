"""`restore`: brings a club back from a backup, onto SQLite or PostgreSQL."""

from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import timezone

from games.store import start
from games.store.backups import automatic, checksums, opening, recovery, removals, restoring, schema
from games.store.database import damage, server_lock


class Command(BaseCommand):
    help = "Bring a club back from a backup, while no server is running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        replace = "replace the club that is here, after backing it up"
        parser.add_argument("--replace", action="store_true", help=replace)

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            with server_lock.alone(), opening.verified(file) as backup:
                # A lost database stays without tables until it is whole, so no start accepts it.
                if recovery.file_problem():
                    self._set_aside()
                elif replace and schema.applied_migration() and recovery.log_problem():
                    self._keep_the_damaged()
                elif schema.applied_migration():
                    self._keep_what_is_here(replace=replace)
                restoring.restore(backup)
                checksums.renew()
                with suppress(OSError):  # the next start notes them too
                    removals.note(as_of=backup.made)
        except opening.BadBackup as error:
            raise CommandError(str(error), returncode=2) from error
        made = timezone.localtime(backup.made)
        self.stdout.write(f"Restored the club as it was on {made:%Y-%m-%d at %H:%M}.")
        self.stdout.write("Removals, erasures and a change of password made here since then stand.")
        if backup.is_of_a_damaged_club:
            self.stdout.write("What was damaged then is still damaged: `verify` lists it.")

    def _set_aside(self) -> None:
        self.stdout.write(f"The damaged database is kept in {damage.set_aside()}")

    def _keep_the_damaged(self) -> None:
        """The file itself where there is one, since not all damage can be copied."""
        with suppress(OSError, DatabaseError):  # each was noted when it was made
            removals.note()
        if damage.file():
            self._set_aside()
        else:
            kept = automatic.as_precaution("damaged", even_damaged=True)
            self.stdout.write(f"The damaged club is kept in {kept}")

    def _keep_what_is_here(self, *, replace: bool) -> None:
        start.upgrade()
        if restoring.holds_a_club():
            if not replace:
                raise CommandError(
                    "There is already a club here. Add --replace to back it up and replace it,"
                    " or set ARBITRO_DATA to an empty folder."
                )
            kept = automatic.as_precaution("before-restore")
            self.stdout.write(f"The club that was here is kept in {kept}")
        try:
            removals.note()
        except OSError as error:
            raise CommandError(
                f"Nothing was changed, because no removal could be noted in {settings.DATA_DIR}:"
                f" {error.strerror}."
            ) from error
