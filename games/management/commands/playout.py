"""The `playout` command: solves positions with open cards, with no database."""

import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.files.records.reader import NotARecordError, read_each
from games.words.playouts import playout_text
from scoring.referee.playout.parsing import read_position
from scoring.referee.playout.solver import Solver


class Command(BaseCommand):
    help = "Play out a position with open cards, or JSON Lines of many."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the position, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print one answer a line")

    def handle(self, *args: Any, **options: Any) -> None:
        file = options["file"]
        try:
            content = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
            positions = read_each(content, read_position)
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.", returncode=2) from None
        except NotARecordError as error:
            raise CommandError(f"{file}: {error}", returncode=2) from None
        for number, position in enumerate(positions):
            playout = Solver(position.terms).play_out(position)
            if options["json"]:
                line = [card.code for card in playout.line]
                self.stdout.write(json.dumps({"sure_thirds": playout.sure, "line": line}))
            else:
                self.stdout.write(("\n" if number else "") + playout_text(position, playout))
            self.stdout.flush()  # the next position may take minutes
