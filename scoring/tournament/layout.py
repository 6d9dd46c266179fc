"""The shape of a bracket: which match takes its sides from which.

Stored matches name their round and slot, so the shape for a given first round must never change.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from functools import cached_property, lru_cache
from typing import NamedTuple

from scoring.tournament.plan import SEMI_FINALS, WHOLE_KNOCKOUT, Plan, SecondChance


class Wing(StrEnum):
    """A part of the bracket that is drawn as a tree of its own."""

    MAIN = auto()
    OPENING = auto()  # The round that everybody plays before a play-off.
    PLAY_OFF = auto()
    CONSOLATION = auto()
    WINNERS = auto()
    LOSERS = auto()
    FINAL = auto()  # Between the last of the winners' bracket and the last of the losers'.


class Takes(StrEnum):
    WINNER = auto()
    LOSER = auto()
    FIRST_TIME_LOSER = auto()  # The loser, if that was its first match.


class Position(NamedTuple):
    round: int  # As in `Tournament.rounds`.
    slot: int  # From 0, top to bottom.


class Feed(NamedTuple):
    source: Position
    takes: Takes


@dataclass(frozen=True)
class Slot:
    position: Position
    feeds: tuple[Feed, ...] = ()  # Two, except in the first round, which is drawn.
    third_place: bool = False
    if_needed: bool = False  # The final again, if the side that had not lost yet has lost it.


@dataclass(frozen=True)
class Column:
    """One round of one wing. It comes after every column that feeds it."""

    round: int
    wing: Wing
    number: int  # Within its wing, from 1.
    depth: int  # The most matches that anybody can have played once it is over.
    left: int  # 2 in its wing's final, 4 in the semi-finals, and so on.
    slots: tuple[Slot, ...]

    def length_at(self, slot: int) -> int:
        """What `Plan.match_with` is asked. Third place is played as the semi-finals were."""
        if self.wing is Wing.CONSOLATION:
            return WHOLE_KNOCKOUT
        is_for_third = any(one.third_place for one in self.slots[slot : slot + 1])
        return SEMI_FINALS if is_for_third else self.left


@dataclass(frozen=True)
class Layout:
    columns: tuple[Column, ...]

    def column(self, round: int) -> Column:
        return self.columns[round - self.columns[0].round]

    @cached_property
    def slots(self) -> dict[Position, Slot]:
        return {slot.position: slot for column in self.columns for slot in column.slots}

    @cached_property
    def onward(self) -> dict[Position, list[tuple[Takes, Slot]]]:
        """Where each match sends its winner and its loser."""
        found: dict[Position, list[tuple[Takes, Slot]]] = {position: [] for position in self.slots}
        for slot in self.slots.values():
            for feed in slot.feeds:
                found[feed.source].append((feed.takes, slot))
        return found

    def origins(self, position: Position) -> set[int]:
        """The slots of the first round from which this one can be reached."""
        sources = (self.origins(feed.source) for feed in self.slots[position].feeds)
        return set[int]().union(*sources) or {position.slot}


Line = Feed | None  # None: nobody, so whoever is opposite goes straight on.


@lru_cache(maxsize=16)
def lay_out(plan: Plan, first_round: int, contests: tuple[bool, ...]) -> Layout:
    """`contests` says which slots of the first round hold a match, and which a bye."""
    builder = _Builder(first_round, contests)
    if plan.lives > 1:
        builder.two_lives(plan.single_final)
    elif plan.second_chance is SecondChance.PLAY_OFF:
        builder.play_off(plan.third_place)
    else:
        builder.tree(Wing.MAIN, builder.open(Wing.MAIN, 2 * len(contests))[0], plan.third_place)
        if plan.second_chance is SecondChance.CONSOLATION:
            builder.consolation()
    return Layout(tuple(builder.columns))


def usual_lines(seeds: int) -> list[int]:
    """Each seed's line, where in every round the best meets the worst."""
    order = [0]
    while len(order) < seeds:
        order = [seed for better in order for seed in (better, 2 * len(order) - 1 - better)]
    return sorted(range(len(order)), key=order.__getitem__)


def play_off_places(winners: int, losers: int) -> int:
    """Enough to fill the bracket. Where that would let every loser in, half of them get in."""
    to_fill = (1 << winners.bit_length()) - winners
    return to_fill if to_fill < losers else losers // 2


