"""An entry's cards, laid out to be drawn."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.words.cards import SIGNALS, card_name
from games.words.entries import entry_text
from games.words.seat_names import SeatNames
from scoring.cards import Card, cards_in
from scoring.entries import Declaration, Show
from scoring.hand import Happening, JudgedLaydown, PlayedTrick


class Face(NamedTuple):
    code: str
    name: str
    marked: bool = False
    player: str = ""
    signals: str = ""


class Exhibit(NamedTuple):
    entry: int
    caption: str
    faces: list[Face]
    is_trick: bool = False


def faces(cards: Iterable[Card], marked: Collection[Card] = ()) -> list[Face]:
    return [Face(card.code, card_name(card), card in marked) for card in cards]


def exhibit(
    entry: int, what: Happening | None, seat_names: SeatNames, marked: Collection[Card] = ()
) -> Exhibit | None:
    """None for an entry without cards."""
    match what:
        case PlayedTrick():
            return _trick(entry, what, seat_names, marked)
        case Declaration():
            return Exhibit(entry, entry_text(what, seat_names), faces(cards_in(what.cards), marked))
        case Show() | JudgedLaydown():
            caption = _("Shown by %(name)s") % {"name": seat_names.seat(what.seat)}
            return Exhibit(entry, caption, faces(what.cards, marked))
    return None


def _trick(
    entry: int, trick: PlayedTrick, seat_names: SeatNames, marked: Collection[Card]
) -> Exhibit:
    played = []
    for seat, card in trick.plays():
        signals = ", ".join(str(SIGNALS[kind]) for by, kind in trick.signals if by == seat)
        played.append(
            Face(card.code, card_name(card), card in marked, seat_names.seat(seat), signals)
        )
    facts = {"number": trick.number, "name": seat_names.seat(trick.winner)}
    caption = _("Trick %(number)d, taken by %(name)s") % facts
    return Exhibit(entry, caption, played, is_trick=True)
