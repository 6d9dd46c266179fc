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
        elif not isinstance(entry, Correction) and _played_on_after_time(game, refusal):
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


def _played_on_after_time(game: Game, refusal: Refusal) -> bool:
    """A hand dealt again after time was called was followed by one more."""
    rulings = (line.entry for line in game.lines if isinstance(line.entry, Ruling))
    return (
        refusal.why in (Why.GAME_OVER, Why.NO_SUCH_HAND)
        and game.outcome is not None
        and game.outcome.reason is Reason.TIME
        and any(ruling.action is Action.REDEAL for ruling in rulings)
    )
