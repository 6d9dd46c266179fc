"""A game as its standing entries tell it. Nothing here judges an entry, so nothing raises."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from scoring.cards import POINT
from scoring.count import ScoredHand, score_hand
from scoring.entries import Action, Correctable, Laydown, Protest, Result, Ruling, Show, Time, Trick
from scoring.hand import Hand
from scoring.referee.laydowns import judge_laydown
from scoring.sheet import Outcome, Reason, Sheet
from scoring.table import Counts, Table


class Line(NamedTuple):
    """An entry in its place, as last corrected. None if it is struck out."""

    number: int
    entry: Correctable | None
    beside: frozenset[int] | None = None
    """For a ruling or protest: the entries of its hand, by which it finds it if renumbered."""


class FinalScore(NamedTuple):
    """A final score that takes the place of the count."""

    counts: Counts
    hands: int


@dataclass(frozen=True)
class Play:
    sheet: Sheet
    hand: Hand
    """The hand in play, which may not have begun."""
    paper: FinalScore | None = None
    award: Outcome | None = None

    @classmethod
    def start(cls, table: Table) -> "Play":
        return cls(Sheet(table), Hand.dealt_by(table, table.dealer))

    @property
    def table(self) -> Table:
        return self.sheet.table

    @property
    def outcome(self) -> Outcome | None:
        outcome = self.sheet.outcome
        if self.paper:
            outcome = Outcome(self.table.best(self.paper.counts), Reason.RESULT, self.paper.hands)
        if self.award and outcome:
            return self.award._replace(hands=min(self.award.hands, outcome.hands))
        return self.award or outcome

    @cached_property
    def scored(self) -> ScoredHand:
        """The hand in play, so far."""
        return score_hand(self.hand, self.sheet.counts, self.sheet.target)

    @property
    def dealt(self) -> tuple[Hand, ...]:
        """Every hand, counted or not, up to the one in play."""
        return (*(scored.hand for scored in self.sheet.hands), self.hand)

    @property
    def begun(self) -> int:
        return len(self.sheet.hands) + self.hand.begun

    @property
    def counted(self) -> int:
        return min(self.begun, self.outcome.hands) if self.outcome else self.begun

    @property
    def default_hand(self) -> int:
        """The hand that a ruling or protest concerns unless it names one."""
        return max(self.counted, 1)

    @property
    def within_reach(self) -> int:
        """How many hands a ruling or protest may concern: also the one about to be played."""
        return self.outcome.hands if self.outcome else len(self.sheet.hands) + 1

    @property
    def stopped_by_claim(self) -> bool:
        """The cards of the claim's hand are still on the table, and may be shown."""
        hands = self.sheet.hands
        return bool(self.sheet.outcome and hands[-1].verdict and not self.hand.begun)

    @property
    def ended_with_cards_held(self) -> bool:
        """The game is over, but by a claim that cards shown now could still turn."""
        by_claim = self.stopped_by_claim and self.outcome == self.sheet.outcome
        return by_claim and self.counted == self.begun

    def index_for(self, line: Line) -> int:
        """Which of `dealt` a ruling or protest concerns."""
        if line.beside is None:
            return self.default_hand - 1
        for index, hand in reversed(list(enumerate(self.dealt))):
            if not line.beside.isdisjoint(hand.entries):
                return index
        return len(self.sheet.hands)

    def after(self, line: Line) -> "Play":
        number, entry, _ = line
        match entry:
            case Trick():
                return self._with_hand(self.hand.after_trick(number, entry))
            case None:
                return self
            case Laydown():
                judged = judge_laydown(self.hand, number, entry)
                return self._with_hand(self.hand.after(number, judged))
            case Show() if self.stopped_by_claim:
                return self._amended(len(self.sheet.hands) - 1, number, entry)
            case Time():
                last_hand = self.sheet.last_hand or len(self.sheet.hands) + 1
                return replace(self, sheet=replace(self.sheet, last_hand=last_hand))
            case Result(points):
                counts = tuple(score * POINT for score in points)
                return replace(self, paper=FinalScore(counts, self._hands_so_far))
            case Protest():
                return self._amended(self.index_for(line), number, entry)
            case Ruling():
                return self._ruled(self.index_for(line), number, entry)
            case _:
                return self._with_hand(self.hand.after(number, entry))

    @property
    def _hands_so_far(self) -> int:
        """For a game that is ended from outside. A protest keeps even an unplayed hand in it."""
        return max(self.begun, len(self.sheet.hands) + bool(self.hand.open_protests()), 1)

    def _with_hand(self, hand: Hand) -> "Play":
        if not hand.ended:
            return Play(self.sheet, hand, self.paper, self.award)
        following = Hand.dealt_by(hand.table, hand.table.next_seat(hand.dealer))
        return Play(self.sheet.with_hand(hand), following, self.paper, self.award)

    def _amended(self, index: int, number: int, entry: Show | Protest | Ruling) -> "Play":
        hand = self.dealt[index].after(number, entry)
        if index == len(self.sheet.hands):
            return self._with_hand(hand)
        if hand.ended:
            return replace(self, sheet=self.sheet.rescored(index, hand))
        # Dealt again, so it takes the place of the hand that was about to be played.
        hand = replace(hand, steps=(*hand.steps, *self.hand.open_protests()))
        return replace(self, sheet=self.sheet.without(index), hand=hand)

    def _ruled(self, index: int, number: int, ruling: Ruling) -> "Play":
        play = self._amended(index, number, ruling)
        if ruling.action is Action.AWARD:
            hands = max(self._hands_so_far, index + 1)
            return replace(play, award=Outcome((ruling.side,), Reason.RULING, hands))
        if ruling.action is Action.POINTS and self.paper:
            counts = list(self.paper.counts)
            counts[ruling.side] += ruling.points * POINT
            return replace(play, paper=self.paper._replace(counts=tuple(counts)))
        return play
