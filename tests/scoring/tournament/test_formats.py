"""Each format's promises."""

from collections import Counter
from datetime import date
from itertools import combinations

import pytest

from scoring.tournament import advice, charts, draws, entrants, progress, tables
from scoring.tournament.entrants import Leaving
from scoring.tournament.formats.individual import opponents_in, partners_in
from scoring.tournament.formats.seeding import bracket_order
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Objection
from scoring.tournament.plan import Format
from scoring.tournament.score_line import Fate
from scoring.tournament.standings import standings
from tests.scoring.tournament.club import CIAPANO, Club, pairs

FRIDAY = date(2027, 1, 8)


def meetings(club):
    return Counter(pair for round in range(len(club.now.rounds)) for pair in club.pairs(round))


@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("size", [2, 3, 4, 5, 8, 11])
def test_a_round_robin_takes_the_fewest_rounds_for_everyone_to_meet(size, double):
    club = Club(Format.ROUND_ROBIN, size, double=double)
    club.play_to_the_end()
    times = 2 if double else 1
    assert meetings(club) == dict.fromkeys(pairs(*combinations(range(1, size + 1), 2)), times)
    assert len(club.now.rounds) == times * (size - 1 + size % 2)
    assert club.row(1).points == 2 * times * (size - 1)
    assert club.order() == list(range(1, size + 1))


def test_those_who_never_met_a_pair_that_left_a_round_robin_get_a_bye_instead():
    club = Club(Format.ROUND_ROBIN, 6)
    club.draw((1, 6))
    club.play()
    club.do(entrants.withdraw, 6)
    club.play_to_the_end()
    assert len(club.now.rounds) == 5
    assert [club.row(entrant).points for entrant in range(1, 7)] == [10, 8, 6, 4, 2, 0]


def test_a_change_by_hand_cannot_make_a_round_robin_repeat_a_match():
    club = Club(Format.ROUND_ROBIN, 6)
    club.draw((1, 2))
    club.play()
    with pytest.raises(Objection, match="swap_forbidden"):
        club.draw((1, 2))


def test_a_league_is_drawn_at_once_dated_and_played_in_any_order():
    club = Club(Format.ROUND_ROBIN, 4, first_day=FRIDAY, days_between=14)
    club.draw()
    assert [round.pairings[0].day.day for round in club.now.rounds] == [8, 22, 5]
    assert {match.table for match in club.now.matches.values()} == {None}
    club.win(1, round=3)
    assert [line.fate for line in club.row(1).lines] == [*[Fate.PENDING] * 2, Fate.WIN]
    club.do(tables.reschedule, club.match_of(1, round=1).id, date(2027, 3, 1))
    assert club.match_of(1, round=1).pairing.day == date(2027, 3, 1)


def test_a_league_forfeits_a_leavers_fixtures_and_adds_a_latecomers():
    club = Club(Format.ROUND_ROBIN, 4, first_day=FRIDAY)
    club.draw()
    club.do(entrants.withdraw, 4, Leaving.FORFEIT)
    club.enter()
    club.play_to_the_end()
    assert [club.row(entrant).points for entrant in range(1, 6)] == [8, 6, 4, 0, 2]


def test_seeds_meet_late_and_the_best_have_the_byes():
    club = Club(Format.KNOCKOUT, 6, seeded=True, third_place=True)
    club.seed_in_order()
    club.play_to_the_end()
    assert club.now.rounds[0].byes == [1, 2]
    assert [club.pairs(round) for round in range(3)] == [
        pairs((4, 5), (3, 6)),
        pairs((1, 4), (2, 3)),
        pairs((1, 2), (3, 4)),
    ]
    assert club.places() == {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 5}


def test_the_bracket_shows_winners_before_their_round_is_drawn():
    club = Club(Format.KNOCKOUT, 6, seeded=True, third_place=True)
    club.seed_in_order()
    club.draw()
    club.win(5)
    bracket = charts.bracket(club.now)
    assert [[box.entrants for box in boxes] for boxes in bracket.values()] == [
        [(1, None), (4, 5), (2, None), (3, 6)],
        [(1, 5), (2, None)],
        [(None, None), (None, None)],
    ]


