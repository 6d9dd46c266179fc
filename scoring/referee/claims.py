"""The verdict on a claim, with every term of its sum."""

from dataclasses import dataclass
from typing import NamedTuple

from scoring.cards import ACES, ALL, OTHER_SCORING, POINT, Card, CardSet, cards_in, set_of
from scoring.entries import Claim, Pile
from scoring.hand import Hand
from scoring.referee.declarations import JudgedDeclaration
from scoring.table import Seat, Side


def pile_of(cards: CardSet) -> Pile:
    return Pile((cards & ACES).bit_count(), (cards & OTHER_SCORING).bit_count())


class AddedCard(NamedTuple):
    card: Card
    beaten_by: Card | None
    """None for a sure card."""


def judge_added(hand: Hand, claim: Claim) -> tuple[AddedCard, ...]:
    """With a pile the tricks are not known, so the table vouches for the cards."""
    if not claim.cards:
        return ()
    out = [] if claim.pile is not None else cards_in(ALL & ~hand.played & ~set_of(claim.cards))
    variant, trump = hand.table.rules.variant, hand.trump

    def beater(card: Card) -> Card | None:
        return next((other for other in out if variant.taking_place((card, other), trump)), None)

    return tuple(AddedCard(card, beater(card)) for card in claim.cards)


@dataclass(frozen=True, slots=True)
class Verdict:
    """Amounts are in thirds."""

    entry: int
    seat: Seat
    side: Side
    before: int
    ruled: int
    declarations: tuple[JudgedDeclaration, ...]
    pile: Pile
    target: int
    plain: tuple[int, ...] = ()
    """The points of each declaration that names no cards."""
    added: tuple[AddedCard, ...] = ()

    @property
    def sure(self) -> int:
        return sum(card.thirds for card, beaten_by in self.added if beaten_by is None)

    @property
    def count(self) -> int:
        declared = sum(each.declaration.points for each in self.declarations) * POINT
        return (
            self.before
            + self.ruled
            + declared
            + sum(self.plain) * POINT
            + self.pile.thirds
            + self.sure
        )

    @property
    def upheld(self) -> bool:
        return self.count >= self.target

    @property
    def unverified(self) -> tuple[JudgedDeclaration, ...]:
        """The declarations in the count whose cards the table may ask to see."""
        return tuple(each for each in self.declarations if each.status == "unverified")
