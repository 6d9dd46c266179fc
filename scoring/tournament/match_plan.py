"""What a match consists of: games, or sets of them, and how it changes late in a knockout."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from scoring.rules import HouseRules

WINNING_POINTS_A_HAND = 7


@dataclass(frozen=True)
class Leg:
    """One game of a match. Without rules it has no scorecard: only its winner is entered."""

    rules: HouseRules | None

    @property
    def legs(self) -> tuple["Leg", ...]:
        """A game is the smallest match."""
        return (self,)

    def shortest_win(self, first: int) -> tuple[int, ...]:
        return (first,)

    @property
    def is_side_game(self) -> bool:
        """Briscola or any other game, whose points are not those of Tressette."""
        return self.rules is None or self.rules.variant.name in ("briscola", "other")

    @property
    def each_alone(self) -> bool:
        """Three or more play, and each has a score."""
        return self.rules is not None and self.rules.variant.plays_alone

    @property
    def lowest_wins(self) -> bool:
        return self.rules is not None and self.rules.lowest_wins

    @property
    def target(self) -> int:
        """The target, or a usual winning score where a fixed number of hands is played."""
        if self.rules is None:
            return 0
        if self.rules.hands and self.rules.variant.counts_deals:
            return self.rules.hands // 2 + 1
        if self.rules.hands:
            return WINNING_POINTS_A_HAND * self.rules.hands
        return self.rules.target


@dataclass(frozen=True)
class MatchPlan:
    """The best of, or all of, several parts. A part is a game, or a match of its own: a set.

    Legs are numbered through the whole tree, played or not, so a number always means one game."""

    parts: tuple["Leg | MatchPlan", ...]
    best_of: bool = False  # Stop as soon as one side cannot be caught.
    decider: Leg | None = None  # Played while a knockout match is level; by default the last leg.

    @cached_property
    def legs(self) -> tuple[Leg, ...]:
        return tuple(leg for part in self.parts for leg in part.legs)

    def numbered(self, first: int = 1) -> Iterator[tuple[int, "Leg | MatchPlan"]]:
        """Each part, with the number of its first leg."""
        for part in self.parts:
            yield first, part
            first += len(part.legs)

    def leg(self, number: int) -> Leg:
        if number <= len(self.legs):
            return self.legs[number - 1]
        return self.decider or self.legs[-1]

    @property
    def parts_to_win(self) -> int:
        return len(self.parts) // 2 + 1 if self.best_of else len(self.parts)

    def shortest_win(self, first: int = 1) -> tuple[int, ...]:
        """The numbers of the legs that are played if one side wins them all."""
        needed = list(self.numbered(first))[: self.parts_to_win]
        return tuple(leg for number, part in needed for leg in part.shortest_win(number))

    def counts_points(self, leg: int) -> bool:
        """Whether the leg's points reach the standings: a side game's do not, beside Tressette."""
        return not self.leg(leg).is_side_game or all(one.is_side_game for one in self.legs)

    @property
    def each_alone(self) -> bool:
        return any(leg.each_alone for leg in self.legs)

    def is_always_played(self, leg: int) -> bool:
        return leg in self.shortest_win()

    @property
    def has_sets(self) -> bool:
        return any(isinstance(part, MatchPlan) for part in self.parts)

    @property
    def first_set(self) -> "MatchPlan":
        """The match itself, where it has no sets."""
        return next((part for part in self.parts if isinstance(part, MatchPlan)), self)

    @property
    def lowest_wins(self) -> bool:
        return any(leg.lowest_wins for leg in self.legs)


@dataclass(frozen=True)
class Length:
    """How a match changes, from a round of the knockout on."""

    left: int  # 2 for the final, 4 from the semi-finals, and so on.
    best_of: int | None = None  # Games, or sets where a match has different games.
    target: int | None = None

    def applied_to(self, match: MatchPlan) -> MatchPlan:
        if self.target:
            has_tressette = not all(leg.is_side_game for leg in match.legs)
            match = self._to_target(match, has_tressette)
        if not self.best_of:
            return match
        part = match.parts[0]
        if len(set(match.parts)) > 1 and self.best_of > 1:
            part = replace(match, decider=None)
        return MatchPlan((part,) * self.best_of, self.best_of > 1, match.decider)

    def _to_target(self, match: MatchPlan, has_tressette: bool) -> MatchPlan:
        def game(leg: Leg) -> Leg:
            if leg.rules is None or (leg.is_side_game and has_tressette):
                return leg
            return Leg(replace(leg.rules, target=self.target or leg.target, hands=None))

        parts = tuple(
            game(part) if isinstance(part, Leg) else self._to_target(part, has_tressette)
            for part in match.parts
        )
        return replace(match, parts=parts)
