"""A finished hand, looked at again with open cards, from its last trick back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scoring.cards import ALL, POINT, Card, thirds_in
from scoring.hand import Hand, PlayedTrick
from scoring.referee.playout.position import Position, Terms, added
from scoring.referee.playout.solver import Solver
from scoring.table import Counts, Seat, Table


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


def can_play_out(table: Table) -> bool:
    """The game must have Tressette's tricks, and its sides must want thirds."""
    return table.rules.variant.has_tricks and not table.rules.lowest_wins


def can_review(hand: Hand) -> bool:
    return hand.tricks_played == hand.table.tricks and can_play_out(hand.table)


def teams_of(hand: Hand) -> tuple[tuple[Seat, ...], ...]:
    """The seats that play together in this hand, in the order of its totals."""
    sides = hand.table.sides
    return tuple(tuple(seat for side in team for seat in sides[side]) for team in hand.teams)


def terms_of(hand: Hand, odd_thirds: int | None = None) -> Terms:
    """The odd card's value must be given, unless every trick is recorded."""
    table = hand.table
    odd_thirds = thirds_in(ALL & ~hand.played) if odd_thirds is None else odd_thirds
    last = table.rules.last_trick * POINT + (0 if table.odd_card_is_out else odd_thirds)
    return Terms(teams_of(hand), hand.trump, last)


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
        after = added(taken, solver.sure(end))
        for seat, card in trick.plays():
            hands[seat] |= card.bit
        start = Position(terms, tuple(hands), trick.leader)
        slips = tuple(_slips(solver, start, trick))[::-1]
        taken[terms.side_of[trick.winner]] -= start.thirds_left - end.thirds_left
        yield ReviewedTrick(trick.number, start, added(taken, solver.sure(start)), after, slips)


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
