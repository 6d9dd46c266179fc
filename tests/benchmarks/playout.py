"""The solver beside python-chess and plain alpha-beta. Run: python -m tests.benchmarks.playout"""

import random
import resource
import sys
import time
from statistics import median

from scoring.cards import PACK, set_of
from scoring.referee.playout.position import Position, Terms
from scoring.referee.playout.solver import Solver
from tests.benchmarks.referee import chess_games, replay_chess
from tests.scoring.referee.playout.plain import alpha_beta

PAIRS = Terms(((0, 2), (1, 3)))


def deals(tricks, count):
    rng = random.Random(tricks)
    for _ in range(count):
        cards = rng.sample(PACK, 4 * tricks)
        yield Position(PAIRS, tuple(set_of(cards[seat::4]) for seat in range(4)), rng.randrange(4))


def timed(work, *arguments):
    start = time.process_time()
    answer = work(*arguments)
    return time.process_time() - start, answer


def play_out(position):
    """Figures and line, from an empty table."""
    solver = Solver(PAIRS)
    return solver.play_out(position).sure[0], solver.budget.spent


def measure(tricks, count, matches):
    """Chess is timed before each position, so that a busy moment slows both alike."""
    moves, seconds, nodes, chess_times = sum(map(len, matches)), [], [], []
    for position in deals(tricks, count):
        chess_times.append(timed(replay_chess, matches)[0] / moves)
        took, (_, spent) = timed(play_out, position)
        seconds.append(took)
        nodes.append(spent)
    move = median(chess_times)
    print(f"{tricks} tricks, {count} positions; a chess move {move * 1e6:.1f} µs")
    for name, pick in (("median", median), ("slowest", max)):
        figures = f"{pick(seconds) / move:11,.0f} chess moves {pick(nodes):9,.0f} nodes"
        print(f"  {name:8}{pick(seconds):7.3f} s {figures}", flush=True)


def beside_alpha_beta(tricks, count):
    ours = plain = 0
    for position in deals(tricks, count):
        took, (sure, _) = timed(play_out, position)
        plain_took, plain_sure = timed(alpha_beta, position, 0)
        assert sure == plain_sure
        ours, plain = ours + took, plain + plain_took
    print(f"{tricks} tricks, {count} positions: {plain / ours:.0f}× as fast as plain alpha-beta")


def main():
    matches = chess_games(random.Random(1))[:10]
    print("goals: 6 tricks, slowest 40,000; 8, median 20,000; 10, median 300,000; 300 MB")
    for tricks, count in ((6, 200), (8, 100), (10, 30)):
        measure(tricks, count, matches)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    print(f"most memory: {peak / (1e6 if sys.platform == 'darwin' else 1e3):.0f} MB")
    beside_alpha_beta(5, 20)
    beside_alpha_beta(6, 10)


if __name__ == "__main__":
    main()
