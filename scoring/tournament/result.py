"""The result of one leg, and the score that is booked for it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from uuid import UUID

from scoring.game import Game
from scoring.sheet import Reason
from scoring.tournament.match_plan import Leg
from scoring.tournament.plan import Walkover


class How(StrEnum):
    PLAYED = auto()
    CLAIM = auto()
    WRONG_CLAIM = auto()
    CAPPOTTO = auto()
    AWARD = auto()
    PAPER = auto()
    WINNER_ONLY = auto()
    FORFEIT = auto()
    NO_SHOW = auto()
    BYE = auto()


CUT_SHORT = (How.WRONG_CLAIM, How.CAPPOTTO, How.AWARD)
HOW_FOR = {
    Reason.CLAIM: How.CLAIM,
    Reason.WRONG_CLAIM: How.WRONG_CLAIM,
    Reason.CAPPOTTO: How.CAPPOTTO,
    Reason.RULING: How.AWARD,
    Reason.RESULT: How.PAPER,
}


@dataclass(frozen=True)
class LegResult:
    winners: tuple[int, ...]  # Sides. Several share the leg; none means that nobody came.
    how: How
    points: tuple[int, ...] = ()  # As booked; empty for a leg that has only a winner.
    counts: tuple[int, ...] = ()  # As they stood at the table.


@dataclass(frozen=True)
class Booking:
    """What the tournament knows of a leg that has begun."""

    game: UUID | None
    result: LegResult | None = None
    disputed: bool = False  # A finding is open, so a result does not count yet.


NOT_BEGUN = Booking(None)  # Booking this takes back whatever a leg had.


def booking_of(game_id: UUID, game: Game) -> Booking:
    disputed = any(finding.open for finding in game.findings)
    if game.outcome is None:
        return Booking(game_id, None, disputed)
    how = HOW_FOR.get(game.outcome.reason, How.PLAYED)
    result = played(Leg(game.table.rules), game.outcome.winners, game.totals, how)
    return Booking(game_id, result, disputed)


def played(leg: Leg, winners: Collection[int], counts: Sequence[int], how: How) -> LegResult:
    """A game's result. Its counts are booked as they stand, with two exceptions: the winner of a
    game cut short gets at least the target, and a loser is booked at least a point behind."""
    points = list(counts)
    losers = [side for side in range(len(points)) if side not in winners]
    if leg.lowest_wins:
        behind = max(points[side] for side in winners) + 1
        for side in losers:
            points[side] = max(points[side], behind)
    else:
        for side in winners if how in CUT_SHORT else ():
            points[side] = max(points[side], leg.target)
        behind = min(points[side] for side in winners) - 1
        for side in losers:
            points[side] = min(points[side], behind)
    return LegResult(tuple(sorted(winners)), how, tuple(points), tuple(counts))


def unplayed(
    leg: Leg, winners: Collection[int], sides: int, how: How, score: Walkover | None = None
) -> LegResult:
    """A bye or a forfeit is booked at the club's score, or as the target to half the target."""
    if leg.rules is None:
        return LegResult(tuple(winners), how)
    better, worse = leg.target, leg.target // 2
    if leg.lowest_wins:
        better, worse = worse, better
    if score:
        better, worse = score.winner, score.loser
    if not winners and not leg.lowest_wins:
        worse = 0
    points = tuple(better if side in winners else worse for side in range(sides))
    return LegResult(tuple(winners), how, points)
