"""Ratings of people, from matches in which their partners change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

from scoring.tournament.lineup import players_in
from scoring.tournament.state import Tournament

FIRST_RATING = 1000
METHOD = 2
"""Raise it when the same matches would give other ratings, so that stored ones are made anew."""

_MODEL = PlackettLuce()


class Contest(NamedTuple):
    """A match that was played out."""

    sides: Sequence[Sequence[int]]  # People.
    winners: Sequence[int]  # Sides. Several have drawn it.


class Skill(NamedTuple):
    """How strong someone seems, and how unsure that is. The defaults are a newcomer's."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        return round(FIRST_RATING * self.mu / _MODEL.mu)


def contests(tournament: Tournament) -> Iterator[Contest]:
    """Earliest first, each with the people who ended it. Byes and forfeits show no skill."""
    for round in tournament.rounds:
        for match in tournament.matches_in(round):
            if match.is_finished and not match.is_walkover:
                last = match.legs_reached[-1]
                sides = [
                    [person for one in side for person in players_in(tournament, match, last, one)]
                    for side in match.sides
                ]
                yield Contest(sides, match.winners)


def rate(before: Mapping[int, Skill], played: Iterable[Contest]) -> dict[int, Skill]:
    """The skill, after these matches, of everyone who played in them."""
    after: dict[int, Skill] = {}
    for contest in played:
        people = (one for side in contest.sides for one in side)
        after |= _after(
            contest, {one: after.get(one) or before.get(one, Skill()) for one in people}
        )
    return after


def _after(contest: Contest, skills: Mapping[int, Skill]) -> dict[int, Skill]:
    """The mean of each person's duels. Rated as one field, a table's losers would have drawn with
    each other, and the weakest of them would gain by losing."""
    sides, winners = contest
    duels = list(combinations(range(len(sides)), 2))
    decided = [(one, other) for one, other in duels if (one in winners) != (other in winners)]
    results: defaultdict[int, list[Skill]] = defaultdict(list)
    for duel in decided or duels:
        teams = [[_MODEL.rating(*skills[one]) for one in sides[side]] for side in duel]
        ranks = [float(side not in winners) for side in duel]
        for side, team in zip(duel, _MODEL.rate(teams, ranks=ranks), strict=True):
            for one, new in zip(sides[side], team, strict=True):
                results[one].append(Skill(new.mu, new.sigma))
    return {one: Skill(*map(fmean, zip(*each, strict=True))) for one, each in results.items()}
