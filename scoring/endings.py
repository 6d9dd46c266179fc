"""Whether play can end on a final score that somebody has typed.

A wrong claim or a ruling can end a game anywhere, so the answer is a reason to ask, not to refuse.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum, auto

from scoring.cards import POINT
from scoring.rules import HouseRules
from scoring.sheet import RAISE
from scoring.table import Table
from scoring.totals import possible_sums
from scoring.variants import ELEVEN

_HAND = ELEVEN // POINT
_LEAST_IN_A_HAND = 7  # Five sides drop their thirds, and the last trick gives no point.
_MOST_DECLARED = 24  # In one hand: four aces, four twos, four threes and four napoletane.
_NAPOLETANA = 3
_NEVER_DECLARED = (1, 2, 5)  # No threes and fours add up to these.


class Oddity(StrEnum):
    NEGATIVE = auto()
    SHORT_OF_TARGET = auto()
    LEVEL = auto()
    PAST_TARGET = auto()
    WRONG_SUM = auto()


def oddity(table: Table, points: Sequence[int], *, time_called: bool = False) -> Oddity | None:
    """Why play does not end on these whole points with the best of them winning, if it does not."""
    rules = table.rules
    if rules.variant.takes_any_totals:
        is_over = time_called or rules.hands or max(points) >= rules.target
        return None if is_over else Oddity.SHORT_OF_TARGET
    if min(points) < 0:
        return Oddity.NEGATIVE
    if rules.variant.counts_deals:
        return _in_deals(rules, points, time_called)
    found = [_at_one_target(each, points, time_called) for each in _as_raised(table, points)]
    return None if None in found else found[0]


def _as_raised(table: Table, points: Sequence[int]) -> Iterator[Table]:
    """With each target that may have been in force: two sides had reached the one before."""
    yield table
    rules, step = table.rules, RAISE // POINT
    if rules.both_over == "raise":
        for target in range(rules.target, sorted(points)[-2] + 1, step):
            yield replace(table, rules=replace(rules, target=target + step))


def _in_deals(rules: HouseRules, points: Sequence[int], time_called: bool) -> Oddity | None:
    most, least, to_both = max(points), min(points), rules.level_deal == "both"
    if rules.hands:
        too_few = to_both and not time_called and most + least < rules.hands
        too_many = (most if to_both else most + least) > rules.hands
        return Oddity.WRONG_SUM if too_few or too_many else None
    if most > rules.target and not (to_both and most - least <= 1):
        return Oddity.PAST_TARGET
    if time_called:
        return None
    if most < rules.target:
        return Oddity.SHORT_OF_TARGET
    return Oddity.LEVEL if most == least else None


def _at_one_target(table: Table, points: Sequence[int], time_called: bool) -> Oddity | None:
    rules = table.rules
    stops_early = time_called or _may_be_a_cappotto(table, points)
    if rules.hands:
        hands = range(1 if stops_early else rules.hands, rules.hands + 1)
        return None if _adds_up(table, points, hands) else Oddity.WRONG_SUM
    has_reached = max(points) >= rules.target
    if not has_reached and not stops_early:
        return Oddity.SHORT_OF_TARGET
    if len(table.best(points)) > 1 and rules.is_a_race and not stops_early:
        return Oddity.LEVEL
    if _is_far_past_the_target(table, points):
        return Oddity.PAST_TARGET
    if has_reached and rules.allows_claims:  # which stop the count in mid-hand
        return None
    hands = range(1, sum(points) // _LEAST_IN_A_HAND + 2)
    return None if _adds_up(table, points, hands) else Oddity.WRONG_SUM


def _may_be_a_cappotto(table: Table, points: Sequence[int]) -> bool:
    if table.rules.cappotto != "wins":
        return False
    if table.rules.variant.turns_cappotto_over:
        return sorted(points)[1] >= _HAND
    return max(points) >= min(possible_sums(table)) * table.rules.unit // POINT


def _is_far_past_the_target(table: Table, points: Sequence[int]) -> bool:
    """Every side was short of it a hand ago, or two if they got there level and played on."""
    rules = table.rules
    past = [score - rules.target + 1 for score in points if score >= rules.target]
    if not rules.is_a_race:
        return max(past, default=0) > _HAND + _most_declared(rules) + (rules.thirds == "carry")
    # With carried thirds, each side may also complete a point that it had begun.
    most = _HAND + _most_declared(rules) + (len(points) if rules.thirds == "carry" else 0)
    if len(past) < 2:
        return sum(past) > most
    best, second, *_ = sorted(past, reverse=True)
    return sum(past) > 2 * most or best - second > most


def _adds_up(table: Table, points: Sequence[int], hands: range) -> bool:
    total, most = sum(points), _most_declared(table.rules)
    if table.rules.variant.has_partners:  # A point counts once for each player of its team.
        return max(points) <= hands[-1] * (_HAND + most + 1)
    return any(
        0 <= total - cards <= count * most and total - cards not in _NEVER_DECLARED
        for count in hands
        if not table.rules.variant.fixed_sum or max(points) <= count * _HAND
        for cards in _card_points(table, count)
    )


def _card_points(table: Table, hands: int) -> Iterator[int]:
    """What all sides' whole points from the cards can add up to."""
    rules, sides = table.rules, len(table.sides)
    if rules.variant.turns_cappotto_over:  # A cappotto costs every other side the whole hand.
        return (_HAND * (hands + cappotti * (sides - 2)) for cappotti in range(hands + 1))
    sums = possible_sums(table)
    least, most = (hands * each * rules.unit for each in (sums[0], sums[-1]))
    unwritten = sides * (POINT - rules.unit)  # Carried thirds that make no whole point.
    return iter(range(-((unwritten - least) // POINT), most // POINT + 1))


def _most_declared(rules: HouseRules) -> int:
    if not rules.declarations:
        return 0
    return _NAPOLETANA if rules.variant.has_trumps else _MOST_DECLARED
