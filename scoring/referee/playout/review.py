"""A finished hand, looked at again with open cards, from its last trick back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scoring.cards import ALL, POINT, Card, thirds_in
from scoring.hand import Hand, PlayedTrick
from scoring.referee.playout.position import Position, Terms
from scoring.referee.playout.solver import Solver
from scoring.table import Counts, Seat


@dataclass(frozen=True)
class Slip:
    """With `better` in place of `card`, the seat's side was sure of that many thirds more."""

    seat: Seat
    card: Card
    better: Card
    thirds: int


@dataclass(frozen=True)
class ReviewedTrick:
    """`before` and `after` are for the whole hand: the thirds taken, and those sure to come."""

    number: int
    position: Position
    """As the trick began."""
    before: Counts
    after: Counts
    slips: tuple[Slip, ...]


def can_review(hand: Hand) -> bool:
    """Every card must be known, and the sides must want thirds rather than avoid them."""
    return hand.tricks_played == hand.table.tricks and not hand.table.rules.lowest_wins


def terms_of(hand: Hand, trump: str | None = None) -> Terms:
    """For a hand that `can_review`, since only its end shows the odd card."""
    table = hand.table
    odd_card = 0 if table.odd_card_is_out else thirds_in(ALL & ~hand.played)
    return Terms(table.sides, trump, table.rules.last_trick * POINT + odd_card)


def review(hand: Hand, solver: Solver) -> Iterator[ReviewedTrick]:
    """The quickest tricks come first, and stand if the solver stops before the others.

    Two players' tricks are reviewed only from where the stock is empty.
    """
    if not can_review(hand):
        raise ValueError("This hand cannot be reviewed.")
    terms = solver.terms
    taken = [0] * len(terms.sides)
    for trick in hand.tricks:
        taken[terms.side_of[trick.winner]] += thirds_in(trick.taken)
    taken[terms.side_of[hand.tricks[-1].winner]] += terms.last_thirds

    hands = [0] * terms.seats
    for trick in reversed(hand.tricks):
        if not hand.table.stock_is_empty_after(trick.number - 1):
            return
        end = Position(terms, tuple(hands), trick.winner)
        after = _with(taken, solver.sure(end))
        for seat, card in trick.plays():
            hands[seat] |= card.bit
        start = Position(terms, tuple(hands), trick.leader)
        slips = tuple(_slips(solver, start, trick))[::-1]
        taken[terms.side_of[trick.winner]] -= start.thirds_left - end.thirds_left
        yield ReviewedTrick(trick.number, start, _with(taken, solver.sure(start)), after, slips)


def _with(taken: list[int], sure: Counts) -> Counts:
    return tuple(map(sum, zip(taken, sure, strict=True)))


def _slips(solver: Solver, start: Position, trick: PlayedTrick) -> Iterator[Slip]:
    """From the last card back. A revoke is no slip: it has no value to compare."""
    for turn, (seat, card) in reversed(list(enumerate(trick.plays()))):
        played = trick.cards[:turn]
        gone = sum(each.bit for each in played)
        position = replace(start, hands=tuple(held & ~gone for held in start.hands), trick=played)
        if card in position.legal_cards:
            got = solver.card_value(position, card)
            best = solver.sure_of(position, solver.terms.side_of[seat], guess=got)
            if best > got:
                yield Slip(seat, card, solver.best_card(position), best - got)
