"""Every entry of a game as it was sent and as it now stands. It needs no database."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from games.reports.games.json_lines import lines_written
from games.store.games.metadata import LONGEST_WAIT, NO_METADATA, Metadata
from games.words.entries import entry_text
from games.words.seat_names import SeatNames
from scoring.entries import Correction
from scoring.fields import Json
from scoring.game import Game
from scoring.hand import PlayedTrick
from scoring.stored.entries import stored_entry


class Sent(NamedTuple):
    """An accepted entry. One read from a file has no sender, time or hash."""

    entry: Json
    by: str | None = None
    at: datetime | None = None
    hash: str | None = None
    metadata: Metadata = NO_METADATA

    def age(self, now: datetime) -> int:
        """Seconds since it was made, which may have been long before it arrived."""
        stored_for = (now - self.at).total_seconds() if self.at else -1
        if stored_for < 0:
            return LONGEST_WAIT
        return min(round(stored_for) + self.metadata.waited, LONGEST_WAIT)


@dataclass
class HistoryRow:
    number: int
    sent: Sent
    current: Json | None
    """What stands under this number: None if struck out, or a correction that inserts nothing."""
    text: str
    """What it says now; if struck out, what it last said."""
    is_correction: bool
    struck: bool = False
    hand: int | None = None
    corrected_by: list[int] = field(default_factory=list)


def history(game: Game, accepted: Sequence[Sent], seat_names: SeatNames) -> list[HistoryRow]:
    rows: list[HistoryRow] = []
    for number, sent in enumerate(accepted, 1):
        entry = stored_entry(sent.entry)
        is_correction = isinstance(entry, Correction)
        rows.append(HistoryRow(number, sent, None, entry_text(entry, seat_names), is_correction))
        for line, new in lines_written(number, sent.entry).items():
            row = rows[line - 1]
            row.current, row.struck = new, new is None
            if line != number:
                row.corrected_by.append(number)
                if new and not row.is_correction:
                    row.text = entry_text(stored_entry(new), seat_names)
    _place(rows, game, seat_names)
    return rows


def _place(rows: list[HistoryRow], game: Game, seat_names: SeatNames) -> None:
    for number, hand in enumerate(game.play.dealt, 1):
        for entry, what in (step for deal in (*hand.voided, hand) for step in deal.steps):
            row = rows[entry - 1]
            row.hand = number
            if isinstance(what, PlayedTrick) and not row.is_correction:
                row.text = entry_text(what, seat_names)
    # What is in no hand is listed with what follows it, and a correction with what it changed.
    following = len(game.play.dealt)
    for line in reversed(game.lines):
        row = rows[line.number - 1]
        following = row.hand = row.hand or following
    for row in rows:
        for correction in (rows[number - 1] for number in row.corrected_by):
            correction.hand = correction.hand or row.hand


def entries_before(hand: int, rows: list[HistoryRow]) -> list[Json]:
    """The entries as sent, less all that concerns this hand, and renumbered to close the gaps."""
    entries: list[Json] = []
    numbers: dict[int, int] = {}
    for row in rows:
        entry = row.sent.entry
        if row.is_correction:
            changes = [
                change | {place: numbers[change[place]]}
                for change in entry["changes"]
                for place in ("entry", "before")
                if change.get(place) in numbers and (place == "entry" or row.hand != hand)
            ]
            if not changes:
                continue
            entry = entry | {"changes": changes}
        elif row.hand == hand:
            continue
        entries.append(entry)
        if not (row.is_correction and row.hand == hand):
            numbers[row.number] = len(entries)
    return entries
