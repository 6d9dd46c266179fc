"""Entries that an earlier release accepted and a mended rule refuses. Its records hold them."""

from dataclasses import replace

from scoring.checks import check
from scoring.corrections import line_for
from scoring.entries import Action, Change, Claim, Correction, Entry, Pile, Ruling
from scoring.game import Game
from scoring.refusal import Refusal, Why
from scoring.sheet import Reason


def record_as_before(game: Game, entry: Entry) -> Game:
    """`game.record`, for a record exported from a log. It is still scored by today's rules."""
    try:
        return game.record(entry)
    except Refusal as refusal:
        if isinstance(entry, Correction) and refusal.why is Why.LEAVES_CLAIM_UNCOUNTED:
            record_as_before(game, _with_an_empty_pile(game, entry, refusal.facts["entry"]))
        elif not isinstance(entry, Correction) and _played_on(game, refusal):
            check(game.play, line_for(game.play, game.version + 1, entry))
        else:
            raise
    return game.replay([entry])


def _with_an_empty_pile(game: Game, correction: Correction, number: object) -> Correction:
    """A claim that lost its evidence was judged as if its pile were empty."""
    changes = (
        Change(line.number, replace(line.entry, pile=Pile(0, 0)))
        for line in game.lines
        if line.number == number and isinstance(line.entry, Claim)
    )
    return replace(correction, changes=(*correction.changes, *changes))


def _played_on(game: Game, refusal: Refusal) -> bool:
    """After an assigned score, or a hand that was dealt again once time had been called."""
    if game.outcome is None or refusal.why not in (Why.GAME_OVER, Why.NO_SUCH_HAND):
        return False
    rulings = (line.entry for line in game.lines if isinstance(line.entry, Ruling))
    if game.outcome.reason is Reason.TIME:
        return any(ruling.action is Action.REDEAL for ruling in rulings)
    return any(scored.hand.assigned for scored in game.hands)
