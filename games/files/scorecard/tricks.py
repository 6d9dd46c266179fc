"""The recorded tricks, with each card under the seat that played it."""

from typing import NamedTuple

from games.files.formats.grids import Points
from games.words.cards import SIGNALS, card_name
from games.words.entries import settled
from games.words.seat_names import SeatNames
from scoring.cards import thirds_in
from scoring.game import Game
from scoring.hand import PlayedTrick
from scoring.table import Seat


class TrickLine(NamedTuple):
    number: int
    entry: int
    cards: list[str]
    """By seat, each with any signal."""
    leader: Seat
    winner: Seat
    worth: Points


class HandOfTricks(NamedTuple):
    hand: int
    counted: bool
    tricks: list[TrickLine]
    settled: list[str]
    """Its trumps and partners, in sentences."""


def recorded_tricks(game: Game, seat_names: SeatNames) -> list[HandOfTricks]:
    return [
        HandOfTricks(
            number,
            number <= len(game.hands),
            [
                _line(entry, what)
                for entry, what in scored.hand.steps
                if isinstance(what, PlayedTrick)
            ],
            settled(scored, seat_names),
        )
        for number, scored in enumerate((*game.hands, *game.uncounted), 1)
        if scored.hand.tricks
    ]


def _line(entry: int, trick: PlayedTrick) -> TrickLine:
    cards = [card_name(trick.card_of(seat)) for seat in range(len(trick.cards))]
    for seat, kind in trick.signals:
        cards[seat] += f" ({SIGNALS[kind]})"
    worth = Points(thirds_in(trick.taken))
    return TrickLine(trick.number, entry, cards, trick.leader, trick.winner, worth)
