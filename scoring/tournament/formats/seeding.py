"""The order in which a first draw takes the entrants, and their places in a bracket."""

from collections.abc import Mapping, Sequence
from random import Random

from scoring.tournament.formats.matching import NOBODY
from scoring.tournament.plan import MOST_ENTRANTS
from scoring.tournament.state import Tournament


def seeded_order(tournament: Tournament, rng: Random) -> list[int]:
    """Those present: the seeds first, if the plan has seeds, and the rest at random."""
    order = rng.sample(tournament.present, len(tournament.present))
    if tournament.plan.seeded:
        order.sort(key=lambda entrant: tournament.entrants[entrant].seed or MOST_ENTRANTS + 1)
    return order


def bracket_order(seeds: Sequence[int], group_of: Mapping[int, int]) -> list[int]:
    """The lines of a bracket, top to bottom, with NOBODY opposite each bye.

    The best seeds get the byes and meet last, as far as keeping group-mates apart allows."""
    lines = 1 << (len(seeds) - 1).bit_length()
    return _arrange([*seeds, *[NOBODY] * (lines - len(seeds))], group_of)


def _arrange(seeds: list[int], group_of: Mapping[int, int]) -> list[int]:
    if len(seeds) <= 2:
        return seeds
    in_top = _halve(seeds, group_of)
    top = [seed for index, seed in enumerate(seeds) if in_top[index]]
    bottom = [seed for index, seed in enumerate(seeds) if not in_top[index]]
    return _arrange(top, group_of) + _arrange(bottom, group_of)


def _halve(seeds: list[int], group_of: Mapping[int, int]) -> dict[int, bool]:
    """Part seeds 1 and 2, 3 and 4, and so on; and likewise each group's 1st and 2nd, 3rd and 4th.

    Nobody has more than one rival of each kind, so rivals form chains and even rings, and those
    can always be dealt alternately into two halves."""
    rivals = {index: [index ^ 1] for index in range(len(seeds))}
    unpaired: dict[int, int] = {}
    for index, seed in enumerate(seeds):
        if seed not in group_of:
            continue
        mate = unpaired.pop(group_of[seed], None)
        if mate is None:
            unpaired[group_of[seed]] = index
        else:
            rivals[index].append(mate)
            rivals[mate].append(index)

    in_top: dict[int, bool] = {}
    for first in range(len(seeds)):
        waiting = [(first, first % 4 in (0, 3))]  # Left free, 1 goes with 4 and 2 with 3.
        while waiting:
            index, top = waiting.pop()
            if index not in in_top:
                in_top[index] = top
                waiting += [(rival, not top) for rival in rivals[index]]
    return in_top
