"""An assigned score ends a game as totals do. What it replaces tells nothing of who was first."""

from dataclasses import replace

from scoring.cards import set_of
from scoring.entries import Action, Declaration, Declared, Ruling
from scoring.hand import Assigned, Hand, PlayedTrick, Step


def as_ruled(hand: Hand, assigned: Assigned) -> Hand:
    """The hand as a table would have entered it, had it been played as the ruling says."""
    totals = assigned.ruling.as_totals(hand.table.rules.unit)
    tricks: list[PlayedTrick] = []
    if assigned.tricks:
        totals = replace(totals, last_trick=hand.table.side_of[assigned.tricks[-1].winner])
        before = assigned.tricks[0].number - 1
        if before <= hand.tricks_played:
            tricks = [*hand.tricks[:before], *assigned.tricks]
    played = set_of(card for trick in tricks for card in trick.cards)
    steps = []
    for entry, what in hand.steps[: assigned.step]:
        if isinstance(what, PlayedTrick) and tricks:
            steps.append(Step(entry, tricks.pop(0)))
        elif isinstance(what, Declaration | Declared) or (
            isinstance(what, Ruling) and what.action is Action.POINTS
        ):
            steps.append(Step(entry, what))
    steps += [*(Step(assigned.entry, trick) for trick in tricks), Step(assigned.entry, totals)]
    return replace(hand, steps=(*steps, *hand.steps[assigned.step + 1 :]), played=played)
