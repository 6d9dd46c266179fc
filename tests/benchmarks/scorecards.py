"""100 scorecards in one PDF, beside 10. Goal: at most 1.2 times the cost of each.

It also shows how much memory the server is left holding afterwards.
"""

from random import Random
from statistics import median
from time import perf_counter

import psutil

from games.files.scorecard.printed import as_pdf
from tests.games.files.games import NAPOLETANA, card_of, hand

FEW, MANY, RUNS, GOAL = 10, 100, 5, 1.2


def scorecard(rng):
    """No two have the same names, or typst would reuse the layout of one for the next."""
    players = [f"Player {rng.getrandbits(24):x}" for _ in range(4)]
    points = [rng.randint(4, 7) for _ in range(5)]
    entries = [NAPOLETANA, *(hand(ours, 11 - ours) for ours in points)]
    return card_of(*entries, players=players, rules="club41")


def seconds_each(count, rng):
    start = perf_counter()
    as_pdf([scorecard(rng) for _ in range(count)], "Scorecards")
    return (perf_counter() - start) / count


def main():
    rng = Random(0)
    seconds_each(FEW, rng)  # loads what is imported late
    before = psutil.Process().memory_info().rss
    runs = [(seconds_each(FEW, rng), seconds_each(MANY, rng)) for _ in range(RUNS)]
    few, many = map(median, zip(*runs, strict=True))
    print(f"{FEW:3} in one PDF: {1000 * few:.1f} ms each")
    print(f"{MANY:3} in one PDF: {1000 * many:.1f} ms each")
    print(f"ratio {many / few:.2f} (goal: at most {GOAL})")
    print(f"memory after, beside before: {psutil.Process().memory_info().rss / before:.2f}")


if __name__ == "__main__":
    main()
