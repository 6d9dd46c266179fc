"""One suit as the search sees it: who holds each card left, and what the card is worth.

A suit passes through at most 1,024 layouts in a hand, and the search through millions of
positions. So whatever depends on one suit alone is worked out here, once, when first wanted.
"""

from dataclasses import dataclass

from scoring.referee.playout import ordering
from scoring.referee.playout.ordering import Pattern, Team
from scoring.table import Seat

Fate = bool | None
"""Whether a seat's team takes the trick whatever is played next, or None while that is open."""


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

    def __init__(self, number: int, team: Team, can_be_trumped: bool) -> None:
        self.number = number
        self.team = team
        self.can_be_trumped = can_be_trumped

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
        self.follows: dict[tuple[Seat, int, bool, int], tuple[list[Move], bool, Fate]] = {}
        self.discards: dict[tuple[Seat, int, bool, Fate], list[Move]] = {}
        self.winners: dict[Seat, tuple[int, int]] = {}

    def runs(self, seat: Seat, above: int) -> list[list[int]]:
        """The places of a seat's cards, in runs that no other hand or the trick's best card parts.

        The cards of a run take the same tricks, now and later. Only their values differ.
        """
        runs: list[list[int]] = []
        for place, (holder, _) in enumerate(self.pattern):
            if holder != seat:
                continue
            if runs and runs[-1][-1] == place - 1 and place != above:
                runs[-1].append(place)
            else:
                runs.append([place])
        return runs

    def worth_trying(self, run: list[int], fate: Fate) -> list[int]:
        """Cut-off, *touching cards*: of a run, one card of each value.

        Cut-off, *settled trick*: only the dearest for the team's trick, and the cheapest for
        the others'. The card kept can later gain the team no more than the difference in
        value, and a dearer card kept never gains it less.
        """
        if len(run) == 1:
            return run
        of_value = {self.pattern[place][1]: place for place in run}
        if fate is None:
            return list(of_value.values())
        return [of_value[max(of_value) if fate else min(of_value)]]

    def fate(self, seat: Seat, above: int, winning: bool, later: int) -> Fate:
        """Settled if no later seat of the team that is losing the trick may beat or trump it."""
        team = self.suit.team
        holders = [holder for holder, _ in self.pattern]
        for turn in range(seat + 1, seat + 1 + later):
            other = turn % len(team)
            may_trump = self.suit.can_be_trumped and other not in holders
            if (team[other] == team[seat]) != winning and (may_trump or other in holders[:above]):
                return None
        return winning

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
        team = self.suit.team
        found = self.leads[seat] = [
            self._move(place, ordering.lead(self.pattern, place, team))
            for run in self.runs(seat, 0)
            for place in self.worth_trying(run, self.fate(seat, run[0], True, len(team) - 1))
        ]
        return found

    def find_follows(
        self, seat: Seat, above: int, winning: bool, later: int
    ) -> tuple[list[Move], bool, Fate]:
        """With a guess at who takes the trick, and its fate, for a seat that has to discard."""
        pattern, team = self.pattern, self.suit.team
        moves = []
        for run in self.runs(seat, above):
            fate = self.fate(seat, min(run[0], above), winning or run[0] < above, later)
            for place in self.worth_trying(run, fate):
                merit = ordering.follow(pattern, place, team, above, winning, later)
                moves.append(self._move(place, merit))
        moves.sort(key=lambda move: -move.merit)
        takes = not moves and ordering.team_takes(pattern, team, seat, above, winning, later)
        fate = None if moves else self.fate(seat, above, winning, later)
        found = self.follows[seat, above, winning, later] = moves, takes, fate
        return found

    def find_discards(self, seat: Seat, above: int, takes: bool, fate: Fate) -> list[Move]:
        """`fate` is that of the trick if he does not trump it."""
        found = self.discards[seat, above, takes, fate] = [
            self._move(place, ordering.discard(self.pattern, place, self.suit.team, above, takes))
            for run in self.runs(seat, above)
            for place in self.worth_trying(run, None if run[0] < above else fate)
        ]
        return found

    def _move(self, place: int, merit: float) -> Move:
        pattern, suit = self.pattern, self.suit
        after = suit[pattern[:place] + pattern[place + 1 :]]
        return Move(suit.number, place, pattern[place][1], self, after, merit)
