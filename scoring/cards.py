"""The forty cards, and sets of them."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

SUITS = ("D", "C", "S", "B")
RANKS = ("3", "2", "A", "K", "Q", "J", "7", "6", "5", "4")
HONOUR_RANKS = RANKS[:3]

POINT = 3
"""Thirds in a point. All arithmetic is on whole thirds."""

_THIRDS = {"A": 3, "3": 1, "2": 1, "K": 1, "Q": 1, "J": 1}

CardSet = int
"""One bit for each card, so that the referee's set algebra is a machine instruction."""


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """One of the forty in `PACK`; no others are ever made."""

    code: str
    rank: str
    suit: str
    strength: int
    thirds: int
    bit: CardSet

    def __repr__(self) -> str:
        return self.code


PACK = tuple(
    Card(rank + suit, rank, suit, len(RANKS) - RANKS.index(rank), _THIRDS.get(rank, 0), 1 << index)
    for index, (suit, rank) in enumerate(product(SUITS, RANKS))
)
CARDS = {card.code: card for card in PACK}


def set_of(cards: Iterable[Card]) -> CardSet:
    found = 0
    for card in cards:
        found |= card.bit
    return found


def cards_in(cards: CardSet) -> list[Card]:
    """Suit by suit, from the highest down."""
    return [card for card in PACK if card.bit & cards]


ALL = set_of(PACK)
OF_SUIT = {suit: set_of(card for card in PACK if card.suit == suit) for suit in SUITS}
OF_RANK = {rank: set_of(card for card in PACK if card.rank == rank) for rank in RANKS}
HONOURS = OF_RANK["3"] | OF_RANK["2"] | OF_RANK["A"]
ACES = OF_RANK["A"]
OTHER_SCORING = set_of(card for card in PACK if card.thirds == 1)


def thirds_in(cards: CardSet) -> int:
    return POINT * (cards & ACES).bit_count() + (cards & OTHER_SCORING).bit_count()
