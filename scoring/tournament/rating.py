"""Ratings of people, from matches in which their partners change."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from scoring.tournament.lineup import players_in
from scoring.tournament.state import Tournament

FIRST_RATING = 1000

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
    for sides, winners in played:
        teams = [
            [_MODEL.rating(*(after.get(one) or before.get(one) or Skill())) for one in side]
            for side in sides
        ]
        ranks = [float(side not in winners) for side in range(len(sides))]
        for side, team in zip(sides, _MODEL.rate(teams, ranks=ranks), strict=True):
            after |= {one: Skill(new.mu, new.sigma) for one, new in zip(side, team, strict=True)}
    return after
