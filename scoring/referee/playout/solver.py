"""What each side is sure of, which card keeps it, and one best play."""

from dataclasses import dataclass

from scoring.cards import Card
from scoring.referee.playout.budget import Budget
from scoring.referee.playout.position import Position, Terms
from scoring.referee.playout.search import Search
from scoring.table import Counts, Side

REMEMBERED = 900_000
"""The most positions kept at once, at about 190 bytes each."""


@dataclass(frozen=True)
class Playout:
    sure: Counts
    line: tuple[Card, ...]
    serves: Side
    """The side to play. The line gives it exactly its sure thirds, against all the others."""


class Solver:
    """Answers for the positions of one hand, each helped by what the others proved.

    Every figure counts the cards in the trick in progress, and none taken before it. Any
    method may raise `Unfinished`; the solver can be used again afterwards.
    """

    def __init__(self, terms: Terms, budget: Budget | None = None) -> None:
        self.terms = terms
        self.budget = budget or Budget()
        # Of two sides, the second is sure of whatever the first is not.
        searched = 1 if len(terms.sides) == 2 else len(terms.sides)
        self._searches = [
            Search(terms, side, self.budget, REMEMBERED // searched) for side in range(searched)
        ]

    def play_out(self, position: Position) -> Playout:
        sure, serves = self.sure(position), self.terms.side_of[position.turn]
        line, due = [], sure[serves]
        while not position.is_over:
            line.append(self._card_that_keeps(position, serves, due))
            position, taken = position.play(line[-1])
            due -= taken[serves]
        return Playout(sure, tuple(line), serves)

    def line_for_all(self, position: Position) -> tuple[Card, ...]:
        """Each seat keeps the most for its own side, so every side takes at least its figure."""
        if len(self.terms.sides) == 2:
            return self.play_out(position).line
        line = []
        while not position.is_over:
            line.append(self.best_card(position))
            position, _ = position.play(line[-1])
        return tuple(line)

    def sure(self, position: Position) -> Counts:
        return tuple(self.sure_of(position, side) for side in range(len(self.terms.sides)))

    def sure_of(self, position: Position, side: Side, guess: int | None = None) -> int:
        """A near guess saves time. With none, each question halves what is still in doubt."""
        least, most = 0, position.thirds_left
        while least < most:
            need = (least + most + 1) // 2 if guess is None else min(max(guess, least + 1), most)
            if self._reaches(position, side, need):
                least = need
            else:
                most = need - 1
        return least

    def card_value(self, position: Position, card: Card, guess: int | None = None) -> int:
        side = self.terms.side_of[position.turn]
        after, taken = position.play(card)
        return taken[side] + self.sure_of(after, side, guess and guess - taken[side])

    def best_card(self, position: Position) -> Card:
        side = self.terms.side_of[position.turn]
        return self._card_that_keeps(position, side, self.sure_of(position, side))

    def _card_that_keeps(self, position: Position, side: Side, due: int) -> Card:
        """The side's own seats keep its sure thirds within reach; the others allow no more."""
        ours = self.terms.side_of[position.turn] == side
        need = due if ours else due + 1
        search, asked, _ = self._question(position, side, need)
        likely = search.likely_card(position, asked)
        for card in sorted(position.legal_cards, key=lambda card: card is not likely):
            after, taken = position.play(card)
            if self._reaches(after, side, need - taken[side]) is ours:
                return card
        raise AssertionError("a figure that was proved has a card that keeps it")

    def _reaches(self, position: Position, side: Side, need: int) -> bool:
        search, asked, yes = self._question(position, side, need)
        return search.reaches(position, asked) is yes

    def _question(self, position: Position, side: Side, need: int) -> tuple[Search, int, bool]:
        """Whom to ask, for how many thirds, and the answer which means that `side` has `need`."""
        if position.terms != self.terms:
            raise ValueError("This solver was made for other terms.")
        if side < len(self._searches):
            return self._searches[side], need, True
        return self._searches[0], position.thirds_left - need + 1, False
