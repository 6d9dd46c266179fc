"""Keeping clubmates apart. In any format, entrants exchange their places in the first draw.

Whoever sits that one out is kept from its clubmates by a later draw, where that is a free one.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import chain, combinations, islice, product
from random import Random

from scoring.tournament.formats import round_robin
from scoring.tournament.formats.matching import Pair
from scoring.tournament.layout import Position, lay_out
from scoring.tournament.round import Round, Stage
from scoring.tournament.state import Tournament

Clubs = Mapping[int, frozenset[str]]  # By entrant. A pair's players may be of two.

# How bad it is for clubmates to hold two places. Each outweighs whatever the next adds up to.
MEET_FIRST, MAY_MEET_FIRST, SAME_GROUP = 10**6, 10**3, 1


def exchanges(tournament: Tournament, round: Round, clubs: Clubs, rng: Random) -> dict[int, int]:
    """For each entrant's place in the draw, who takes it. Seeds move last, and least far."""
    draw = _Draw(tournament, round, clubs)

    def strength(place: int) -> float:
        seed = tournament.entrants[draw.holder[place]].seed
        return 1 / seed if seed and tournament.plan.seeded else 0

    places = rng.sample(list(draw.holder), len(draw.holder))
    improved = True
    while improved:
        improved = False
        for place in sorted(places, key=strength):
            if not draw.crowding(place, place):
                continue
            if better := [other for other in places if draw.gain(place, other) > 0]:
                own = strength(place)
                draw.exchange(place, min(better, key=lambda other: abs(strength(other) - own)))
                improved = True
    return draw.holder


def yet_to_play(tournament: Tournament, clubs: Clubs) -> set[Pair]:
    """The clubmates, both ways round, of whom one has had no match."""
    return {
        pair
        for one in tournament.present
        if not any(match.pairing.is_contest for match in tournament.matches_of(one))
        for other in tournament.present
        if other != one and clubs[one] & clubs[other]
        for pair in ((one, other), (other, one))
    }


def meeting(round: Round, clubs: Clubs) -> list[tuple[int, ...]]:
    """The entrants of each match that has clubmates in it."""
    return [
        pairing.entrants
        for pairing in round.contests
        if any(clubs[one] & clubs[other] for one, other in combinations(pairing.entrants, 2))
    ]


class _Draw:
    """A place is known by the entrant who was first drawn into it."""

    def __init__(self, tournament: Tournament, round: Round, clubs: Clubs) -> None:
        self.holder = {entrant: entrant for entrant in tournament.present}
        self._clubs = clubs
        self._links: dict[int, Counter[int]] = defaultdict(Counter)
        for one, other, weight in _links(tournament, round):
            self._links[one][other] += weight
            self._links[other][one] += weight
        self._near: dict[int, Counter[str]] = defaultdict(Counter)
        for place in self.holder:
            self._count(place, 1)

    def crowding(self, place: int, moved_from: int) -> int:
        """How near to its clubmates the holder of another place would be here."""
        return sum(self._near[place][club] for club in self._clubs_at(moved_from))

    def gain(self, one: int, other: int) -> int:
        before = self.crowding(one, one) + self.crowding(other, other)
        after = self.crowding(one, other) + self.crowding(other, one)
        # If the two places are linked, `after` has each holder meeting itself.
        unshared = self._clubs_at(one) ^ self._clubs_at(other)
        return before - after + self._links[one][other] * len(unshared)

    def exchange(self, one: int, other: int) -> None:
        for place in (one, other):
            self._count(place, -1)
        self.holder[one], self.holder[other] = self.holder[other], self.holder[one]
        for place in (one, other):
            self._count(place, 1)

    def _clubs_at(self, place: int) -> frozenset[str]:
        return self._clubs.get(self.holder[place], frozenset())

    def _count(self, place: int, times: int) -> None:
        for (other, weight), club in product(self._links[place].items(), self._clubs_at(place)):
            self._near[other][club] += times * weight


def _links(tournament: Tournament, round: Round) -> Iterator[tuple[int, int, int]]:
    """Two places that clubmates should not hold, and how bad it is if they do."""
    for pairing in round.contests:
        yield from ((*pair, MEET_FIRST) for pair in combinations(pairing.entrants, 2))
    if round.stage is Stage.KNOCKOUT and tournament.plan.has_bracket:
        yield from _after_a_bye(tournament, round)
    if resting := set(round.resting):
        second = chain(*islice(round_robin.rounds_left(tournament, round.groups), 1, 2))
        yield from ((*pair, MEET_FIRST) for pair in second if resting.intersection(pair))
    for group in round.groups if len(round.groups) > 1 else ():
        yield from ((*pair, SAME_GROUP) for pair in combinations(group, 2))


def _after_a_bye(tournament: Tournament, round: Round) -> Iterator[tuple[int, int, int]]:
    """Whoever has a bye begins against one of those who can reach its next match."""
    layout = lay_out(tournament.plan, round.number, round.shape)
    for slot, bye in enumerate(round.pairings):
        onward = [] if bye.is_contest else layout.onward[Position(round.number, slot)]
        for _, first in onward:
            others = (round.pairings[at] for at in layout.origins(first.position) - {slot})
            rivals = [entrant for pairing in others for entrant in pairing.entrants]
            weight = MEET_FIRST if len(rivals) == 1 else MAY_MEET_FIRST
            yield from ((*pair, weight) for pair in product(bye.entrants, rivals))
