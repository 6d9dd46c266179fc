"""A game record, judged entry by entry without a database."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.reports.games.history import HistoryRow, Sent, history
from games.reports.games.state import state_of
from games.store.people.text import tidy
from games.words.refusals import refusal_text
from games.words.seat_names import SeatNames
from scoring.game import Game
from scoring.record import Record, replay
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
    seat_names: SeatNames
    accepted: list[Sent]
    refused: list[Refused]

    @property
    def history(self) -> list[HistoryRow]:
        return history(self.game, self.accepted, self.seat_names)

    def state(self) -> dict[str, Any]:
        refused = [
            {"index": place, "code": code, "detail": detail} for place, code, detail in self.refused
        ]
        return {**state_of(self.game, self.seat_names), "refused": refused}


def referee(record: Record) -> Refereed:
    seat_names, replayed = (
        SeatNames.of(record.table, [tidy(name) for name in record.players]),
        replay(record),
    )
    places = enumerate(record.entries, 1)
    accepted = [Sent(respelt(sent)) for place, sent in places if place not in replayed.refused]
    refused = [
        Refused(place, refusal.code, refusal_text(refusal, seat_names))
        for place, refusal in replayed.refused.items()
    ]
    return Refereed(replayed.game, seat_names, accepted, refused)
