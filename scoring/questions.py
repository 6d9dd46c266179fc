"""What the table must still be asked, because the answer can change who wins.

The game is scored without the answer meanwhile. It comes as a correction of the entry in question.
"""

from typing import Literal, NamedTuple

from scoring.cards import ALL, POINT, set_of
from scoring.count import ScoredHand
from scoring.entries import Claim, Pile, Ruling, Totals
from scoring.play import Play
from scoring.referee.claims import pile_of
from scoring.rules import HouseRules
from scoring.sheet import Reason, contenders, told
from scoring.table import Side

Tiebreak = Literal["first", "last_trick"]
_TIEBREAKS: dict[str, Tiebreak] = {"first": "first", "last_trick": "last_trick"}


class Question(NamedTuple):
    kind: Tiebreak | Literal["pile", "other_piles"]
    """The field that the entry lacks."""
    number: int
    entry: Totals | Ruling | Claim
    sides: tuple[Side, ...]
    """Those to choose from, or whose piles to count."""


def open_question(play: Play) -> Question | None:
    if play.paper or play.award:
        return None
    hands = play.sheet.hands[: play.counted]
    if hands and (question := _about_a_claim(play, hands[-1])):
        return question
    # Once sides have passed the target level, only being ahead counts.
    decisive = next((scored for scored in hands if scored.complete and contenders(scored)), None)
    if decisive is None or (decisive is hands[-1] and _is_won_outright(play)):
        return None
    return _about_totals(decisive)


def tiebreak(rules: HouseRules) -> Tiebreak | None:
    """What is asked when a hand's totals take several sides to the target."""
    return _TIEBREAKS.get(rules.both_over) if rules.is_a_race else None


def _is_won_outright(play: Play) -> bool:
    return play.outcome is not None and play.outcome.reason is Reason.CAPPOTTO


def _about_totals(scored: ScoredHand) -> Question | None:
    rules = scored.hand.table.rules
    kind, sides = tiebreak(rules), contenders(scored)
    if kind is None or len(sides) < 2 or told(scored) is not None:
        return None
    assigned, scored = scored.hand.assigned, scored.as_ruled or scored
    for step, (number, what) in enumerate(scored.hand.steps):
        if not isinstance(what, Totals) or what.cannot_say:
            continue
        entry = assigned.ruling if assigned else what
        if kind == "first" and scored.reached[sides[0]] == step:
            return Question(kind, number, entry, tuple(sides))
        if kind == "last_trick":
            least = [rules.kept(thirds) + rules.last_trick * POINT for thirds in scored.thirds]
            takers = tuple(side for side in sides if what.thirds[side] >= least[side])
            return Question(kind, number, entry, takers) if takers else None
    return None


def _about_a_claim(play: Play, scored: ScoredHand) -> Question | None:
    verdict = scored.verdict
    if verdict is None or verdict.upheld:
        return None
    claim = next(what for _, what in scored.hand.steps if isinstance(what, Claim))
    if claim.cannot_say:
        return None
    if claim.pile is None:
        # With no trick, the count alone proved it, until a declaration fell or a ruling came.
        uncounted = not scored.hand.played
        return Question("pile", verdict.entry, claim, (verdict.side,)) if uncounted else None
    if play.outcome is None or play.outcome.reason is not Reason.WRONG_CLAIM:
        return None
    sides = _piles_that_can_decide(scored, verdict.side, claim)
    return Question("other_piles", verdict.entry, claim, sides) if sides else None


def _piles_that_can_decide(scored: ScoredHand, claimant: Side, claim: Claim) -> tuple[Side, ...]:
    """The uncounted ones of the sides that could still be the best, if there are several."""
    kept = scored.hand.table.rules.kept
    counted = {claimant: claim.pile, **dict(claim.other_piles)}
    others = [side for side in range(len(scored.after)) if side != claimant]
    loose = uncounted_cards(scored, claim).thirds
    best = max(kept(scored.after[side]) for side in others)
    rivals = [
        side
        for side in others
        if kept(scored.after[side] + (0 if side in counted else loose)) >= best
    ]
    if len(rivals) < 2 or not loose:
        return ()
    return tuple(side for side in rivals if side not in counted)


def uncounted_cards(scored: ScoredHand, claim: Claim) -> Pile:
    """The scoring cards that are in no recorded trick and no counted pile."""
    aces, others = pile_of(ALL & ~scored.hand.played & ~set_of(claim.cards))
    own = [(scored.hand.table.side_of[claim.seat], claim.pile)] if claim.pile else []
    for side, pile in (*own, *claim.other_piles):
        recorded = pile_of(scored.taken[side])
        aces -= pile.aces - recorded.aces
        others -= pile.others - recorded.others
    return Pile(aces, others)
