"""What the record tells of the cards that nobody has seen."""

from scoring.cards import ALL, Card, cards_in
from scoring.referee.deduction import possible
from scoring.referee.inquiry import Inquiry
from scoring.referee.statements import Statement
from scoring.table import Seat


def possible_holders(inquiry: Inquiry) -> dict[Card, tuple[Seat, ...]]:
    """For each unplayed card, the seats that may hold it now."""
    facts, seats = inquiry.facts[-1], range(inquiry.hand.table.seats)

    def may_hold(seat: Seat, card: Card) -> bool:
        return possible(facts, (*inquiry.trusted, Statement(seat, some_of=card.bit, at_least=1)))

    return {
        card: tuple(seat for seat in seats if may_hold(seat, card))
        for card in cards_in(ALL & ~facts.played)
    }
