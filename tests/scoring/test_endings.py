"""Which final scores play can end on."""

from random import Random

import pytest

from scoring.endings import Oddity, oddity
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.rules import PRESETS, read_rules
from scoring.table import seat_table
from scoring.totals import possible_sums

FOUR_ACES = {"type": "declaration", "seat": 0, "kind": "four", "rank": "A"}


def table_of(rules, sides=2):
    return seat_table(read_rules(rules), sides)


@pytest.mark.parametrize(
    ("rules", "points", "expected"),
    [
        ("classic", (21, 15), None),
        ("classic", (22, 24), None),
        ("classic", (211, 15), Oddity.PAST_TARGET),
        ("classic", (211, 210), Oddity.PAST_TARGET),
        ("classic", (2, 15), Oddity.SHORT_OF_TARGET),
        ("classic", (0, 0), Oddity.SHORT_OF_TARGET),
        ("classic", (21, 21), Oddity.LEVEL),
        ("classic", (21, -3), Oddity.NEGATIVE),
        ("club41", (21, 15), Oddity.SHORT_OF_TARGET),
        ("plain31", (31, 13), None),
        ("plain31", (41, 14), None),
        ("plain31", (42, 13), Oddity.PAST_TARGET),
        ("plain31", (31, 15), Oddity.WRONG_SUM),
        ({"cappotto": "wins"}, (11, 0), None),
        ({"cappotto": "wins"}, (7, 4), Oddity.SHORT_OF_TARGET),
        ({"hands": 4}, (22, 22), None),
        ({"hands": 4}, (25, 22), None),
        ({"hands": 4}, (23, 22), Oddity.WRONG_SUM),
        ({"hands": 4}, (21, 12), Oddity.WRONG_SUM),
        ({"hands": 4}, (211, 15), Oddity.WRONG_SUM),
        ("ciapano", (31, 12, 12), None),
        ("ciapano", (31, 12, 13), Oddity.WRONG_SUM),
        ("ciapano", (21, 12, 11), Oddity.SHORT_OF_TARGET),
        ("ciapano", (42, 12, 12), Oddity.PAST_TARGET),
    ],
)
def test_a_final_score(rules, points, expected):
    assert oddity(table_of(rules, len(points)), points) is expected


@pytest.mark.parametrize(
    ("rules", "points", "expected"),
    [
        ("classic", (7, 15), None),
        ("classic", (11, 11), None),
        ("classic", (0, 0), Oddity.WRONG_SUM),
        ("classic", (211, 15), Oddity.PAST_TARGET),
        ({"hands": 4}, (21, 12), None),
    ],
)
def test_a_final_score_once_time_is_called(rules, points, expected):
    assert oddity(table_of(rules), points, time_called=True) is expected


def random_hand(rng, table):
    sides = len(table.sides)
    total = rng.choice(possible_sums(table))
    cuts = sorted(rng.choice((0, total, rng.randint(0, total))) for _ in range(sides - 1))
    shares = [high - low for low, high in zip([0, *cuts], [*cuts, total], strict=True)]
    return {"type": "hand", "thirds" if table.rules.unit == 1 else "points": shares}


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize(
    "house", [{}, {"hands": 3}, {"cappotto": "wins"}, {"claims": "off", "odd_card": "out"}]
)
def test_no_game_that_is_played_out_is_asked_about(preset, house):
    rng = Random(0)
    for _ in range(40):
        table = table_of({"preset": preset, **house}, rng.randint(2 + (preset == "ciapano"), 5))
        game = Game.start(table)
        while not game.outcome:
            entries = [{"type": "time"}] * (rng.random() < 0.05)
            entries += [FOUR_ACES] * (table.rules.declarations and rng.random() < 0.3)
            for entry in (*entries, random_hand(rng, table)):
                game = game.record(read_entry(entry, table))
        time_called = game.play.sheet.last_hand is not None
        if table.best(game.totals) == game.outcome.winners:
            assert oddity(table, game.totals, time_called=time_called) is None, game.totals
