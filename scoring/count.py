"""The score of one hand, step by step."""

from dataclasses import dataclass
from functools import cached_property

from scoring.cards import ALL, POINT, CardSet, thirds_in
from scoring.entries import Action, Claim, Declaration, Ruling, Totals
from scoring.hand import Hand, JudgedLaydown, PlayedTrick
from scoring.referee.claims import Verdict, pile_of
from scoring.referee.declarations import JudgedDeclaration, judge_declarations
from scoring.referee.findings import Finding, findings_of
from scoring.referee.inquiry import Inquiry
from scoring.table import Counts, Side
from scoring.variants import ELEVEN


@dataclass(frozen=True, eq=False)
class ScoredHand:
    """Amounts are each side's, in thirds."""

    hand: Hand
    inquiry: Inquiry
    declarations: tuple[JudgedDeclaration, ...]
    before: Counts
    taken: tuple[CardSet, ...]
    thirds: Counts
    """From recorded tricks and a valid lay-down, with the last trick and the odd card."""
    cards: Counts
    """What the cards are worth in the count: `thirds`, until something replaces or rounds it."""
    declared: Counts
    ruled: Counts
    complete: bool
    """False while the hand is open, and if a claim ended the game in it."""
    verdict: Verdict | None
    offenders: frozenset[Side]
    cappotto: Side | None
    last_trick: Side | None
    first: Side | None
    reached: dict[Side, int]
    """The step at which a side first got to the target."""

    @cached_property
    def after(self) -> Counts:
        terms = zip(self.before, self.cards, self.declared, self.ruled, strict=True)
        return tuple(map(sum, terms))

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return findings_of(self.inquiry)

    def counted_from(self, before: Counts) -> "ScoredHand":
        """What the cards prove does not depend on the score, so it is not worked out again."""
        return self if before == self.before else _scored(self.inquiry, self.declarations, before)


def score_hand(hand: Hand, before: Counts) -> ScoredHand:
    inquiry = Inquiry(hand)
    return _scored(inquiry, judge_declarations(inquiry), before)


def _scored(
    inquiry: Inquiry, declarations: tuple[JudgedDeclaration, ...], before: Counts
) -> ScoredHand:
    hand, tally = inquiry.hand, _Tally(inquiry, declarations, before)
    for step, (entry, what) in enumerate(hand.steps):
        tally.step = step
        match what:
            case PlayedTrick():
                tally.take_trick(what)
            case Declaration():
                tally.declare(entry)
            case JudgedLaydown(threat=None):
                tally.take_the_rest(hand.table.side_of[what.seat])
            case Totals():
                tally.last_trick, tally.first = what.last_trick, what.first
                tally.finish(what.thirds)
            case Claim() if not hand.forfeited:
                tally.claim(entry, what)
            case Ruling(action=Action.FORFEIT_HAND):
                tally.forfeit(what.side)
            case Ruling(action=Action.POINTS):
                tally.ruled[what.side] += what.points * POINT
                tally.note(what.side)
    return tally.scored()


class _Tally:
    """The pencil and paper of `score_hand`."""

    def __init__(
        self, inquiry: Inquiry, declarations: tuple[JudgedDeclaration, ...], before: Counts
    ) -> None:
        hand = inquiry.hand
        self.hand, self.table, self.rules, self.before = hand, hand.table, hand.table.rules, before
        self.sides = range(len(before))
        self.inquiry, self.declarations = inquiry, declarations
        self.taken, self.thirds, self.cards, self.declared, self.ruled = (
            list(self.table.nothing) for _ in range(5)
        )
        self.step = 0
        self.complete = False
        self.verdict: Verdict | None = None
        self.offenders: set[Side] = set()
        self.cappotto: Side | None = None
        self.last_trick: Side | None = None
        self.first: Side | None = None
        self.reached: dict[Side, int] = {}

    def count(self, side: Side) -> int:
        points = self.before[side] + self.declared[side] + self.ruled[side]
        return points + self.rules.kept(self.cards[side])

    def note(self, side: Side) -> None:
        if self.count(side) >= self.rules.target_thirds:
            self.reached.setdefault(side, self.step)

    def take(self, side: Side, cards: CardSet, bonus: int = 0) -> None:
        self.taken[side] |= cards
        self.thirds[side] = self.cards[side] = thirds_in(self.taken[side]) + bonus
        self.note(side)

    def take_trick(self, trick: PlayedTrick) -> None:
        side = self.table.side_of[trick.winner]
        self.take(side, trick.taken)
        if trick.number == self.table.tricks:
            self.take_the_rest(side)

    def take_the_rest(self, side: Side) -> None:
        """The last trick's point, with the odd card or the cards of a lay-down."""
        rest = 0 if self.table.odd_card_is_out else ALL & ~self.hand.played
        self.take(side, rest, bonus=self.rules.last_trick * POINT)
        self.last_trick = side
        kept = tuple(map(self.rules.kept, self.thirds))
        self.finish(self.rules.variant.totals_from_tricks(kept, side))

    def finish(self, cards: Counts) -> None:
        scorers = [side for side in self.sides if cards[side]]
        self.cappotto = scorers[0] if len(scorers) == 1 else None
        self.close(self.rules.variant.scored(cards))

    def close(self, cards: Counts) -> None:
        self.cards, self.complete = list(cards), True
        for side in self.sides:
            self.note(side)

    def declare(self, entry: int) -> None:
        judged = next(each for each in self.declarations if each.entry == entry)
        if judged.scores:
            side = self.table.side_of[judged.declaration.seat]
            self.declared[side] += judged.declaration.points * POINT
            self.note(side)

    def claim(self, entry: int, claim: Claim) -> None:
        side_of = self.table.side_of
        side = side_of[claim.seat]
        pile = pile_of(self.taken[side]) if claim.pile is None else claim.pile
        self.cards[side] = pile.thirds
        for other, counted in claim.other_piles:
            self.cards[other] = counted.thirds
        scoring = (each for each in self.declarations if each.scores)
        self.verdict = Verdict(
            entry=entry,
            seat=claim.seat,
            side=side,
            before=self.before[side],
            ruled=self.ruled[side],
            declarations=tuple(each for each in scoring if side_of[each.declaration.seat] == side),
            pile=pile,
            target=self.rules.target_thirds,
        )
        if not self.verdict.upheld and self.rules.wrong_claim == "hand":
            self.forfeit(side)

    def forfeit(self, side: Side) -> None:
        self.offenders.add(side)
        self.declared[side] = 0
        self.cappotto = None
        penalty, reward = (ELEVEN, 0) if self.rules.lowest_wins else (0, ELEVEN)
        self.close(tuple(penalty if each in self.offenders else reward for each in self.sides))
        if self.count(side) < self.rules.target_thirds:
            self.reached.pop(side, None)

    def scored(self) -> ScoredHand:
        return ScoredHand(
            hand=self.hand,
            inquiry=self.inquiry,
            declarations=self.declarations,
            before=self.before,
            taken=tuple(self.taken),
            thirds=tuple(self.thirds),
            cards=tuple(self.cards),
            declared=tuple(self.declared),
            ruled=tuple(self.ruled),
            complete=self.complete,
            verdict=self.verdict,
            offenders=frozenset(self.offenders),
            cappotto=self.cappotto,
            last_trick=self.last_trick,
            first=self.first,
            reached=self.reached,
        )
