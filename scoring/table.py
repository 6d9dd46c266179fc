"""Who sits where, on which side, under which house rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from scoring import fields
from scoring.cards import PACK
from scoring.refusal import Refusal, Why
from scoring.rules import HouseRules

Seat = int
Side = int
Counts = tuple[int, ...]
"""Thirds for each side."""

FEWEST_PLAYERS, MOST_PLAYERS = 2, 5
_HELD_WITH_A_STOCK = 10


@dataclass(frozen=True)
class Table:
    rules: HouseRules
    seats: int
    sides: tuple[tuple[Seat, ...], ...]
    dealer: Seat
    """Who deals the first hand."""

    @cached_property
    def side_of(self) -> tuple[Side, ...]:
        found = {seat: side for side, seats in enumerate(self.sides) for seat in seats}
        return tuple(found[seat] for seat in range(self.seats))

    @cached_property
    def tricks(self) -> int:
        """How many tricks make a hand."""
        return len(PACK) // self.seats

    @property
    def has_stock(self) -> bool:
        return self.seats == FEWEST_PLAYERS

    @property
    def odd_card_is_out(self) -> bool:
        return len(PACK) % self.seats > 0 and self.rules.odd_card == "out"

    @property
    def allows_laydowns(self) -> bool:
        return self.rules.variant.has_laydowns and not self.odd_card_is_out

    @property
    def totals_in_a_hand(self) -> int:
        """One for each side, or for the caller's team and the others."""
        return 2 if self.rules.variant.has_partners else len(self.sides)

    @property
    def nothing(self) -> Counts:
        return (0,) * len(self.sides)

    def next_seat(self, seat: Seat) -> Seat:
        return (seat + 1) % self.seats

    def held_after(self, tricks: int) -> int:
        """How many cards each player holds once that many tricks are played."""
        left = self.tricks - tricks
        return min(left, _HELD_WITH_A_STOCK) if self.has_stock else left

    def stock_is_empty_after(self, tricks: int) -> bool:
        return self.held_after(tricks) == self.tricks - tricks

    def best(self, counts: Sequence[int], among: Iterable[Side] | None = None) -> tuple[Side, ...]:
        """The sides that share the best count: the highest, unless the lowest wins."""
        sides = range(len(self.sides)) if among is None else tuple(among)
        best = (min if self.rules.lowest_wins else max)(counts[side] for side in sides)
        return tuple(side for side in sides if counts[side] == best)


def seat_table(rules: HouseRules, seats: int, sides: object = None, dealer: object = None) -> Table:
    """Sides and dealer come as JSON values; without them, the usual ones."""
    fields.number(seats, "players", FEWEST_PLAYERS, MOST_PLAYERS)
    chosen = _usual_sides(rules, seats) if sides is None else _read_sides(sides, seats)
    if not rules.variant.can_seat(tuple(map(len, chosen))):
        raise Refusal(rules.variant.wrong_table)
    first = seats - 1 if dealer is None else fields.number(dealer, "dealer", 0, seats - 1)
    return Table(rules, seats, chosen, first)


def _usual_sides(rules: HouseRules, seats: int) -> tuple[tuple[Seat, ...], ...]:
    if seats == 4 and not rules.variant.plays_alone:
        return ((0, 2), (1, 3))
    return tuple((seat,) for seat in range(seats))


def _read_sides(value: object, seats: int) -> tuple[tuple[Seat, ...], ...]:
    sides = tuple(
        tuple(
            fields.number(seat, "sides", 0, seats - 1)
            for seat in fields.items(side, "sides", 1, seats)
        )
        for side in fields.items(value, "sides", 2, seats)
    )
    if sorted(seat for side in sides for seat in side) != list(range(seats)):
        raise Refusal(Why.BAD_SIDES)
    return sides
