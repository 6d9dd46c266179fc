"""`backup`: saves the whole club in one file."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from django.utils import timezone

from games.store import start
from games.store.backups import atomic_files, backup_folder, recovery, schema, writing


class Command(BaseCommand):
    help = "Save the whole club in one file. The server may keep running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = "a new file, or a folder (default: backups, in the data folder)"
        parser.add_argument("file", nargs="?", type=Path, help=where)

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        start.check()
        if not schema.applied_migration():
            raise CommandError("There is no club here to back up: check ARBITRO_DATA.")
        if file and file.is_dir():
            file /= backup_folder.file_name(timezone.localtime(), "manual")
        if file and file.exists():
            raise CommandError(f"{file} already exists: choose another name.")
        try:
            if file:
                atomic_files.save_whole(file, writing.pack())
            else:
                file = backup_folder.add("manual")
        except DatabaseError as error:
            if problem := recovery.problem_in(error):
                raise recovery.refusal(problem, replace=True) from error
            raise
        except OSError as error:
            place = file or backup_folder.folder()
            raise CommandError(f"{place} cannot be written: {error.strerror}.") from error
        self.stdout.write(f"Saved {file}")
