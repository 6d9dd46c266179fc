"""One suit as the search sees it: who holds each card left, and what the card is worth.

A suit passes through at most 1,024 layouts in a hand, and the search through millions of
positions. So whatever depends on one suit alone is worked out here, once, when first wanted.
"""

from dataclasses import dataclass

from scoring.referee.playout import ordering
from scoring.referee.playout.ordering import Pattern, Team
from scoring.table import Seat


@dataclass(slots=True, eq=False)
class Move:
    suit: int
    place: int
    """How many cards left in its suit are higher."""
    thirds: int
    before: "Layout"
    after: "Layout"
    merit: float
    """The higher, the sooner it is tried."""


class Suit(dict[Pattern, "Layout"]):
    """Cut-off, *same pattern*: ranks count only by their order, so a pattern has one layout."""

    def __init__(self, number: int, team: Team) -> None:
        self.number = number
        self.team = team

    def __missing__(self, pattern: Pattern) -> "Layout":
        layout = self[pattern] = Layout(self, pattern)
        return layout


class Layout:
    """Each `find_` method fills the dictionary of that name, which the search reads first.

    `above` is how many cards of this suit would beat the best card of the trick, `winning`
    whether that card is of the seat's own team, and `later` how many seats play after this one.
    """

    __slots__ = ("discards", "follows", "leads", "pattern", "suit", "winners")

    def __init__(self, suit: Suit, pattern: Pattern) -> None:
        self.suit = suit
        self.pattern = pattern
        self.leads: dict[Seat, list[Move]] = {}
        self.follows: dict[tuple[Seat, int, bool, int], tuple[list[Move], bool]] = {}
        self.discards: dict[tuple[Seat, int, bool], list[Move]] = {}
        self.winners: dict[Seat, tuple[int, int]] = {}

    def choices(self, seat: Seat, above: int) -> list[int]:
        """Cut-off, *touching cards*: of one seat's neighbours of equal value, only the lowest.

        Either leaves the same pattern and adds the same thirds. They differ only if the best
        card of the trick lies between them.
        """
        pattern = self.pattern
        return [
            place
            for place, card in enumerate(pattern)
            if card[0] == seat
            and (place + 1 in (above, len(pattern)) or pattern[place + 1] != card)
        ]

    def find_winners(self, seat: Seat) -> tuple[int, int]:
        """The tricks that a leader takes by playing this suit from the top, and their thirds.

        His cards win down to the first that another seat holds, and all of them win if the
        others run out by then. Opponents follow with their cheapest cards, and partners with
        their dearest. Discards count as nothing.
        """
        pattern, team = self.pattern, self.suit.team
        tricks = thirds = 0
        while tricks < len(pattern) and pattern[tricks][0] == seat:
            tricks += 1
        if tricks:
            held: list[list[int]] = [[] for _ in team]
            for holder, value in pattern:
                held[holder].append(value)
            if all(len(cards) <= tricks for other, cards in enumerate(held) if other != seat):
                tricks = len(held[seat])
            for other, cards in enumerate(held):
                if other != seat:
                    cards.sort(reverse=team[other] == team[seat])
                thirds += sum(cards[:tricks])
        found = self.winners[seat] = tricks, thirds
        return found

    def find_leads(self, seat: Seat) -> list[Move]:
        found = self.leads[seat] = [
            self._move(place, ordering.lead(self.pattern, place, self.suit.team))
            for place in self.choices(seat, 0)
        ]
        return found

    def find_follows(
        self, seat: Seat, above: int, winning: bool, later: int
    ) -> tuple[list[Move], bool]:
        """With a guess at whether the seat's team takes the trick if he has to discard."""
        pattern, team = self.pattern, self.suit.team
        moves = [
            self._move(place, ordering.follow(pattern, place, team, above, winning, later))
            for place in self.choices(seat, above)
        ]
        moves.sort(key=lambda move: -move.merit)
        takes = not moves and ordering.team_takes(pattern, team, seat, above, winning, later)
        found = self.follows[seat, above, winning, later] = moves, takes
        return found

    def find_discards(self, seat: Seat, above: int, winning: bool) -> list[Move]:
        found = self.discards[seat, above, winning] = [
            self._move(place, ordering.discard(self.pattern, place, self.suit.team, above, winning))
            for place in self.choices(seat, above)
        ]
        return found

    def _move(self, place: int, merit: float) -> Move:
        pattern, suit = self.pattern, self.suit
        after = suit[pattern[:place] + pattern[place + 1 :]]
        return Move(suit.number, place, pattern[place][1], self, after, merit)
