"""The course of a match through its tree: which legs count, the score, and the leg that is due."""

from collections.abc import Mapping
from typing import NamedTuple

from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.result import LegResult


class Course(NamedTuple):
    decided: Mapping[int, LegResult]  # The legs that count, by number.
    score: tuple[int, ...]  # The parts that each side has won or shared.
    open_leg: int | None = None

    @property
    def leaders(self) -> tuple[int, ...]:
        most = max(self.score, default=0)
        return tuple(side for side, won in enumerate(self.score) if won and won == most)

    @property
    def lead(self) -> int:
        first, second, *_ = sorted(self.score, reverse=True)
        return first - second

    def then(self, part: "Course") -> "Course":
        """With one more part, which scores once it is over."""
        winners = () if part.open_leg else part.leaders
        score = tuple(won + (side in winners) for side, won in enumerate(self.score))
        return Course({**self.decided, **part.decided}, score, part.open_leg)


def follow(
    plan: Leg | MatchPlan, results: Mapping[int, LegResult], sides: int, first: int, last: int
) -> Course:
    """Follow a match whose legs are numbered from `first`. No leg after `last` is played."""
    course = Course({}, (0,) * sides)
    if isinstance(plan, Leg):
        if first not in results:
            return course._replace(open_leg=first)
        result = results[first]
        return Course({first: result}, tuple(int(side in result.winners) for side in range(sides)))
    parts = [(number, part) for number, part in plan.numbered(first) if number <= last]
    for done, (number, part) in enumerate(parts, start=1):
        course = course.then(follow(part, results, sides, number, last))
        if course.open_leg or (plan.best_of and course.lead > len(parts) - done):
            break
    return course
