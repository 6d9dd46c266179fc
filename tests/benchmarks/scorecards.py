"""100 scorecards in one PDF, beside 10. Goal: at most 1.2 times the cost of each.

It also shows how much a thread that runs Python is held up while they are typeset.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from time import perf_counter, sleep

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from games.exports.scorecard.printed import as_pdf  # noqa: E402
from tests.games.exports.games import NAPOLETANA, card_of, hand  # noqa: E402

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


def longest_pause(rng):
    """The longest that this thread waits, as a share of the time that the PDF takes."""
    cards, pauses, start = [scorecard(rng) for _ in range(MANY)], [], perf_counter()
    with ThreadPoolExecutor(1) as pool:
        printing = pool.submit(as_pdf, cards, "Scorecards")
        while not printing.done():
            before = perf_counter()
            sleep(0.001)
            pauses.append(perf_counter() - before)
    return max(pauses) / (perf_counter() - start)


def main():
    rng = Random(0)
    seconds_each(FEW, rng)  # loads typst and its fonts
    runs = [(seconds_each(FEW, rng), seconds_each(MANY, rng)) for _ in range(RUNS)]
    few, many = map(median, zip(*runs, strict=True))
    print(f"{FEW:3} in one PDF: {1000 * few:.1f} ms each")
    print(f"{MANY:3} in one PDF: {1000 * many:.1f} ms each")
    print(f"ratio {many / few:.2f} (goal: at most {GOAL})")
    print(f"another thread's longest pause: {longest_pause(rng):.1%} of the time for {MANY}")


if __name__ == "__main__":
    main()