@pytest.mark.parametrize("qualifiers", [2, 3, 4])
@pytest.mark.parametrize("groups", range(2, 10))
def test_group_mates_are_spread_evenly_over_every_half_and_quarter(groups, qualifiers):
    seeds = range(1, groups * qualifiers + 1)
    group_of = {seed: (seed + (seed - 1) // groups) % groups for seed in seeds}
    sizes = Counter(group_of.values())
    lines = bracket_order(seeds, group_of)
    assert sorted(filter(None, lines)) == list(seeds)
    parts = 2
    while parts < len(lines):
        length = len(lines) // parts
        for start in range(0, len(lines), length):
            here = Counter(group_of[seed] for seed in lines[start : start + length] if seed)
            assert here
            assert all(count <= -(-sizes[group] // parts) for group, count in here.items())
        parts *= 2


def test_group_winners_meet_runners_up_and_their_own_only_in_the_final():
    club = Club(Format.GROUPS, 16, qualifiers=2, seeded=True)
    club.seed_in_order()
    club.play_to_the_end()
    assert club.now.groups[0] == (1, 8, 9, 16)
    assert all(min(pair) <= 4 < max(pair) for pair in club.pairs(3))
    lines = [entrant for pairing in club.now.rounds[3].pairings for entrant in pairing.entrants]
    assert all(len(set(group) & set(lines[:4])) == 1 for group in club.now.groups)
    assert Counter(club.places().values()) == {1: 1, 2: 1, 3: 2, 5: 4, 9: 4, 13: 4}


def test_swiss_pairs_equal_scores_and_can_end_in_a_final():
    club = Club(Format.SWISS, 16, rounds=3, qualifiers=2)
    for _ in range(3):
        for match in club.draw():
            assert len({club.row(entrant).points for entrant in match.pairing.entrants}) == 1
        club.play()
    first, second, third, *_ = club.order()
    club.draw()
    club.win(second)
    club.do(progress.finish)
    assert [place.entrant for place in club.now.places[:3]] == [second, first, third]


@pytest.mark.parametrize("size", [5, 8, 10])
@pytest.mark.parametrize("seed", range(5))
def test_a_swiss_as_long_as_a_round_robin_has_no_rematch(size, seed):
    club = Club(Format.SWISS, size, rounds=size - 1 + size % 2, seed=seed)
    club.play_to_the_end(club.rng.choice)
    assert set(meetings(club).values()) == {1}


@pytest.mark.parametrize("size", [4, 5, 8, 9, 12, 13, 16, 17])
def test_in_a_full_individual_evening_everyone_is_a_partner_once_and_an_opponent_twice(size):
    club = Club(Format.INDIVIDUAL, size, rounds=size - 1 + size % 4, seed=size)
    club.play_to_the_end()
    assert list(partners_in(club.now).values()) == [1] * size * (size - 1)
    assert list(opponents_in(club.now).values()) == [2] * size * (size - 1)


def test_an_individual_evening_goes_on_when_its_field_changes_or_outlasts_its_schedule():
    club = Club(Format.INDIVIDUAL, 8, rounds=9)
    for _ in range(8):
        club.draw()
        club.play()
    club.do(entrants.withdraw, 1)
    club.enter()
    club.draw()
    assert club.now.rounds[-1].entrants == set(range(2, 10))


@pytest.mark.parametrize(("size", "rounds"), [(16, 4), (22, 5)])
def test_a_larger_individual_field_repeats_no_partner_opponent_or_bye(size, rounds):
    club = Club(Format.INDIVIDUAL, size, rounds=rounds)
    club.play_to_the_end()
    assert set(partners_in(club.now).values()) == {1}
    assert set(opponents_in(club.now).values()) == {1}
    byes = [bye for round in club.now.rounds for bye in round.byes]
    assert len(set(byes)) == len(byes) == rounds * (size % 4)


@pytest.mark.parametrize("size", range(3, 18))
def test_ciapano_seats_everybody_at_tables_of_three_to_five(size):
    club = Club(Format.INDIVIDUAL, size, MatchPlan((CIAPANO,)))
    seats = [len(match.sides) for match in club.draw()]
    assert sum(seats) == size
    assert set(seats) <= {3, 4, 5}


def test_sixteen_ciapano_players_meet_nobody_twice_in_three_rounds_and_the_lowest_wins():
    club = Club(Format.INDIVIDUAL, 16, MatchPlan((CIAPANO,)), rounds=3)
    club.play_to_the_end()
    assert set(opponents_in(club.now).values()) == {1}
    best = standings(club.now)[0][0]
    assert (best.points, best.scored, best.difference) == (6, 30, 63)


@pytest.mark.parametrize("format", Format)
@pytest.mark.parametrize("size", [4, 7, 11, 18])
def test_the_outline_says_how_many_rounds_are_really_played(format, size):
    has_final = format in (Format.SWISS, Format.GROUPS)
    club = Club(format, size, qualifiers=3 if has_final else 0)
    club.play_to_the_end()
    assert advice.outline(club.now.plan, size).rounds == len(club.now.rounds)


@pytest.mark.parametrize(
    ("size", "hours", "format", "rounds"),
    [
        (3, 3, Format.ROUND_ROBIN, 6),
        (6, 3, Format.ROUND_ROBIN, 5),
        (6, 1, Format.SWISS, 2),
        (32, 3, Format.SWISS, 6),
        (32, 0, Format.SWISS, 1),
    ],
)
def test_the_recommended_format_fits_the_evening(size, hours, format, rounds):
    plan = advice.recommend(Club(Format.KNOCKOUT, 0).now.plan, size, 60 * hours)
    assert (plan.format, advice.outline(plan, size).rounds) == (format, rounds)


def test_a_draft_is_changed_by_hand_and_published_as_it_was_shown():
    club = Club(Format.SWISS, 5)
    (bye,) = club.draft().byes
    first, second = club.now.draft[0].contests
    club.do(draws.swap, bye, first.entrants[0])
    club.do(draws.move, first.id, 2)
    shown = club.now.draft
    assert not club.now.rounds
    club.do(draws.publish, 1)
    assert club.now.rounds == shown
    assert shown[0].byes == [first.entrants[0]]
    assert (club.match_of(bye).table, club.now.match_at(1).id) == (2, second.id)


def test_a_draw_in_which_play_has_begun_is_withdrawn_only_on_purpose():
    club = Club(Format.SWISS, 4)
    old = club.draw()
    club.begin(1)
    with pytest.raises(Objection, match="play_begun"):
        club.do(draws.withdraw, 1)
    club.do(draws.withdraw, 1, anyway=True)
    assert club.now.match_at(1) is None
    assert {match.id for match in old}.isdisjoint(match.id for match in club.draw())
