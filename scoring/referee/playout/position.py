"""A moment of a hand with every card open, and the rules that lead to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from scoring.cards import OF_SUIT, POINT, Card, CardSet, cards_in, set_of, thirds_in
from scoring.table import Counts, Seat, Side


@dataclass(frozen=True)
class Terms:
    """What stays the same throughout a hand."""

    sides: tuple[tuple[Seat, ...], ...]
    trump: str | None = None
    last_thirds: int = POINT
    """What the last trick takes besides its cards: its point, and an odd card's value."""

    @cached_property
    def side_of(self) -> tuple[Side, ...]:
        found = {seat: side for side, seats in enumerate(self.sides) for seat in seats}
        return tuple(found[seat] for seat in range(len(found)))

    @property
    def seats(self) -> int:
        return len(self.side_of)

    def best_card(self, trick: tuple[Card, ...]) -> Card:
        return max(
            trick,
            key=lambda card: (card.suit == self.trump, card.suit == trick[0].suit, card.strength),
        )


@dataclass(frozen=True)
class Position:
    """It checks nothing: `read_position` makes one from what a person gives."""

    terms: Terms
    hands: tuple[CardSet, ...]
    leader: Seat
    trick: tuple[Card, ...] = ()
    """The cards already played to this trick, the leader's first. Never a whole trick."""

    @property
    def is_over(self) -> bool:
        return not any(self.hands)

    @property
    def turn(self) -> Seat:
        return (self.leader + len(self.trick)) % self.terms.seats

    @property
    def thirds_left(self) -> int:
        if self.is_over:
            return 0
        return thirds_in(sum(self.hands) | set_of(self.trick)) + self.terms.last_thirds

    @property
    def legal_cards(self) -> list[Card]:
        held = self.hands[self.turn]
        following = held & OF_SUIT[self.trick[0].suit] if self.trick else 0
        return cards_in(following or held)

    def play(self, card: Card) -> tuple["Position", Counts]:
        """The next position, and the thirds that each side takes if this card ends a trick."""
        if card not in self.legal_cards:
            raise IllegalCard(self.turn, card)
        terms, trick = self.terms, (*self.trick, card)
        hands = tuple(held & ~card.bit for held in self.hands)
        taken = [0] * len(terms.sides)
        if len(trick) < terms.seats:
            return replace(self, hands=hands, trick=trick), tuple(taken)
        winner = (self.leader + trick.index(terms.best_card(trick))) % terms.seats
        after = Position(terms, hands, winner)
        taken[terms.side_of[winner]] = self.thirds_left - after.thirds_left
        return after, tuple(taken)

    def play_all(self, cards: Iterable[Card]) -> tuple["Position", Counts]:
        position, taken = self, (0,) * len(self.terms.sides)
        for card in cards:
            position, more = position.play(card)
            taken = added(taken, more)
        return position, taken


def added(*counts: Iterable[int]) -> Counts:
    return tuple(map(sum, zip(*counts, strict=True)))


class IllegalCard(Exception):
    """The seat whose turn it is does not hold that card, or must follow suit with another."""

    def __init__(self, seat: Seat, card: Card) -> None:
        super().__init__(seat, card)
        self.seat = seat
        self.card = card
