"""What a scorecard tells beside the score: verdicts, findings, rulings and every change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.reports.games.history import HistoryRow
from games.words import verdicts
from games.words.entries import entry_text
from games.words.findings import KINDS, finding_text
from games.words.playouts import played_out_lines
from games.words.seat_names import SeatNames
from scoring import entries
from scoring.game import Game
from scoring.hand import PlayedTrick
from scoring.referee.busso import bussi
from scoring.stored.entries import stored_entry

SENDERS = {
    "table": gettext_lazy("Table"),
    "referee": gettext_lazy("Referee"),
    "helper": gettext_lazy("Desk helper"),
    "organiser": gettext_lazy("Organiser"),
}


class Remark(NamedTuple):
    entry: int
    hand: int | None
    text: str
    by: str = ""
    at: datetime | None = None


class RemarkSection(NamedTuple):
    title: str
    remarks: list[Remark]


def sections(
    game: Game, seat_names: SeatNames, history: Sequence[HistoryRow]
) -> list[RemarkSection]:
    """Only those with something to tell."""
    rows = {row.number: row for row in history}
    found = [
        RemarkSection(_("Claims and lay-downs"), list(_verdicts(game, seat_names))),
        RemarkSection(_("Findings"), list(_findings(game, seat_names))),
        RemarkSection(_("Rulings"), _standing(game, seat_names, rows, entries.Ruling)),
        RemarkSection(_("Played out with open cards"), list(_played_out(game, seat_names, rows))),
        RemarkSection(_("Corrections"), list(_corrections(game, seat_names, history))),
        RemarkSection(_("Void deals, not counted"), list(_void_deals(game, seat_names))),
        RemarkSection(_("Bussi"), list(_bussi(game, seat_names))),
        RemarkSection(_("Also recorded"), _standing(game, seat_names, rows, *_OTHERS)),
    ]
    return [section for section in found if section.remarks]


_OTHERS = (entries.Show, entries.Dealer, entries.Time, entries.Result)


def _verdicts(game: Game, seat_names: SeatNames) -> Iterator[Remark]:
    for number, scored in enumerate(game.hands, 1):
        for entry, laydown in scored.hand.laydowns:
            cards = entry_text(entries.Laydown(laydown.seat, laydown.cards), seat_names)
            yield Remark(entry, number, f"{cards} {verdicts.laydown_text(laydown, seat_names)}")
        if scored.verdict:
            yield Remark(
                scored.verdict.entry, number, verdicts.claim_text(scored.verdict, seat_names)
            )


def _findings(game: Game, seat_names: SeatNames) -> Iterator[Remark]:
    for number, scored in enumerate(game.hands_within_reach, 1):
        for finding in scored.findings:
            if finding.open:
                sentence = _("%(kind)s, still open: %(text)s")
            else:
                sentence = _("%(kind)s, ruled on: %(text)s")
            facts = {"kind": KINDS[finding.kind], "text": finding_text(finding, seat_names)}
            yield Remark(finding.entry, number, sentence % facts)


def _standing(
    game: Game, seat_names: SeatNames, rows: dict[int, HistoryRow], *kinds: type
) -> list[Remark]:
    """The entries of these kinds, as last corrected, that the reader may see."""
    return [
        _signed(rows[line.number], entry_text(line.entry, seat_names))
        for line in game.lines
        if line.entry and isinstance(line.entry, kinds) and line.number in rows
    ]


def _played_out(game: Game, seat_names: SeatNames, rows: dict[int, HistoryRow]) -> Iterator[Remark]:
    for number, entry, _beside in game.lines:
        if isinstance(entry, entries.Ruling) and entry.played_out and number in rows:
            for text in played_out_lines(entry.played_out, seat_names):
                yield Remark(number, rows[number].hand, text)


def _corrections(
    game: Game, seat_names: SeatNames, history: Sequence[HistoryRow]
) -> Iterator[Remark]:
    """Each with what it replaced, so that nothing that was ever recorded is hidden."""
    seat_names = replace(seat_names, reasons={})  # the history has the reasons in full
    read: dict[int, entries.Entry | None] = {}
    for row in history:
        entry = read[row.number] = stored_entry(row.sent.entry)
        if not isinstance(entry, entries.Correction):
            continue
        sentences = [entry_text(entry, seat_names)]
        for change in entry.changes:
            number = row.number if change.inserts else change.number
            if not change.inserts and (old := read[number]):
                facts = {"number": number, "entry": entry_text(old, seat_names)}
                sentences.append(_("Entry %(number)d was: %(entry)s") % facts)
            read[number] = change.entry
        yield _signed(row, " ".join(sentences))


def _void_deals(game: Game, seat_names: SeatNames) -> Iterator[Remark]:
    for number, hand in enumerate(game.play.dealt, 1):
        for entry, what in (step for deal in hand.voided for step in deal.steps):
            if not isinstance(what, entries.Ruling | entries.Show | entries.Dealer):
                told = what if isinstance(what, PlayedTrick) else _entry(game, entry)
                yield Remark(entry, number, entry_text(told, seat_names))


def _entry(game: Game, number: int) -> entries.Entry:
    return next(line.entry for line in game.lines if line.entry and line.number == number)


def _bussi(game: Game, seat_names: SeatNames) -> Iterator[Remark]:
    for number, scored in enumerate(game.hands, 1):
        steps = scored.hand.steps
        entry_of = {what.number: entry for entry, what in steps if isinstance(what, PlayedTrick)}
        for busso in bussi(scored.hand):
            yield Remark(entry_of[busso.trick], number, verdicts.busso_text(busso, seat_names))


def _signed(row: HistoryRow, text: str) -> Remark:
    by = str(SENDERS.get(row.sent.by or "", ""))
    return Remark(row.number, row.hand, text, by, row.sent.at)
