"""The running score, a line a hand, and the line at which the game ends."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from scoring.cards import POINT
from scoring.count import ScoredHand, score_hand
from scoring.hand import Hand
from scoring.table import Counts, Side, Table

RAISE = 10 * POINT


class Reason(StrEnum):
    TARGET = "target"
    CLAIM = "claim"
    WRONG_CLAIM = "wrong_claim"
    CAPPOTTO = "cappotto"
    HANDS = "hands"
    TIME = "time"
    RESULT = "result"
    RULING = "ruling"


class Outcome(NamedTuple):
    winners: tuple[Side, ...]
    reason: Reason
    hands: int
    """How many hands count. Any later ones stay on the scorecard, not counted."""


@dataclass(frozen=True, slots=True)
class Sheet:
    table: Table
    hands: tuple[ScoredHand, ...] = ()
    """The hands that have ended."""
    last_hand: int | None = None
    """The hand that was in play when time was called."""
    level: tuple[Side, ...] = ()
    """The sides that passed the target level, and play on until one of them is ahead."""
    outcome: Outcome | None = None
    raised: int = 0

    @property
    def target(self) -> int:
        """The one in force, in thirds."""
        return self.table.rules.target_thirds + self.raised

    @property
    def counts(self) -> Counts:
        if not self.hands:
            return self.table.nothing
        # A hand cut short by a claim keeps its odd thirds, which no later hand may inherit.
        return tuple(map(self.table.rules.kept, self.hands[-1].after))

    def with_hand(self, hand: Hand) -> "Sheet":
        return self._with(score_hand(hand, self.counts, self.target))

    def rescored(self, index: int, hand: Hand) -> "Sheet":
        """With one of its hands changed."""
        hands = list(self.hands)
        hands[index] = score_hand(hand, hands[index].before, hands[index].target)
        return self._recounted(hands, self.last_hand)

    def without(self, index: int) -> "Sheet":
        """With a hand taken off to be dealt again. If time was called since, it is the last."""
        last_hand = self.last_hand
        if last_hand and last_hand > index + 1:
            last_hand -= 1
        return self._recounted([*self.hands[:index], *self.hands[index + 1 :]], last_hand)

    def _recounted(self, hands: list[ScoredHand], last_hand: int | None) -> "Sheet":
        sheet = Sheet(self.table, last_hand=last_hand)
        for scored in hands:
            sheet = sheet._with(scored.counted_from(sheet.counts, sheet.target))
        return sheet

    def _with(self, scored: ScoredHand) -> "Sheet":
        sheet = replace(self, hands=(*self.hands, scored))
        return sheet if self.outcome else sheet._judged()

    def _judged(self) -> "Sheet":
        """Has the last hand ended the game?"""
        table, rules, scored = self.table, self.table.rules, self.hands[-1]
        if scored.verdict and not scored.complete:
            side = scored.verdict.side
            if scored.verdict.upheld:
                return self._won((side,), Reason.CLAIM)
            others = (other for other in range(len(table.sides)) if other != side)
            return self._won(table.best(self.counts, others), Reason.WRONG_CLAIM)
        if scored.cappotto is not None and rules.cappotto == "wins":
            team = scored.hand.teams[scored.hand.team_of[scored.cappotto]]
            return self._won(tuple(sorted(team)), Reason.CAPPOTTO)
        if len(self.hands) == rules.hands:
            return self._won(table.best(scored.after), Reason.HANDS)
        ahead = () if rules.hands else self._ahead_at_the_target(scored)
        if len(ahead) == 1 or (ahead and not rules.is_a_race):
            return self._won(ahead, Reason.TARGET)
        if len(self.hands) == self.last_hand:
            return self._won(table.best(scored.after), Reason.TIME)
        if ahead and rules.both_over == "raise":
            raises = (scored.after[ahead[0]] - self.target) // RAISE + 1
            return replace(self, raised=self.raised + raises * RAISE)
        return replace(self, level=ahead) if ahead and not self.level else self

    def _ahead_at_the_target(self, scored: ScoredHand) -> tuple[Side, ...]:
        table, rules = self.table, self.table.rules
        if self.level:
            return table.best(scored.after, self.level)
        over, named = contenders(scored), told(scored)
        if not over:
            return ()
        if not rules.is_a_race:
            return table.best(scored.after)
        return (named,) if named is not None and named in over else table.best(scored.after, over)

    def _won(self, winners: tuple[Side, ...], reason: Reason) -> "Sheet":
        return replace(self, outcome=Outcome(winners, reason, len(self.hands)), level=())


def contenders(scored: ScoredHand) -> list[Side]:
    """The sides at the target. Where the first wins, only those that got there first."""
    rules = scored.hand.table.rules
    over = [side for side, count in enumerate(scored.after) if count >= scored.target]
    if not over or rules.both_over != "first" or not rules.variant.is_a_race:
        return over
    earliest = min(scored.reached[side] for side in over)
    return [side for side in over if scored.reached[side] == earliest]


def told(scored: ScoredHand) -> Side | None:
    """The side that the house rules prefer among several at the target, if it is known."""
    both_over = scored.hand.table.rules.both_over
    return {"first": scored.first, "last_trick": scored.last_trick}.get(both_over)
