"""Who rests, who plays with whom, and the tally of a sitting."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from scoring import sitting
from scoring.refusal import Refusal
from scoring.rules import read_rules
from scoring.sitting import Partnering, SeatedGame
from scoring.table import seat_table

CLASSIC = read_rules(None)
FOUR = SeatedGame(seat_table(CLASSIC, 4), (0, 1, 2, 3))


def evening(partners, games, waiting=(), first=FOUR):
    """`games` are the presets of those after the first."""
    company, played, lot = sitting.company_of(first, waiting), [first], Random(7)
    for rules in map(read_rules, games):
        played.append(
            sitting.next_game(company, played, rules=rules, dealer=0, partners=partners, lot=lot)
        )
    return played


def pairs(games):
    return Counter(tuple(sorted(side)) for game in games for side in game.sides)


def won(games, *winners):
    return [replace(game, winners=sides) for game, sides in zip(games, winners, strict=True)]


@pytest.mark.parametrize(("waiting", "games"), [((), 3), ((4,), 5)])
def test_in_rotation_everybody_partners_everybody_once_and_then_again(waiting, games):
    played = evening(Partnering.ROTATING, ["classic"] * (2 * games - 1), waiting)
    every_pair = Counter(combinations(range(4 + len(waiting)), 2))
    assert pairs(played[:games]) == pairs(played[games:]) == every_pair


def test_changing_partners_moves_only_two_players():
    for before, after in pairwise(evening(Partnering.ROTATING, ["classic"] * 6)):
        assert sum(old != new for old, new in zip(before.players, after.players, strict=True)) == 2


@pytest.mark.parametrize("partners", Partnering)
@pytest.mark.parametrize(
    ("waiting", "rests"),
    [((4,), [{4}, {0}, {2}, {1}, {3}, {4}]), ((4, 5), [{4, 5}, {0, 2}, {1, 3}] * 2)],
)
def test_each_rests_in_turn(partners, waiting, rests):
    played = evening(partners, ["classic"] * 5, waiting)
    assert [{0, 1, 2, 3, *waiting} - set(game.players) for game in played] == rests


def test_three_fixed_pairs_stay_together():
    played = evening(Partnering.FIXED, ["classic"] * 5, (4, 5))
    assert pairs(played) == {(0, 2): 4, (1, 3): 4, (4, 5): 4}


def test_a_draw_gives_every_pairing_and_keeps_the_first_dealer():
    drawn = [sitting.first_game(FOUR, Partnering.DRAWN, Random(seed)) for seed in range(30)]
    assert len({game.teams for game in drawn}) == 3
    assert {game.players[game.table.dealer] for game in drawn} == {3}


def test_pairs_come_back_after_a_game_that_is_played_alone():
    played = evening(Partnering.FIXED, ["ciapano", "briscola"])
    assert [len(game.sides) for game in played] == [2, 4, 2]


def test_a_game_that_cannot_seat_the_company_is_refused():
    with pytest.raises(Refusal):
        evening(Partnering.FIXED, ["marafone"], first=SeatedGame(seat_table(CLASSIC, 3), (0, 1, 2)))


@pytest.mark.parametrize(
    ("results", "wins", "winners", "counted"),
    [
        ([(0,), (1,), ()], (1, 1), (), 3),
        ([(0,), (1,), (1,)], (1, 2), (1, 3), 3),
        ([(0,), (0,), (1,)], (2, 0), (0, 2), 2),
        ([(0,), (0, 1), (1,)], (1, 1), (), 3),
    ],
    ids=["level", "decided by the third", "decided before the third", "a drawn game"],
)
def test_a_best_of_three(results, wins, winners, counted):
    tally = sitting.tally(FOUR.players, won([FOUR] * 3, *results), 3)
    assert tally == (dict(enumerate(wins * 2)), winners, counted)


def test_with_changing_partners_a_leader_who_can_be_caught_plays_the_third_game():
    two = won(evening(Partnering.ROTATING, ["classic"]), (0,), (0,))
    tally = sitting.tally(FOUR.players, two, 3)
    assert (sorted(tally.wins.values()), tally.winners) == ([0, 1, 1, 2], ())
