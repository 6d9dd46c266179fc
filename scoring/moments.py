"""An earlier moment of a hand: the count, and the cards still held."""

from dataclasses import replace

from scoring.count import ScoredHand, score_hand
from scoring.entries import Action, Redeal, Ruling, Totals
from scoring.hand import Hand, Happening, JudgedLaydown
from scoring.table import Counts


def counts_after(scored: ScoredHand, step: int) -> Counts:
    """A declaration refuted later never scored, and one that a ruling restored always did."""
    steps = scored.hand.steps
    if _is_redeal(steps[step].what):
        return tuple(map(sum, zip(scored.before, scored.ruled, strict=True)))
    void = {judged.entry for judged in scored.declarations if not judged.scores}
    so_far = [each for each in steps[: step + 1] if each.entry not in void]
    dismissals = [
        each
        for each in steps[step + 1 :]
        if isinstance(each.what, Ruling) and each.what.action is Action.DISMISS
    ]
    hand = replace(scored.hand, steps=(*so_far, *dismissals))
    return score_hand(hand, scored.before, scored.target).after


def in_play_after(hand: Hand, step: int) -> Hand | None:
    """The hand up to that step, or None once its cards are thrown in. A claim leaves them held."""
    steps = hand.steps[: step + 1]
    return None if any(_throws_in(what) for _, what in steps) else replace(hand, steps=steps)


def _throws_in(what: Happening) -> bool:
    laid_down = isinstance(what, JudgedLaydown) and what.valid
    return laid_down or isinstance(what, Totals) or _is_redeal(what)


def _is_redeal(what: Happening) -> bool:
    return isinstance(what, Redeal) or (isinstance(what, Ruling) and what.action is Action.REDEAL)
