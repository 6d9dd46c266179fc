"""A few words beside a booked score that is not the one the table saw."""

from django.utils.translation import gettext as _

from games.words import terms
from scoring.cards import POINT
from scoring.rules import HouseRules
from scoring.tournament.match import Match
from scoring.tournament.result import How, LegResult


def table_score_remark(match: Match) -> str:
    """As in "First to 21 (22–21)". A match of several legs shows legs won, which need none."""
    if len(match.results) != 1 or len(match.plan.legs) != 1:
        return ""
    (result,), rules = match.results, match.plan.leg(1).rules
    if rules is None or result.counts in ((), result.points):
        return ""
    return f"{_how(result, rules)} ({'–'.join(map(str, result.counts))})"


def _how(result: LegResult, rules: HouseRules) -> str:
    counts = list(result.counts)
    won_with = counts.pop(result.winners[0])
    # Where thirds are kept, one of them may be what parts two level counts.
    is_by_rule = max(counts) > won_with or rules.unit == POINT
    if result.how is How.PLAYED and is_by_rule and rules.is_a_race:
        if rules.both_over == "first":
            return _("First to %(target)d") % {"target": rules.target}
        if rules.both_over == "last_trick":
            return _("Won on the last trick")
    return str(terms.HOW[result.how])
