"""The count at an earlier moment of a hand, as a claim made then would be judged now."""

from dataclasses import replace

from scoring.count import ScoredHand, score_hand
from scoring.entries import Action, Ruling
from scoring.table import Counts


def counts_after(scored: ScoredHand, step: int) -> Counts:
    """A declaration refuted later never scored, and one that a ruling restored always did."""
    steps = scored.hand.steps
    void = {judged.entry for judged in scored.declarations if not judged.scores}
    so_far = [each for each in steps[: step + 1] if each.entry not in void]
    dismissals = [
        each
        for each in steps[step + 1 :]
        if isinstance(each.what, Ruling) and each.what.action is Action.DISMISS
    ]
    return score_hand(replace(scored.hand, steps=(*so_far, *dismissals)), scored.before).after
