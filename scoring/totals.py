"""Which totals a hand can end with."""

from scoring.cards import ALL, PACK, POINT, thirds_in
from scoring.entries import Totals
from scoring.hand import Hand
from scoring.refusal import Refusal, Why
from scoring.table import Counts, Table


def possible_sums(table: Table) -> list[int]:
    """What a hand's totals can add up to, as they are entered. Empty if they are not checked."""
    rules = table.rules
    if rules.variant.takes_any_totals:
        return []
    if rules.variant.fixed_sum:
        return [rules.variant.fixed_sum // POINT]
    most_dropped = table.totals_in_a_hand * (rules.unit - 1)
    sums = {
        (stake - dropped) // rules.unit
        for stake in _stakes(table)
        for dropped in range(most_dropped + 1)
        if (stake - dropped) % rules.unit == 0
    }
    return sorted(sums)


def check_totals(hand: Hand, taken: Counts, totals: Totals) -> None:
    """`taken` is what each side has taken in the tricks entered so far."""
    table, rules, given = hand.table, hand.table.rules, totals.thirds
    if totals.winner is not None or rules.variant.takes_any_totals:
        return
    check_partners_known(hand)
    recorded = hand.pooled(taken)
    if (total := sum(given) // rules.unit) not in possible_sums(table):
        raise Refusal(Why.WRONG_SUM, total=total, sums=possible_sums(table))
    for team, thirds in enumerate(recorded):
        if given[team] < rules.kept(thirds):
            raise Refusal(
                Why.BELOW_TRICKS, side=hand.teams[team][0], least=rules.kept(thirds) // rules.unit
            )
    takers = range(len(given)) if totals.last_trick is None else [hand.team_of[totals.last_trick]]
    bonus = rules.last_trick * POINT
    takers = [side for side in takers if given[side] >= rules.kept(recorded[side]) + bonus]
    if not takers and totals.last_trick is not None:
        raise Refusal(Why.NO_POINT_FOR_LAST_TRICK, side=totals.last_trick)
    # Odd thirds already taken cannot also make up another side's points.
    needed = sum(map(max, given, recorded))
    if not takers or (not rules.variant.fixed_sum and needed > max(_stakes(table))):
        raise Refusal(Why.TOTALS_DO_NOT_FIT)


def check_partners_known(hand: Hand) -> None:
    if hand.table.rules.variant.has_partners and hand.partners is None:
        raise Refusal(Why.PARTNERS_NEEDED)


def _stakes(table: Table) -> set[int]:
    """The thirds that a hand gives out. An odd card that is out may be any card."""
    whole = thirds_in(ALL) + table.rules.last_trick * POINT
    return {whole - card.thirds for card in PACK} if table.odd_card_is_out else {whole}
