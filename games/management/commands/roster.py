"""The `roster` command: shows how an entry list would be read."""

import json
import shlex
import sys
from argparse import BooleanOptionalAction
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.files.rosters import unused
from games.files.rosters.header import Holds
from games.files.rosters.reader import ENCODINGS, Choices, Reading
from games.files.rosters.roster import LARGEST_FILE, Roster, UnreadableListError
from games.store.people.memberships import Membership

_ANSWERS = {
    "sheet": "--sheet NAME",
    "encoding": f"--encoding, one of {', '.join(ENCODINGS)}",
    "heading": "--heading LINE, or --heading 0 for none",
    "columns": f"--column NUMBER=KIND, where KIND is one of {', '.join(Holds)}",
    "surnames_first": "--surnames-first or --no-surnames-first",
}


class Command(BaseCommand):
    help = "Show how an entry list (text, CSV or XLSX) would be read. Nothing is stored."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the list, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print each entrant's full names")
        parser.add_argument("--sheet", metavar="NAME", help="the workbook's sheet with the list")
        parser.add_argument("--encoding", choices=ENCODINGS, help="how a text file was saved")
        parser.add_argument("--heading", type=int, metavar="LINE", help="0 if there is none")
        parser.add_argument(
            "--column",
            dest="columns",
            type=column,
            action="append",
            default=[],
            metavar="NUMBER=KIND",
            help=f"what a column holds, counting from 1: {', '.join(Holds)}",
        )
        parser.add_argument(
            "--surnames-first", action=BooleanOptionalAction, help='as in "Rossi Anna"'
        )

    def handle(self, *args: Any, **options: Any) -> None:
        file = options["file"]
        try:
            reading = Reading(
                _first_bytes(file), Choices(*map(options.__getitem__, Choices._fields))
            )
            roster = reading.roster()
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.", returncode=2) from None
        except UnreadableListError as error:
            advice = f" Answer with {_ANSWERS[error.asks]}." if error.asks else ""
            raise CommandError(f"{file}: {error}{advice}", returncode=2) from None
        if options["json"]:
            self.stdout.write(json.dumps([entrant.names for entrant in roster.entrants]))
        else:
            self._show(roster, unused.by_line(reading.rows, roster.entrants))
            self.stdout.write(f"Read with: {shlex.join(_as_options(reading))}")

    def _show(self, roster: Roster, dropped: dict[int, list[str]]) -> None:
        for number, entrant in enumerate(roster.entrants, 1):
            team = f" ({entrant.team})" if entrant.team else ""
            players = " – ".join(_player(*player) for player in entrant.players)
            self.stdout.write(f"{number:>3}. {players}{team}")
        for line, runs in dropped.items():
            self.stdout.write(f"Left out, line {line}: {' | '.join(runs)}")


def _player(name: str, membership: Membership) -> str:
    return f"{name} [{', '.join(filter(None, membership))}]" if any(membership) else name


def column(option: str) -> tuple[int, Holds]:
    number, kind = option.split("=")
    if int(number) < 1:
        raise ValueError(number)
    return int(number) - 1, Holds(kind)


def _as_options(reading: Reading) -> list[str]:
    options = ["--sheet", reading.sheet] if reading.sheet else []
    if reading.encoding in ENCODINGS:
        options += ["--encoding", reading.encoding]
    options += ["--heading", str(reading.header.row.line)]
    if reading.header.row.line or reading.chosen.columns:
        for place, holds in sorted(reading.header.columns.items()):
            options += ["--column", f"{place + 1}={holds}"]
    return [*options, "--surnames-first" if reading.surnames_first else "--no-surnames-first"]


def _first_bytes(file: str) -> bytes:
    """One byte over the limit is enough to refuse a file of any size."""
    if file == "-":
        return sys.stdin.buffer.read(LARGEST_FILE + 1)
    with Path(file).open("rb") as opened:
        return opened.read(LARGEST_FILE + 1)
