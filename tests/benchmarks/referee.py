"""The referee beside python-chess. Run: python -m tests.benchmarks.referee"""

import random
import time

import chess

from scoring.cards import HONOUR_RANKS, PACK
from scoring.game import Game
from scoring.parsing import read_entry
from tests.scoring.dealing import Deal
from tests.scoring.notation import laydown, play, then, three

ROUNDS = 15


def best_of(*works):
    """Each work's shortest time. They take turns, so that a busy moment slows them alike."""
    best = [float("inf")] * len(works)
    for _ in range(ROUNDS):
        for index, work in enumerate(works):
            start = time.process_time()
            work()
            best[index] = min(best[index], time.process_time() - start)
    return best


def chess_games(rng):
    games = []
    for _ in range(40):
        board = chess.Board()
        while not board.is_game_over() and board.ply() < 100:
            board.push(rng.choice(list(board.legal_moves)))
        games.append(board.move_stack)
    return games


def replay_chess(games):
    for moves in games:
        board = chess.Board()
        for move in moves:
            assert board.is_legal(move)
            board.push(move)


def honest_game(rng, hands):
    start = play(hands=hands)
    sent = [entry for number in range(hands) for entry in Deal(rng, leader=number % 4).entries()]
    return start, [read_entry(entry, start.table) for entry in sent]


def replay_honest(games):
    for start, entries in games:
        game = start.replay(entries)
        assert game.outcome
        assert not game.findings


def hostile_hand(rng):
    """Five players declare fifteen threes with no suit named, and every card has a signal."""
    deal, start = (
        Deal(rng, seats=5, cheating=rng.choice([0, 0.2, 0.5, 1]), signalling=1),
        play(seats=5),
    )
    sent = [three(seat, rank) for seat in range(5) for rank in HONOUR_RANKS]
    sent += [deal.trick() for _ in range(rng.randint(1, 8))]
    if deal.held[0]:
        sent.append(laydown(deal.leader, " ".join(card.code for card in deal.held[deal.leader])))
    then(start, *sent)
    return start, [read_entry(entry, start.table) for entry in sent]


def slowest_entry(hands):
    def judge(start: Game, entries):
        began = time.process_time()
        assert start.replay(entries[:-1]).record(entries[-1]).findings is not None
        return time.process_time() - began

    return max(
        min(judge(start, entries[:length]) for _ in range(3))
        for start, entries in hands
        for length in range(15, len(entries) + 1)
    )


def main():
    rng = random.Random(1)
    matches = chess_games(rng)
    short, long = [honest_game(rng, 10) for _ in range(10)], [honest_game(rng, 100)]
    chess_time, short_time, long_time = best_of(
        lambda: replay_chess(matches), lambda: replay_honest(short), lambda: replay_honest(long)
    )
    move, card = chess_time / sum(map(len, matches)), short_time / (100 * len(PACK))
    growth = long_time / short_time
    slowest = slowest_entry([hostile_hand(rng) for _ in range(100)])
    print(f"a chess move {move * 1e6:.1f} µs, a card {card * 1e6:.1f} µs")
    print(f"cards a second / chess moves a second:  {move / card:7.2f}  (goal: at least 1.5)")
    print(f"slowest hostile entry / one chess move: {slowest / move:7.0f}  (goal: at most 2500)")
    print(f"a hand of 100 / a hand of 10:           {growth:7.2f}  (goal: at most 1.2)")


if __name__ == "__main__":
    main()