class _Builder:
    def __init__(self, first_round: int, contests: tuple[bool, ...]) -> None:
        self.first_round, self.contests = first_round, contests
        self.columns: list[Column] = []

    def open(self, wing: Wing, left: int) -> tuple[list[Line], list[Line]]:
        """Add the first round, and give its winners and its losers."""
        positions = [Position(self.first_round, slot) for slot in range(len(self.contests))]
        self._add(wing, left, [Slot(position) for position in positions])
        losers = [Feed(one, Takes.LOSER) if self.contests[one.slot] else None for one in positions]
        return [Feed(position, Takes.WINNER) for position in positions], [*losers]

    def meet(self, wing: Wing, left: int, lines: Sequence[Line]) -> tuple[list[Line], list[Line]]:
        """Add a round in which neighbours meet, and give its winners and its losers."""
        slots: list[Slot] = []
        winners: list[Line] = []
        losers: list[Line] = []
        for top, bottom in zip(lines[::2], lines[1::2], strict=True):
            position = Position(self.first_round + len(self.columns), len(slots))
            if top and bottom:
                slots.append(Slot(position, (top, bottom)))
            winners.append(Feed(position, Takes.WINNER) if top and bottom else top or bottom)
            losers.append(Feed(position, Takes.LOSER) if top and bottom else None)
        if slots:
            self._add(wing, left, slots)
        return winners, losers

    def tree(self, wing: Wing, lines: list[Line], third_place: bool = False) -> None:
        while len(lines) > 1:
            lines, _ = self.meet(wing, len(lines), lines)
        final = self.columns[-1]
        semis = [self._column(feed.source) for feed in final.slots[0].feeds]
        if third_place and semis and all(one.wing is wing for one in semis):
            feeds = tuple(Feed(feed.source, Takes.LOSER) for feed in final.slots[0].feeds)
            third = Slot(Position(final.round, 1), feeds, third_place=True)
            self.columns[-1] = replace(final, slots=(*final.slots, third))

    def consolation(self) -> None:
        """Whoever had a bye plays its first match in the second round. Those come last, so they
        are spared the consolation's first round."""
        fed = {feed for column in self.columns for slot in column.slots for feed in slot.feeds}
        late, early = [], []
        for column in self.columns[:-1][:2]:
            for slot in column.slots:
                if Feed(slot.position, Takes.LOSER) in fed:
                    continue
                if not slot.feeds and self.contests[slot.position.slot]:
                    early.append(Feed(slot.position, Takes.LOSER))
                elif not all(self.contests[feed.source.slot] for feed in slot.feeds):
                    late.append(Feed(slot.position, Takes.FIRST_TIME_LOSER))
        if len(late + early) > 1:
            self.tree(Wing.CONSOLATION, _with_byes(late + early))

    def play_off(self, third_place: bool) -> None:
        winners, beaten = self.open(Wing.OPENING, WHOLE_KNOCKOUT if self.contests[1:] else 2)
        losers = [feed for feed in beaten if feed]
        places = play_off_places(len(winners), len(losers))
        pools = [
            losers[place * len(losers) // places : (place + 1) * len(losers) // places]
            for place in range(places)
        ]
        pools = min(_turns(pools), key=lambda turn: _rematches(turn, len(winners)), default=[])
        size = len(usual_lines(max(map(len, pools), default=0)))
        lines = [line for pool in pools for line in _with_byes(pool[::-1], size)]
        while len(lines) > places:
            lines, _ = self.meet(Wing.PLAY_OFF, WHOLE_KNOCKOUT, lines)
        self.tree(Wing.MAIN, _with_byes([*winners, *lines]), third_place)

    def two_lives(self, single_final: bool) -> None:
        left = 4 * len(self.contests)
        winners, losers = self.open(Wing.WINNERS, left)
        crosses = True  # Those who drop meet the other half first, which puts off rematches.
        while len(winners) > 1:
            losers, _ = self.meet(Wing.LOSERS, left, losers)
            left //= 2
            winners, dropped = self.meet(Wing.WINNERS, left, winners)
            met = zip(losers, dropped[::-1] if crosses else dropped, strict=True)
            losers, _ = self.meet(Wing.LOSERS, left, [line for pair in met for line in pair])
            crosses = not crosses
        champion, beaten = self.meet(Wing.FINAL, 2, [*winners, *losers])
        if not single_final and any(beaten):
            self.meet(Wing.FINAL, 2, [*champion, *beaten])
            again = self.columns[-1]
            self.columns[-1] = replace(again, slots=(replace(again.slots[0], if_needed=True),))

    def _add(self, wing: Wing, left: int, slots: list[Slot]) -> None:
        before = [column for column in self.columns if column.wing is wing]
        sources = [self._column(feed.source) for slot in slots for feed in slot.feeds]
        depth = 1 + max((column.depth for column in sources), default=0)
        round = slots[0].position.round
        self.columns.append(Column(round, wing, len(before) + 1, depth, left, tuple(slots)))

    def _column(self, position: Position) -> Column:
        return self.columns[position.round - self.first_round]


def _with_byes(seeds: Sequence[Line], size: int = 0) -> list[Line]:
    """The lines of a bracket whose byes go to the first."""
    lines = usual_lines(size or len(seeds))
    on_line = dict(zip(lines, seeds, strict=False))
    return [on_line.get(line) for line in range(len(lines))]


def _turns(pools: list[list[Feed]]) -> Iterator[list[list[Feed]]]:
    return (pools[turn:] + pools[:turn] for turn in range(len(pools)))


def _rematches(pools: list[list[Feed]], winners: int) -> int:
    """How many play-offs could send a side straight back to the one that beat it."""
    last_seed = (1 << (winners + len(pools) - 1).bit_length()) - 1
    return sum(
        feed.source.slot == last_seed - seed
        for seed, pool in enumerate(pools, start=winners)
        for feed in pool
    )
