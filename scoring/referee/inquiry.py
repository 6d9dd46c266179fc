"""Which of a hand's statements the record disproves, alone or together, and from when."""

from bisect import bisect_left
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from scoring.hand import Hand
from scoring.referee.deduction import possible
from scoring.referee.statements import Facts, Said, Statement, hear


class Contradiction(NamedTuple):
    facts: Facts
    said: tuple[Said, ...]


class Inquiry:
    """Each answer is worked out when first asked for: a score needs only the declarations."""

    def __init__(self, hand: Hand) -> None:
        self.hand = hand
        self.facts, self.said = hear(hand)
        self._disproofs: dict[Said, Facts | None] = {}

    @cached_property
    def honest(self) -> bool:
        """Facts and statements only accumulate, so what fits at the end fitted all along."""
        # A stock breaks that rule: each draw makes room for one more declared card.
        moments = self.facts if self.hand.table.has_stock else self.facts[-1:]
        return all(_fit(facts, self._said_by(facts)) for facts in moments)

    def disproof(self, said: Said) -> Facts | None:
        """The first facts that make this statement impossible by itself."""
        if self.honest:
            return None
        if said not in self._disproofs:
            self._disproofs[said] = self._first_against(said)
        return self._disproofs[said]

    def contradictions(self) -> Iterator[Contradiction]:
        named: set[Said] = set()
        for facts in [] if self.honest else self.facts:
            standing = [said for said in self._unrefuted(facts) if said not in named]
            while not _fit(facts, standing):
                clash = _none_to_spare(facts, standing)
                yield Contradiction(facts, clash)
                named.update(clash)
                standing = [said for said in standing if said not in named]

    @cached_property
    def trusted(self) -> list[Statement]:
        """What may be relied on now. After a contradiction nobody knows whom to believe."""
        if next(self.contradictions(), None):
            return []
        return [said.statement for said in self._unrefuted(self.facts[-1])]

    def _said_by(self, facts: Facts) -> list[Said]:
        return [said for said in self.said if said.step <= facts.step]

    def _unrefuted(self, facts: Facts) -> list[Said]:
        return [
            said
            for said in self._said_by(facts)
            if (disproof := self.disproof(said)) is None or disproof.step > facts.step
        ]

    def _first_against(self, said: Said) -> Facts | None:
        def disproves(facts: Facts) -> bool:
            return not _fit(facts, [said])

        since = [facts for facts in self.facts if facts.step >= said.step]
        if self.hand.table.has_stock:
            return next(filter(disproves, since), None)
        return since[bisect_left(since, True, key=disproves)] if disproves(since[-1]) else None


def _fit(facts: Facts, said: list[Said]) -> bool:
    return possible(facts, [each.statement for each in said])


def _none_to_spare(facts: Facts, suspects: list[Said]) -> tuple[Said, ...]:
    """Of statements that clash, some that still do, and would not with any one of them gone."""
    needed: list[Said] = []

    def clash_up_to(last: int) -> bool:
        return not _fit(facts, needed + suspects[: last + 1])

    while _fit(facts, needed):
        # The shortest run that clashes cannot do without its last statement.
        last = bisect_left(range(len(suspects)), True, key=clash_up_to)
        needed.append(suspects[last])
        suspects = suspects[:last]
    return tuple(reversed(needed))
