"""Pairing off an even number of entrants at the least total cost."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from random import Random

Pair = tuple[int, int]
Meetings = Counter[Pair]  # Holds each pair both ways round.

NOBODY = 0  # Makes an odd field even. Entrants' ids start at 1.
SCHEDULES_TRIED = 40


def count_meetings(pairs: Iterable[Pair]) -> Meetings:
    return Counter(pair for one, other in pairs for pair in ((one, other), (other, one)))


def cheapest(field: Sequence[int], cost: Callable[[int, int], int | None]) -> list[Pair]:
    """As many pairs as can be made, at the least cost. A cost of None forbids a pair."""
    import rustworkx  # Late: it has no wheel for every platform, and a friendly game needs none.

    edges = [
        (one, other, price)
        for one, other in combinations(range(len(field)), 2)
        if (price := cost(field[one], field[other])) is not None
    ]
    ceiling = max((price for _, _, price in edges), default=0) + 1
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(field)
    graph.add_edges_from(edges)
    matched = rustworkx.max_weight_matching(
        graph, max_cardinality=True, weight_fn=lambda price: ceiling - price
    )
    return [(field[one], field[other]) for one, other in sorted(map(sorted, matched))]


def with_foresight(
    pairs: list[Pair],
    met: Meetings,
    rounds_after: int,
    cost: Callable[[int, int], int],
    rng: Random,
) -> list[Pair]:
    """These pairs, unless they would force a repeat in a later round that other pairs avoid.

    Six entrants can have five rounds without a rematch, but three careless rounds leave two
    triangles, which cannot be paired."""
    field = [entrant for pair in pairs for entrant in pair]
    here = set(field)
    known = Counter(one for one, other in met if one in here and other in here)
    unmet = len(field) - 1 - max(known.values(), default=0)
    rounds_after = min(rounds_after, unmet - 1)
    # While everyone has half the field left to meet, a pairing exists (Dirac's theorem).
    if rounds_after < 1 or unmet - rounds_after >= len(field) // 2:
        return pairs
    if _schedule(field, met + count_meetings(pairs), rounds_after, rng):
        return pairs
    rounds = _schedule(field, met, rounds_after + 1, rng)
    return min(rounds, key=lambda round: sum(cost(*pair) for pair in round), default=pairs)


def _schedule(field: list[int], met: Meetings, length: int, rng: Random) -> list[list[Pair]]:
    """So many rounds without a repeat, found by trial; none if the trials find none."""
    for _ in range(SCHEDULES_TRIED):
        rounds: list[list[Pair]] = []
        seen = met.copy()
        while len(pairs := _any_new_pairs(field, seen, rng)) == len(field) // 2:
            rounds.append(pairs)
            seen.update(count_meetings(pairs))
            if len(rounds) == length:
                return rounds
    return []


def _any_new_pairs(field: list[int], met: Meetings, rng: Random) -> list[Pair]:
    return cheapest(rng.sample(field, len(field)), lambda *pair: None if met[pair] else 0)
