"""The order in which a first draw takes the entrants, and their places in a bracket."""

from collections.abc import Mapping, Sequence
from random import Random

from scoring.tournament.formats.matching import NOBODY, cheapest
from scoring.tournament.layout import usual_lines
from scoring.tournament.plan import MOST_ENTRANTS
from scoring.tournament.state import Tournament

LAST_ROUND = MOST_ENTRANTS.bit_length()
SOONER = 100  # How much worse it is for group-mates to meet a round sooner.


def seeded_order(tournament: Tournament, rng: Random) -> list[int]:
    """Those present: the seeds first, if the plan has seeds, and the rest at random."""
    order = rng.sample(tournament.present, len(tournament.present))
    if tournament.plan.seeded:
        order.sort(key=lambda entrant: tournament.entrants[entrant].seed or MOST_ENTRANTS + 1)
    return order


def bracket_order(seeds: Sequence[int], group_of: Mapping[int, int]) -> list[int]:
    """The lines of a bracket, top to bottom, with NOBODY opposite each bye.

    The best seeds get the byes and meet last. To keep group-mates apart, only equals exchange
    lines: those with the same place in their groups, who both have a bye or both have none."""
    lines = usual_lines(len(seeds))
    usual = dict(zip(seeds, lines, strict=False))
    groups: dict[int | None, list[int]] = {}
    equals: dict[tuple[int, bool], list[int]] = {}
    for index, seed in enumerate(seeds):
        group = groups.setdefault(group_of.get(seed), [])
        group.append(seed)
        equals.setdefault((len(group), index < len(lines) - len(seeds)), []).append(seed)
    mates = {seed: group for group in groups.values() for seed in group}
    seated: dict[int, int] = {}
    # Those with the least choice go first, and a second pass lets them make room for the rest.
    for peers in sorted(equals.values(), key=len) * 2:
        seated |= _apart({peer: usual[peer] for peer in peers}, seated, mates)
    entrant_on = {line: entrant for entrant, line in seated.items()}
    return [entrant_on.get(line, NOBODY) for line in range(len(lines))]


def best_against_worst(seeds: Sequence[int], group_of: Mapping[int, int]) -> list[int]:
    """The lines of a round with one bye at most, the best seed's. Group-mates are kept apart."""
    field = [*seeds, *[NOBODY] * (len(seeds) % 2)]
    half = len(field) // 2

    def cost(better: int, worse: int) -> int | None:
        if not better < half <= worse or (field[worse] == NOBODY and better):
            return None
        are_mates = group_of.get(field[better], -1) == group_of.get(field[worse])
        return are_mates * len(field) ** 3 + (len(field) - 1 - better - worse) ** 2

    return [field[seed] for pair in cheapest(range(len(field)), cost) for seed in pair]


def _apart(
    usual: dict[int, int], seated: Mapping[int, int], mates: Mapping[int, list[int]]
) -> dict[int, int]:
    """Share out these entrants' lines so that they meet their group-mates as late as they can,
    and otherwise stay near their seeds."""
    if len(usual) == 1:
        return usual
    peers, lines, count = list(usual), list(usual.values()), len(usual)

    def cost(peer: int, choice: int) -> int | None:
        if not peer < count <= choice:  # Entrants are numbered first, and then the lines.
            return None
        crowding = _crowding(peers[peer], lines[choice - count], seated, mates[peers[peer]])
        return crowding * count**3 + (peer + count - choice) ** 2

    chosen = cheapest(range(2 * count), cost)
    return {peers[peer]: lines[choice - count] for peer, choice in chosen}


def _crowding(entrant: int, line: int, seated: Mapping[int, int], group: list[int]) -> int:
    """How soon an entrant on this line would meet its group. The best two count double."""
    total = 0
    for mate in group:
        if mate != entrant and mate in seated:
            round = (line ^ seated[mate]).bit_length()
            total += SOONER ** (LAST_ROUND - round) * (1 + ({entrant, mate} == set(group[:2])))
    return total
