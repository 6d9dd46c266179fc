"""The score of one hand, step by step."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from scoring.assigned import as_ruled
from scoring.cards import ALL, POINT, CardSet, thirds_in
from scoring.entries import Action, Claim, Declaration, Declared, Ruling, Totals
from scoring.hand import Hand, JudgedLaydown, PlayedTrick
from scoring.referee.claims import Verdict, judge_added, pile_of
from scoring.referee.declarations import JudgedDeclaration, judge_declarations
from scoring.referee.findings import Finding, findings_of
from scoring.referee.inquiry import Inquiry
from scoring.table import Counts, Side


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
    target: int
    """The one in force in this hand."""
    as_ruled: "ScoredHand | None" = None
    """After an assigned score, the hand that `last_trick`, `first` and `reached` come from."""

    @cached_property
    def after(self) -> Counts:
        terms = zip(self.before, self.cards, self.declared, self.ruled, strict=True)
        return tuple(map(sum, terms))

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return findings_of(self.inquiry)

    def counted_from(self, before: Counts, target: int) -> "ScoredHand":
        """What the cards prove does not depend on the score, so it is not worked out again."""
        if (before, target) == (self.before, self.target):
            return self
        return _scored(self.inquiry, self.declarations, before, target)


def score_hand(hand: Hand, before: Counts, target: int) -> ScoredHand:
    inquiry = Inquiry(hand)
    return _scored(inquiry, judge_declarations(inquiry), before, target)


def _scored(
    inquiry: Inquiry, declarations: tuple[JudgedDeclaration, ...], before: Counts, target: int
) -> ScoredHand:
    hand, tally = inquiry.hand, _Tally(inquiry, declarations, before, target)
    for step, (entry, what) in enumerate(hand.steps):
        tally.step = step
        match what:
            case PlayedTrick():
                tally.take_trick(what)
            case Declaration():
                tally.declare(entry)
            case Declared(side, points):
                tally.plain[side].append(points)
                tally.credit(side, points)
            case JudgedLaydown(threat=None):
                tally.take_the_rest(hand.table.side_of[what.seat])
            case Totals():
                tally.take_totals(what)
            case Claim() if not (hand.forfeited or hand.assigned):
                tally.claim(entry, what)
            case Ruling(action=Action.FORFEIT_HAND):
                tally.forfeit(what.side)
            case Ruling(action=Action.ASSIGN):
                tally.take_totals(what.as_totals(hand.table.rules.unit))
            case Ruling(action=Action.POINTS):
                tally.ruled[what.side] += what.points * POINT
                tally.note(what.side)
    scored = tally.scored()
    if not hand.assigned or not hand.table.rules.is_a_race:
        return scored
    ruled = _scored(Inquiry(as_ruled(hand, hand.assigned)), declarations, before, target)
    return replace(
        scored,
        reached=ruled.reached,
        as_ruled=ruled,
        first=ruled.first,
        last_trick=ruled.last_trick,
    )


class _Tally:
    """The pencil and paper of `score_hand`."""

    def __init__(
        self,
        inquiry: Inquiry,
        declarations: tuple[JudgedDeclaration, ...],
        before: Counts,
        target: int,
    ) -> None:
        hand = inquiry.hand
        self.hand, self.table, self.rules, self.before = hand, hand.table, hand.table.rules, before
        self.sides = range(len(before))
        self.inquiry, self.declarations = inquiry, declarations
        self.taken, self.thirds, self.cards, self.declared, self.ruled = (
            list(self.table.nothing) for _ in range(5)
        )
        self.target, self.variant = target, self.rules.variant
        self.plain: list[list[int]] = [[] for _ in self.sides]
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
        if self.count(side) >= self.target:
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
        kept = tuple(map(self.rules.kept, self.hand.pooled(self.thirds)))
        self.finish(self.variant.totals_from_tricks(kept, side))

    def take_totals(self, totals: Totals) -> None:
        self.last_trick, self.first = totals.last_trick, totals.first
        if totals.winner is None:
            self.finish(totals.thirds)
        else:
            self.close(tuple(POINT * (side == totals.winner) for side in self.sides))

    def finish(self, totals: Counts) -> None:
        """`totals` is each team's."""
        scorers = [team for team, thirds in zip(self.hand.teams, totals, strict=False) if thirds]
        is_cappotto = len(scorers) == 1 and self.variant.has_tricks
        self.cappotto = scorers[0][0] if is_cappotto else None
        scores = self.variant.scored(totals, self.rules.level_deal == "both")
        # A log is replayed unjudged, so totals may meet a hand whose teams are not known.
        self.close(tuple(scores[min(team, len(scores) - 1)] for team in self.hand.team_of))

    def close(self, cards: Counts) -> None:
        self.cards, self.complete = list(cards), True
        for side in self.sides:
            self.note(side)

    def forget_reaching(self, sides: Iterable[Side]) -> None:
        for side in sides:
            if self.count(side) < self.target:
                self.reached.pop(side, None)

    def team(self, side: Side) -> tuple[Side, ...]:
        return self.hand.teams[self.hand.team_of[side]]

    def credit(self, declarer: Side, points: int) -> None:
        for side in self.team(declarer):
            self.declared[side] += points * POINT
            self.note(side)

    def declare(self, entry: int) -> None:
        judged = next(each for each in self.declarations if each.entry == entry)
        if judged.scores:
            side = self.table.side_of[judged.declaration.seat]
            self.credit(side, judged.declaration.points)

    def claim(self, entry: int, claim: Claim) -> None:
        side_of = self.table.side_of
        side = side_of[claim.seat]
        pile = pile_of(self.taken[side]) if claim.pile is None else claim.pile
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
            target=self.target,
            plain=tuple(self.plain[side]),
            added=judge_added(self.hand, claim),
        )
        self.cards[side] = pile.thirds + self.verdict.sure
        if not self.verdict.upheld and self.rules.wrong_claim == "hand":
            self.forfeit(side)

    def forfeit(self, side: Side) -> None:
        for offender in self.team(side):
            self.offenders.add(offender)
            self.declared[offender] = 0
        self.cappotto = None
        worth = self.variant.hand_worth
        penalty, reward = (worth, 0) if self.rules.lowest_wins else (0, worth)
        self.close(tuple(penalty if each in self.offenders else reward for each in self.sides))
        self.forget_reaching(self.team(side))

    def scored(self) -> ScoredHand:
        if self.variant.has_partners and not self.complete:  # The teams may still change.
            self.cards = self.declared = list(self.table.nothing)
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
            target=self.target,
        )
