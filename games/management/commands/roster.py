"""The `roster` command: shows how an entry list would be read."""

import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.files.rosters import reader
from games.files.rosters.roster import LARGEST_FILE, Roster, UnreadableListError


class Command(BaseCommand):
    help = "Show how an entry list (text, CSV or XLSX) would be read. Nothing is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the list, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print each entrant's full names")

    def handle(self, *args: Any, **options: Any) -> None:
        file = options["file"]
        try:
            roster = reader.read(_first_bytes(file))
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.", returncode=2) from None
        except UnreadableListError as error:
            raise CommandError(f"{file}: {error}", returncode=2) from None
        if options["json"]:
            self.stdout.write(json.dumps([entrant.names for entrant in roster.entrants]))
        else:
            self._show(roster)

    def _show(self, roster: Roster) -> None:
        for number, entrant in enumerate(roster.entrants, 1):
            team = f" ({entrant.team})" if entrant.team else ""
            self.stdout.write(f"{number:>3}. {' – '.join(entrant.names)}{team}")
        for row in roster.skipped:
            self.stdout.write(f"Left out, line {row.line}: {row.text}")


def _first_bytes(file: str) -> bytes:
    """One byte over the limit is enough to refuse a file of any size."""
    if file == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with Path(file).open("rb") as opened:
        return opened.read(LARGEST_FILE + 1)
