"""A game record, judged entry by entry without a database."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.reports.games.history import HistoryRow, Sent, history
from games.reports.games.state import state_of
from games.store.people.text import tidy
from games.words.cast import Cast
from games.words.refusals import refusal_text
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.record import Record
from scoring.refusal import Refusal
from scoring.stored.mended import record_as_before
from scoring.stored.spelling import respelt


class Refused(NamedTuple):
    place: int
    """In the record's entries, from 1."""
    code: str
    detail: str

    def __str__(self) -> str:
        facts = {"place": self.place, "cause": self.detail}
        return _("Entry %(place)d of the record: %(cause)s") % facts


@dataclass(frozen=True)
class Refereed:
    game: Game
    cast: Cast
    accepted: list[Sent]
    refused: list[Refused]

    @property
    def history(self) -> list[HistoryRow]:
        return history(self.game, self.accepted, self.cast)

    def state(self) -> dict[str, Any]:
        refused = [
            {"index": place, "code": code, "detail": detail} for place, code, detail in self.refused
        ]
        return state_of(self.game, self.cast) | {"refused": refused}


def referee(record: Record) -> Refereed:
    """A refused entry is skipped, and the rest go on."""
    game = Game.start(record.table)
    cast = Cast.of(record.table, [tidy(name) for name in record.players])
    accepted, refused = [], []
    judge = record_as_before if record.is_exported else Game.record
    for place, sent in enumerate(record.entries, 1):
        try:
            game = judge(game, read_entry(sent, record.table))
        except Refusal as refusal:
            refused.append(Refused(place, refusal.code, refusal_text(refusal, cast)))
        else:
            accepted.append(Sent(respelt(sent)))
    return Refereed(game, cast, accepted, refused)
