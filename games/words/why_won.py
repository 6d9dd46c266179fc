"""Why a game was won, with the rule that decided it wherever the score alone would mislead."""

from django.utils.translation import gettext as _

from games.words.seat_names import SeatNames
from games.words.verdicts import REASONS
from scoring.game import Game
from scoring.sheet import Reason

_BY_THE_COUNT = (Reason.TARGET, Reason.HANDS, Reason.TIME, Reason.RESULT)


def why_won(game: Game, seat_names: SeatNames) -> str | None:
    if game.outcome is None:
        return None
    reason = game.outcome.reason
    if game.table.rules.lowest_wins and reason in _BY_THE_COUNT:
        return " ".join([str(REASONS[reason]), _("The lowest score wins.")])
    if reason is Reason.TARGET and is_surprising(game):
        return _past_the_target(game, seat_names, game.outcome.winners[0])
    return str(REASONS[reason])


def is_surprising(game: Game) -> bool:
    """Whether a side lost with as much as a winner has, or more."""
    winners, counts = game.outcome.winners if game.outcome else (), game.total_thirds
    losers = [side for side in range(len(counts)) if side not in winners]
    return any(counts[loser] >= counts[winner] for loser in losers for winner in winners)


def _past_the_target(game: Game, seat_names: SeatNames, winner: int) -> str:
    rules = game.table.rules
    if game.hands[-1].before[winner] >= game.hands[-1].target:
        sentence = _("Only the sides that were level at %(target)s or more played on for the win.")
    elif rules.both_over == "last_trick":
        sentence = _("More than one side reached %(target)s. The last trick decides: %(side)s.")
    else:
        sentence = _("More than one side reached %(target)s. First to get there: %(side)s.")
    return sentence % {"target": rules.target, "side": seat_names.side(winner)}
