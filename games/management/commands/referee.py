"""The `referee` command: replays game records, with no database."""

import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.files.records.reader import NotARecordError, read_records
from games.files.scorecard.description import describe
from games.files.scorecard.text import as_text
from games.reports.games.refereed import Refereed, referee
from games.store.people.text import tidy

_BETWEEN_GAMES = f"\n{'-' * 40}\n\n"


class Command(BaseCommand):
    help = "Replay a game record, or JSON Lines of many, and print each scorecard."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the record, or - for standard input")
        parser.add_argument("--json", action="store_true", help="print one state a line")

    def handle(self, *args: Any, **options: Any) -> None:
        file = options["file"]
        try:
            records = read_records(
                sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
            )
        except OSError as error:
            raise CommandError(f"{file}: {error.strerror}.", returncode=2) from None
        except NotARecordError as error:
            raise CommandError(f"{file}: {error}", returncode=2) from None
        for number, refereed in enumerate(map(referee, records)):
            if options["json"]:
                self.stdout.write(json.dumps(refereed.state()))
            else:
                self.stdout.write((_BETWEEN_GAMES if number else "") + _scorecard(refereed))


def _scorecard(refereed: Refereed) -> str:
    card, count = (
        describe(refereed.game, refereed.seat_names, refereed.history),
        len(refereed.refused),
    )
    if not count:
        return as_text(card)
    warning = ngettext(
        "This may be wrong: %(count)d entry was refused and skipped (see the end).",
        "This may be wrong: %(count)d entries were refused and skipped (see the end).",
        count,
    )
    text = as_text(replace(card, verdict=f"{card.verdict} {warning % {'count': count}}"))
    refused = [f"• {tidy(str(refusal))}" for refusal in refereed.refused]
    return "\n".join([text, _("Refused, and left out of the scorecard"), *refused])
