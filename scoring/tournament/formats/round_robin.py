"""Round robin, in one group or several: everyone meets everyone in the group, once or twice.

The schedule is the circle method. Meetings that a late entry or a change by hand leaves over are
made up in further rounds. Whoever is due to meet an entrant who is away gets a bye instead.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, zip_longest
from math import ceil
from random import Random

from scoring.tournament.formats.matching import NOBODY, Meetings, Pair, cheapest, count_meetings
from scoring.tournament.formats.seeding import seeded_order
from scoring.tournament.plan import Format, Plan
from scoring.tournament.round import Round, Stage
from scoring.tournament.state import Tournament

Groups = tuple[tuple[int, ...], ...]


def group_count(plan: Plan, entrants: int) -> int:
    """Enough groups for none to exceed the chosen size, unless that leaves someone alone."""
    if plan.format is not Format.GROUPS:
        return 1
    return max(1, min(ceil(entrants / plan.group_size), entrants // 2))


def form_groups(tournament: Tournament, rng: Random) -> Groups:
    """The first draw deals the seeds out to and fro. A late entrant joins the smallest group."""
    if tournament.groups:
        return with_latecomers(tournament)
    order = seeded_order(tournament, rng)
    count = group_count(tournament.plan, len(order))
    groups: list[list[int]] = [[] for _ in range(count)]
    for index, entrant in enumerate(order):
        lap, step = divmod(index, count)
        groups[count - 1 - step if lap % 2 else step].append(entrant)
    return tuple(map(tuple, groups))


def with_latecomers(tournament: Tournament) -> Groups:
    groups = [list(group) for group in tournament.groups]
    for entrant in tournament.present:
        if entrant not in tournament.drawn:
            group = min(_still_to_play(tournament, groups) or groups, key=len)
            # The first of an odd group rests in round 1, and the others meet as they did.
            group.insert(len(group) if len(group) % 2 else 0, entrant)
    return tuple(map(tuple, groups))


def _still_to_play(tournament: Tournament, groups: list[list[int]]) -> list[list[int]]:
    """Where groups play apart, one that has had its day takes nobody in."""
    matches = tournament.unfinished if tournament.plan.groups_play_apart else []
    playing = {entrant for match in matches for entrant in match.pairing.entrants}
    return [group for group in groups if playing.intersection(group)]


def meetings_in(rounds: Sequence[Round]) -> Meetings:
    return count_meetings(
        (pairing.entrants[0], pairing.instead_of or pairing.entrants[1])
        for round in rounds
        if round.stage is Stage.MAIN
        for pairing in round.pairings
    )


def is_complete(tournament: Tournament) -> bool:
    met = meetings_in(tournament.rounds)
    return not any(_owed(tournament, group, met) for group in with_latecomers(tournament))


def rounds_left(tournament: Tournament, groups: Groups) -> Iterator[list[Pair]]:
    """The pairs of each round still to be played. One of a pair may be away."""
    met = meetings_in(tournament.rounds)
    schedules = [_schedule(tournament, group, met) for group in groups]
    for round in zip_longest(*schedules, fillvalue=[]):
        yield list(chain(*round))


def _owed(tournament: Tournament, group: Sequence[int], met: Meetings) -> Meetings:
    times = 2 if tournament.plan.double else 1
    present = set(tournament.present)
    return count_meetings(
        pair
        for pair in combinations(group, 2)
        if not present.isdisjoint(pair)
        for _ in range(times - met[pair])
    )


def _schedule(tournament: Tournament, group: Sequence[int], met: Meetings) -> list[list[Pair]]:
    """By the circle, unless making up for its gaps would take longer than leaving it."""
    owed = _owed(tournament, group, met)
    rounds = list(_by_circle(tournament, group, met))
    rounds += _made_up(group, owed - count_meetings(chain(*rounds)))
    fewest = max(*_debts(group, owed).values(), ceil(owed.total() / (len(group) // 2 * 2)))
    return rounds if len(rounds) == fewest else min(rounds, list(_made_up(group, owed)), key=len)


def _by_circle(tournament: Tournament, group: Sequence[int], met: Meetings) -> Iterator[list[Pair]]:
    """The circle's rounds of which no match has been drawn."""
    present, met = set(tournament.present), met.copy()
    for lap in range(2 if tournament.plan.double else 1):
        for scheduled in _circle(group):
            pairs = [pair for pair in scheduled if not present.isdisjoint(pair)]
            if pairs and all(met[pair] <= lap for pair in pairs):
                yield [(other, one) if lap else (one, other) for one, other in pairs]
                met.update(count_meetings(pairs))


def _made_up(group: Sequence[int], owed: Meetings) -> Iterator[list[Pair]]:
    while owed:
        pairs = _most_owed_first(group, owed)
        yield pairs
        owed = owed - count_meetings(pairs)


def _most_owed_first(group: Sequence[int], owed: Meetings) -> list[Pair]:
    debt = _debts(group, owed)
    return cheapest(
        group, lambda one, other: -debt[one] - debt[other] if owed[one, other] else None
    )


def _debts(group: Sequence[int], owed: Meetings) -> dict[int, int]:
    return {one: sum(owed[one, other] for other in group) for one in group}


def _circle(group: Sequence[int]) -> Iterator[list[Pair]]:
    """One entrant stays put and the others move round one place a round."""
    ring = [*group, NOBODY] if len(group) % 2 else list(group)
    for _ in range(len(ring) - 1):
        pairs = [(ring[index], ring[-1 - index]) for index in range(len(ring) // 2)]
        yield [pair for pair in pairs if NOBODY not in pair]
        ring = [ring[0], ring[-1], *ring[1:-1]]
