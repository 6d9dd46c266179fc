"""The verdict on a claim, with every term of its sum."""

from dataclasses import dataclass

from scoring.cards import ACES, OTHER_SCORING, POINT, CardSet
from scoring.entries import Pile
from scoring.referee.declarations import JudgedDeclaration
from scoring.table import Seat, Side


def pile_of(cards: CardSet) -> Pile:
    return Pile((cards & ACES).bit_count(), (cards & OTHER_SCORING).bit_count())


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

    @property
    def count(self) -> int:
        declared = sum(each.declaration.points for each in self.declarations) * POINT
        return self.before + self.ruled + declared + self.pile.thirds

    @property
    def upheld(self) -> bool:
        return self.count >= self.target

    @property
    def unverified(self) -> tuple[JudgedDeclaration, ...]:
        """The declarations in the count whose cards the table may ask to see."""
        return tuple(each for each in self.declarations if each.status == "unverified")
