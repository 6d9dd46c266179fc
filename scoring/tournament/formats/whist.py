"""Whist schedules: everyone partners everyone once, and plays against everyone twice.

No search that plans a round at a time finds one. Each is a first round whose players, numbered
from 0, then move on one number a round. With no bye, the highest number stays put.
"""

from collections.abc import Sequence

# Four to a table, the first two against the last two. Whoever is left over has the bye.
FIRST_ROUNDS = {
    5: (3, 2, 1, 4, 0),
    8: (4, 1, 2, 7, 3, 5, 6, 0),
    9: (0, 1, 5, 8, 4, 6, 3, 7, 2),
    12: (1, 7, 0, 10, 2, 4, 5, 9, 11, 8, 6, 3),
    13: (10, 4, 5, 6, 11, 1, 0, 8, 3, 12, 7, 9, 2),
    16: (14, 6, 8, 9, 12, 10, 13, 3, 7, 1, 2, 5, 11, 15, 0, 4),
    17: (7, 6, 2, 8, 14, 11, 5, 1, 10, 0, 3, 12, 4, 16, 13, 15, 9),
}


def schedule(first: Sequence[int]) -> list[list[int]]:
    """Every round of the schedule that begins with this seating. Empty if there is none."""
    numbers = FIRST_ROUNDS.get(len(first))
    if numbers is None:
        return []
    player = dict(zip(numbers, first, strict=True))
    rounds = len(first) - 1 + len(first) % 4
    return [
        [player[_moved(number, steps, rounds)] for number in numbers] for steps in range(rounds)
    ]


def _moved(number: int, steps: int, rounds: int) -> int:
    if rounds == 9:  # Nine players have no schedule on a ring, but have one on a 3 by 3 grid.
        return (number // 3 + steps // 3) % 3 * 3 + (number + steps) % 3
    return number if number == rounds else (number + steps) % rounds
