"""Whether a busso was honoured. It is a request, so this is never an offence."""

from typing import NamedTuple

from scoring.hand import Hand, PlayedTrick
from scoring.table import Seat


class Busso(NamedTuple):
    trick: int
    seat: Seat
    honoured: dict[Seat, bool]
    """Whether each partner, and he himself, played his highest. Left out: who had no chance."""


def bussi(hand: Hand) -> list[Busso]:
    """Only a hand with every trick recorded tells what each player held."""
    table, tricks = hand.table, hand.tricks
    if len(tricks) < table.tricks:
        return []
    return [
        Busso(trick.number, seat, _honoured(hand, trick, seat))
        for trick in tricks
        for seat, kind in trick.signals
        if kind == "busso" and table.stock_is_empty_after(trick.number - 1)
    ]


def _honoured(hand: Hand, trick: PlayedTrick, seat: Seat) -> dict[Seat, bool]:
    side_of = [hand.team_of[side] for side in hand.table.side_of]
    suit = trick.card_of(seat).suit
    order = [player for player, _ in trick.plays()]
    partners = [
        player for player in order[order.index(seat) + 1 :] if side_of[player] == side_of[seat]
    ]
    asked = [(partner, hand.tricks[trick.number - 1 :]) for partner in partners]
    asked.append((seat, hand.tricks[trick.number :]))
    answers = {player: _played_highest(player, suit, rest) for player, rest in asked}
    return {player: answer for player, answer in answers.items() if answer is not None}


def _played_highest(seat: Seat, suit: str, rest: tuple[PlayedTrick, ...]) -> bool | None:
    """To the first of these tricks; None if he had none, or another suit was led to him."""
    held = [card for trick in rest if (card := trick.card_of(seat)).suit == suit]
    if not held or (rest[0].leader != seat and rest[0].cards[0].suit != suit):
        return None
    return rest[0].card_of(seat) is max(held, key=lambda card: card.strength)
