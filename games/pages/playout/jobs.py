"""A search as JSON, so that another process can do it. Nothing here needs Django.

Run as a program, it reads a job and its budget, and writes a line for each piece of news.
"""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress

from scoring.cards import CARDS, Card
from scoring.entries import Partners, Trick, Trump
from scoring.fields import Json
from scoring.hand import Hand
from scoring.referee.playout.budget import Budget, OverBudget
from scoring.referee.playout.position import Position, Terms
from scoring.referee.playout.review import review, terms_of
from scoring.referee.playout.solver import Solver
from scoring.rules import read_rules
from scoring.table import seat_table


def to_play_out(*positions: Position) -> Json:
    """Positions of one hand. Each gets a result, with `sure` and `line`."""
    terms = positions[0].terms
    return {
        "terms": [terms.sides, terms.trump, terms.last_thirds],
        "positions": [[each.hands, each.leader, codes(each.trick)] for each in positions],
    }


def to_review(hand: Hand) -> Json:
    """Each trick gets a result, the last first."""
    return {
        "rules": hand.table.rules.as_json(),
        "seats": hand.table.seats,
        "sides": [list(seats) for seats in hand.table.sides],
        "trump": hand.trump,
        "partners": hand.partners,
        "tricks": [[trick.leader, codes(trick.cards)] for trick in hand.tricks],
    }


def results(job: Json, budget: Budget) -> Iterator[Json]:
    return _reviewed(job, budget) if "tricks" in job else _played_out(job, budget)


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def cards_of(given: Iterable[str]) -> tuple[Card, ...]:
    return tuple(CARDS[code] for code in given)


def _played_out(job: Json, budget: Budget) -> Iterator[Json]:
    sides, trump, last_thirds = job["terms"]
    solver = Solver(Terms(tuple(map(tuple, sides)), trump, last_thirds), budget)
    for hands, leader, trick in job["positions"]:
        position = Position(solver.terms, tuple(hands), leader, cards_of(trick))
        yield {"sure": solver.sure(position), "line": codes(solver.line_for_all(position))}


def _reviewed(job: Json, budget: Budget) -> Iterator[Json]:
    hand = Hand.dealt_by(seat_table(read_rules(job["rules"]), job["seats"], job["sides"]), 0)
    if job["trump"]:
        hand = hand.after(0, Trump(job["trump"]))
    if job["partners"]:
        hand = hand.after(0, Partners(tuple(job["partners"])))
    for leader, cards in job["tricks"]:
        hand = hand.after_trick(0, Trick(cards_of(cards), leader))
    for trick in review(hand, Solver(terms_of(hand), budget)):
        slips = [[each.seat, each.better.code, each.thirds] for each in trick.slips]
        yield {"trick": trick.number, "before": trick.before, "after": trick.after, "slips": slips}


def _tell(**news: object) -> bool:
    """If the server has gone, this raises, which ends the search."""
    sys.stdout.write(json.dumps(news) + "\n")
    sys.stdout.flush()
    return True


def _main() -> None:
    if sys.platform not in ("win32", "emscripten"):
        os.nice(10)
    asked = json.load(sys.stdin)
    budget = Budget(asked["nodes"], lambda spent: _tell(spent=spent))
    with suppress(OverBudget):
        for result in results(asked["job"], budget):
            _tell(result=result)
        _tell(finished=True)


if __name__ == "__main__":
    _main()
