"""Is there any way to deal the unseen cards that makes these statements true?

It is a bipartite matching of cards to slots. A seat has one slot for each card that it holds
unseen, and a slot takes any card that the seat has not denied. "At least k of these" narrows
k of that seat's slots to those cards. That is exact because one seat's demands never overlap
in part: each is about one honour rank, or about the low cards of one suit. Cards left without
a slot are the stock or the odd card.
"""

from collections.abc import Iterable

from scoring.cards import ALL, CardSet
from scoring.referee.statements import Facts, Statement


def possible(facts: Facts, statements: Iterable[Statement]) -> bool:
    owned, denied, demands = list(facts.owned), [0] * len(facts.owned), []
    for statement in statements:
        denied[statement.seat] |= statement.none_of
        if statement.at_least == statement.some_of.bit_count():
            owned[statement.seat] |= statement.some_of
        else:
            demands.append(statement)

    unseen = ALL
    for cards, refused in zip(owned, denied, strict=True):
        if cards & refused or cards & ~unseen:
            return False
        unseen &= ~cards

    narrowed: list[dict[CardSet, int]] = [{} for _ in owned]
    for demand in demands:
        lacking = demand.at_least - (demand.some_of & owned[demand.seat]).bit_count()
        needs, cards = narrowed[demand.seat], demand.some_of & unseen
        needs[cards] = max(needs.get(cards, 0), lacking)

    slots: list[tuple[CardSet, int]] = []
    for cards, refused, needs in zip(owned, denied, narrowed, strict=True):
        free = facts.held - (cards & ~facts.played).bit_count() - sum(needs.values())
        if free < 0:
            return False
        slots += [(wanted & ~refused, count) for wanted, count in (*needs.items(), (unseen, free))]
    return _fill(slots, unseen)


def _fill(slots: list[tuple[CardSet, int]], spare: CardSet) -> bool:
    """Whether each group of like slots (the cards it takes, how many) can be filled at once."""
    given = [0] * len(slots)

    def find_card(group: int, asked: set[int]) -> bool:
        """Take a spare card, or one from a group that can find itself another."""
        nonlocal spare
        takes = slots[group][0]
        if choice := takes & spare:
            card = choice & -choice
            spare ^= card
            given[group] |= card
            return True
        asked.add(group)
        for other in range(len(slots)):
            choice = takes & given[other]
            if choice and other not in asked and find_card(other, asked):
                card = choice & -choice
                given[other] ^= card
                given[group] |= card
                return True
        return False

    for group, (takes, count) in enumerate(slots):
        # Most groups find enough among the spare cards, and no search is needed.
        left = takes & spare
        for _ in range(min(count, left.bit_count())):
            left &= left - 1  # takes its lowest card out
        given[group] = takes & spare & ~left
        spare ^= given[group]
        for _ in range(count - given[group].bit_count()):
            if not find_card(group, set()):
                return False
    return True
