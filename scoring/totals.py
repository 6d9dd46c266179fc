"""Which totals a hand can end with."""

from scoring.cards import ALL, PACK, POINT, thirds_in
from scoring.entries import Totals
from scoring.refusal import Refusal, Why
from scoring.table import Counts, Table


def possible_sums(table: Table) -> list[int]:
    """What the sides' totals can add up to, in the unit that they are entered in."""
    rules = table.rules
    if rules.variant.fixed_sum:
        return [rules.variant.fixed_sum // POINT]
    most_dropped = len(table.sides) * (rules.unit - 1)
    sums = {
        (stake - dropped) // rules.unit
        for stake in _stakes(table)
        for dropped in range(most_dropped + 1)
        if (stake - dropped) % rules.unit == 0
    }
    return sorted(sums)


def check_totals(table: Table, recorded: Counts, totals: Totals) -> None:
    """`recorded` is what each side has taken in the tricks entered so far."""
    rules, given = table.rules, totals.thirds
    if (total := sum(given) // rules.unit) not in possible_sums(table):
        raise Refusal(Why.WRONG_SUM, total=total, sums=possible_sums(table))
    for side, thirds in enumerate(recorded):
        if given[side] < rules.kept(thirds):
            raise Refusal(Why.BELOW_TRICKS, side=side, least=rules.kept(thirds) // rules.unit)
    takers = range(len(given)) if totals.last_trick is None else [totals.last_trick]
    bonus = rules.last_trick * POINT
    takers = [side for side in takers if given[side] >= rules.kept(recorded[side]) + bonus]
    if not takers and totals.last_trick is not None:
        raise Refusal(Why.NO_POINT_FOR_LAST_TRICK, side=totals.last_trick)
    # Odd thirds already taken cannot also make up another side's points.
    needed = sum(map(max, given, recorded))
    if not takers or (not rules.variant.fixed_sum and needed > max(_stakes(table))):
        raise Refusal(Why.TOTALS_DO_NOT_FIT)


def _stakes(table: Table) -> set[int]:
    """The thirds that a hand gives out. An odd card that is out may be any card."""
    whole = thirds_in(ALL) + table.rules.last_trick * POINT
    return {whole - card.thirds for card in PACK} if table.odd_card_is_out else {whole}
