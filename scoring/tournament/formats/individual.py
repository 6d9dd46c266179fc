"""Individual: partners and opponents change each round, with as few repeats as can be found."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations, product
from math import ceil
from random import Random

from scoring.tournament.formats import whist
from scoring.tournament.formats.matching import (
    Meetings,
    Pair,
    cheapest,
    count_meetings,
    with_foresight,
)
from scoring.tournament.round import Side
from scoring.tournament.state import Tournament

CHANGES_TRIED = 10_000
CHANGES_TRIED_A_TABLE = 400  # For each other table, so that a small field is quick.
SAME_PARTNER = 1000  # Far worse than the same opponent.
WHIST_FROM = 0.6  # Rounds for each player. With fewer, the search does as well or better.

Table = tuple[Side, ...]
Seats = list[int]  # With partners, the first two play against the last two.


def pair(tournament: Tournament, rng: Random) -> list[Table]:
    field = rng.sample(tournament.present, len(tournament.present))
    if tournament.plan.changes_partners:
        return _with_partners(tournament, field, rng)
    if not tournament.plan.needs_fours:
        return each_alone(tournament, field, rng)
    sitting_out, playing = _in_fours(tournament, field)
    return [*each_alone(tournament, playing, rng), *(((one,),) for one in sitting_out)]


def table_count(players: int, size: int) -> int:
    """Tables as near the chosen size as can be, with three to five at each."""
    return min(max(round(players / size), ceil(players / 5)), players // 3)


def partners_in(tournament: Tournament) -> Meetings:
    sides = (side for match in tournament.matches.values() for side in match.sides)
    return count_meetings(pair for side in sides for pair in combinations(side, 2))


def opponents_in(tournament: Tournament) -> Meetings:
    return count_meetings(
        (one, other)
        for match in tournament.matches.values()
        for side, other_side in combinations(match.sides, 2)
        for one, other in product(side, other_side)
    )


def _in_fours(tournament: Tournament, field: list[int]) -> tuple[list[int], list[int]]:
    """Those who sit out, having had the fewest byes, and those who play."""
    byes = Counter(entrant for round in tournament.rounds for entrant in round.byes)
    field = sorted(field, key=lambda entrant: byes[entrant])
    return field[: len(field) % 4], field[len(field) % 4 :]


def _with_partners(tournament: Tournament, field: list[int], rng: Random) -> list[Table]:
    sitting_out, playing = _in_fours(tournament, field)
    partnered, opposed = partners_in(tournament), opponents_in(tournament)

    def partner_cost(one: int, other: int) -> int:
        return SAME_PARTNER * partnered[one, other] ** 2

    def cost(seats: Seats) -> int:
        opponents = sum(opposed[pair] ** 2 for pair in product(seats[:2], seats[2:]))
        return opponents + partner_cost(*seats[:2]) + partner_cost(*seats[2:])

    def seat(pairs: list[Pair]) -> list[Seats]:
        tables = cheapest(range(len(pairs)), lambda a, b: cost([*pairs[a], *pairs[b]]))
        return [[*pairs[one], *pairs[other]] for one, other in tables]

    if scheduled := _scheduled_rounds(tournament):
        best = min(scheduled, key=lambda seating: sum(map(cost, _tables(seating))))
        return _as_sides(_tables(best), best[len(playing) :])
    tables = _improved(seat(cheapest(playing, partner_cost)), cost, rng)
    if not sitting_out:  # Otherwise the next rounds have other players.
        pairs = [pair for a, b, c, d in tables for pair in ((a, b), (c, d))]
        rounds_after = tournament.plan.rounds - tournament.next_round
        tables = seat(with_foresight(pairs, partnered, rounds_after, partner_cost, rng))
    return _as_sides(tables, sitting_out)


def _scheduled_rounds(tournament: Tournament) -> list[Seats]:
    """What is left of a whist schedule, while a long evening has kept to one."""
    played = [
        [entrant for pairing in round.pairings for entrant in pairing.entrants]
        for round in tournament.rounds
    ]
    is_long = tournament.plan.rounds > len(tournament.present) * WHIST_FROM
    if not (is_long and played and set(played[0]) == set(tournament.present)):
        return []
    schedule = whist.schedule(played[0])
    if any(seating not in schedule for seating in played):
        return []
    return [seating for seating in schedule if seating not in played]


def _tables(seating: Seats) -> list[Seats]:
    return [seating[first : first + 4] for first in range(0, len(seating) - 3, 4)]


def _as_sides(tables: list[Seats], sitting_out: list[int]) -> list[Table]:
    contests: list[Table] = [((a, b), (c, d)) for a, b, c, d in tables]
    return contests + [((entrant,),) for entrant in sitting_out]


def each_alone(tournament: Tournament, field: list[int], rng: Random) -> list[Table]:
    count = table_count(
        len(field), 4 if tournament.plan.needs_fours else tournament.plan.table_size
    )
    opposed = opponents_in(tournament)

    def cost(seats: Seats) -> int:
        return sum(opposed[pair] ** 2 for pair in combinations(seats, 2))

    tables = _improved([field[table::count] for table in range(count)], cost, rng)
    return [tuple((player,) for player in seats) for seats in tables]


def _improved(tables: list[Seats], cost: Callable[[Seats], int], rng: Random) -> list[Seats]:
    """Let players change tables at random, and keep each change that adds no repeats."""
    costs = [cost(seats) for seats in tables]
    for _ in range(min(CHANGES_TRIED, CHANGES_TRIED_A_TABLE * len(tables) * (len(tables) - 1))):
        if not any(costs):
            break
        here, there = rng.sample(range(len(tables)), 2)
        one, other = tables[here].copy(), tables[there].copy()
        seat, other_seat = rng.randrange(len(one)), rng.randrange(len(other))
        one[seat], other[other_seat] = other[other_seat], one[seat]
        changed = cost(one), cost(other)
        if sum(changed) <= costs[here] + costs[there]:
            tables[here], tables[there] = one, other
            costs[here], costs[there] = changed
    return tables
