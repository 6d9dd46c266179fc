"""The question about a typed score that play does not end on."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from games.words.cards import dashed
from scoring.endings import Oddity, oddity
from scoring.table import Table


def question(table: Table, points: Sequence[int], *, time_called: bool) -> str | None:
    """None for a score that needs no asking."""
    found = oddity(table, points, time_called=time_called)
    if found is None:
        return None
    causes = {
        Oddity.NEGATIVE: _("Only a penalty leaves a side below zero."),
        Oddity.SHORT_OF_TARGET: _("Nobody has reached %(target)d, and time was not called."),
        Oddity.LEVEL: _("The sides are level, so they would share the game."),
        Oddity.PAST_TARGET: _("That is too far past %(target)d."),
        Oddity.WRONG_SUM: _("The game's hands cannot add up to %(sum)d points."),
    }
    cause = causes[found] % {"target": table.rules.target, "sum": sum(points)}
    score = dashed(points)
    return _("Is %(score)s right? %(cause)s") % {"score": score, "cause": cause}
