"""A Swiss draw for 256 entrants, beside the matching call inside it: the best of seven each."""

from time import perf_counter
from unittest.mock import patch

import rustworkx

from scoring.tournament.plan import Format
from tests.scoring.tournament.club import Club

ENTRANTS, ROUNDS, GOAL = 256, 8, 10


def timed_draw(club):
    """Seconds for the whole draft (standings, costs, tables), and for the matching alone."""
    matching, inside = rustworkx.max_weight_matching, []

    def timed_matching(*args, **options):
        start = perf_counter()
        matched = matching(*args, **options)
        inside.append(perf_counter() - start)
        return matched

    with patch.object(rustworkx, "max_weight_matching", timed_matching):
        start = perf_counter()
        club.draft(again=True)
        return perf_counter() - start, sum(inside)


def main():
    club = Club(Format.SWISS, ENTRANTS, rounds=ROUNDS)
    ratios = []
    print("round  draw ms  matching ms  ratio")
    for round in range(2, ROUNDS + 1):  # The first round is drawn by lot.
        club.draw()
        club.play(club.rng.choice)
        whole, inside = map(min, zip(*(timed_draw(club) for _ in range(7)), strict=True))
        ratios.append(whole / inside)
        print(f"{round:5}  {1000 * whole:7.0f}  {1000 * inside:11.0f}  {ratios[-1]:5.1f}")
    print(f"worst ratio {max(ratios):.1f} (goal: at most {GOAL})")


if __name__ == "__main__":
    main()
