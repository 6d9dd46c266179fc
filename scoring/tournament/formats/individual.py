"""Individual: partners and opponents change each round, with as few repeats as can be found."""

from collections import Counter
from itertools import combinations, product
from math import ceil
from random import Random

from scoring.tournament.formats.matching import (
    Meetings,
    Pair,
    cheapest,
    count_meetings,
    with_foresight,
)
from scoring.tournament.round import Side
from scoring.tournament.state import Tournament

EFFORT = 2000  # Players seated in trials, for one draw: a small field gets many trials.
SAME_PARTNER = 1000  # Far worse than the same opponent.

Table = tuple[Side, ...]


def pair(tournament: Tournament, rng: Random) -> list[Table]:
    field = rng.sample(tournament.present, len(tournament.present))
    if tournament.plan.changes_partners:
        return _with_partners(tournament, field, rng)
    return _each_alone(tournament, field, rng)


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


def _with_partners(tournament: Tournament, field: list[int], rng: Random) -> list[Table]:
    byes = Counter(entrant for round in tournament.rounds for entrant in round.byes)
    field.sort(key=lambda entrant: byes[entrant])
    sitting_out, playing = field[: len(field) % 4], field[len(field) % 4 :]
    partnered, opposed = partners_in(tournament), opponents_in(tournament)

    def partner_cost(one: int, other: int) -> int:
        return SAME_PARTNER * partnered[one, other] ** 2

    def opponent_cost(side: Side, other: Side) -> int:
        return sum(opposed[one, opponent] ** 2 for one, opponent in product(side, other))

    def seat(pairs: list[Pair]) -> list[tuple[Pair, Pair]]:
        tables = cheapest(range(len(pairs)), lambda a, b: opponent_cost(pairs[a], pairs[b]))
        return [(pairs[one], pairs[other]) for one, other in tables]

    def cost(pairs: list[Pair]) -> int:
        repeats = sum(partner_cost(*pair) for pair in pairs)
        return repeats + sum(opponent_cost(*table) for table in seat(pairs))

    trials = range(max(1, 4 * EFFORT // len(playing) ** 2))
    best = min(
        (cheapest(rng.sample(playing, len(playing)), partner_cost) for _ in trials), key=cost
    )
    if not sitting_out:  # Otherwise the next rounds have other players.
        rounds_after = tournament.plan.rounds - tournament.next_round
        best = with_foresight(best, partnered, rounds_after, partner_cost, rng)
    return [*seat(best), *(((entrant,),) for entrant in sitting_out)]


def _each_alone(tournament: Tournament, field: list[int], rng: Random) -> list[Table]:
    count = table_count(len(field), tournament.plan.table_size)
    opposed = opponents_in(tournament)

    def trial() -> list[list[int]]:
        order = rng.sample(field, len(field))
        return _improved([order[table::count] for table in range(count)], opposed)

    def cost(tables: list[list[int]]) -> int:
        return sum(_repeats(player, table, opposed) for table in tables for player in table)

    best = min((trial() for _ in range(max(1, EFFORT // len(field) ** 2))), key=cost)
    return [tuple((player,) for player in table) for table in best]


def _repeats(player: int, table: list[int], opposed: Meetings) -> int:
    return sum(opposed[player, other] ** 2 for other in table)


def _improved(tables: list[list[int]], opposed: Meetings) -> list[list[int]]:
    """Let two players change tables for as long as that lessens the repeats."""
    improving = True
    while improving:
        improving = False
        for here, there in combinations(tables, 2):
            for seat, other_seat in product(range(len(here)), range(len(there))):
                one, other = here[seat], there[other_seat]
                before = _repeats(one, here, opposed) + _repeats(other, there, opposed)
                here[seat], there[other_seat] = other, one
                if _repeats(one, there, opposed) + _repeats(other, here, opposed) < before:
                    improving = True
                else:
                    here[seat], there[other_seat] = one, other
    return tables
