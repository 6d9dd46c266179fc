"""Swiss: entrants meet others on the same score.

In order of weight: no rematch, no second bye, the least gaps in points, and the least gaps
in the standings. The bye counts as an opponent below the last.
"""

from collections.abc import Collection
from random import Random

from scoring.tournament.formats.matching import (
    NOBODY,
    Pair,
    cheapest,
    count_meetings,
    with_foresight,
)
from scoring.tournament.formats.seeding import seeded_order
from scoring.tournament.round import Side
from scoring.tournament.standings import standings
from scoring.tournament.state import Tournament


def pair(
    tournament: Tournament, rng: Random, apart: Collection[Pair] = ()
) -> list[tuple[Side, ...]]:
    """To bring together two of `apart` weighs as much as a second bye."""
    pairs = (
        _later_round(tournament, rng, apart) if tournament.rounds else _first_round(tournament, rng)
    )
    pairs.sort(key=lambda pair: NOBODY in pair)
    return [tuple((entrant,) for entrant in pair if entrant != NOBODY) for pair in pairs]


def _first_round(tournament: Tournament, rng: Random) -> list[Pair]:
    """The top half of the seeds meets the bottom half, and the last has the bye."""
    order = seeded_order(tournament, rng)
    bye = [(order.pop(), NOBODY)] if len(order) % 2 else []
    half = len(order) // 2
    return [*zip(order[:half], order[half:], strict=True), *bye]


def _later_round(tournament: Tournament, rng: Random, apart: Collection[Pair]) -> list[Pair]:
    (table,) = standings(tournament)
    points = {
        row.entrant: row.merit for row in table if tournament.entrants[row.entrant].is_present
    }
    if len(points) % 2:
        points[NOBODY] = min(points.values()) - 1
    field = list(points)
    place = {entrant: index for index, entrant in enumerate(field)}
    met = count_meetings(
        (match.pairing.entrants[0], (*match.pairing.entrants, NOBODY)[1])
        for match in tournament.matches.values()
    )
    # Each weight exceeds all that the lighter ones can add up to in a round.
    score_gap = len(field) ** 3
    second_bye = score_gap * len(field) * ((max(points.values()) - min(points.values())) ** 2 + 1)
    rematch = second_bye * (len(tournament.rounds) + 1)
    unwanted = dict.fromkeys(apart, second_bye)
    unwanted |= {pair: met[pair] * (second_bye if NOBODY in pair else rematch) for pair in met}

    def cost(one: int, other: int) -> int:
        gap, places = points[one] - points[other], place[one] - place[other]
        return unwanted.get((one, other), 0) + score_gap * gap * gap + places * places

    rounds_after = tournament.plan.rounds - tournament.next_round
    pairs = with_foresight(cheapest(field, cost), met, rounds_after, cost, rng)
    return sorted(pairs, key=lambda pair: min(place[entrant] for entrant in pair))
