"""Clubmates are kept apart in their first match, in every format."""

from collections import Counter
from datetime import date
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import Format, SecondChance
from tests.scoring.tournament.club import CIAPANO, Club

ALONE = {"entrant_size": 1, "match": MatchPlan((CIAPANO,))}
# The last figure is how many can sit at one table: a club may be that share of the field.
PLANS = {
    "swiss": (Format.SWISS, {}, 2),
    "knockout": (Format.KNOCKOUT, {}, 2),
    "round robin": (Format.ROUND_ROBIN, {}, 2),
    "league": (Format.ROUND_ROBIN, {"first_day": date(2027, 1, 8)}, 2),
    "groups": (Format.GROUPS, {"qualifiers": 2}, 3),
    "individual": (Format.INDIVIDUAL, {}, 4),
    "tables": (Format.KNOCKOUT, ALONE, 5),
}


def drawn(format, names, seed=0, **options):
    """Entrant n is of the club that the nth letter names."""
    club = Club(format, len(names), seed=seed, clubmates_apart=True, **options)
    if options.get("seeded"):
        club.seed_in_order()
    club.clubs = {one: frozenset(name) for one, name in enumerate(names, start=1)}
    club.draw()
    return club


def clubmates(entrants, names):
    return any(set(names[a - 1]) & set(names[b - 1]) for a, b in combinations(entrants, 2))


@pytest.mark.parametrize("name", PLANS)
@settings(max_examples=15)
@given(size=st.integers(5, 24), seed=st.integers(0, 10**6))
def test_no_clubmates_meet_in_the_first_round_while_there_are_others_to_meet(name, size, seed):
    format, options, at_a_table = PLANS[name]
    names = [chr(65 + one // (size // at_a_table)) for one in range(size)]
    first = drawn(format, names, seed, **options).now.rounds[0]
    assert sorted([*first.entrants, *first.resting]) == list(range(1, size + 1))
    assert not any(clubmates(pairing.entrants, names) for pairing in first.contests)


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(
    ("format", "names", "options"),
    [
        (Format.KNOCKOUT, "AABBC", {}),
        (Format.KNOCKOUT, "AABBCCDDE", {"second_chance": SecondChance.PLAY_OFF}),
        (Format.KNOCKOUT, "AABBCCD", {"afresh": True}),
        (Format.SWISS, "AABBCCD", {"rounds": 2}),
        (Format.ROUND_ROBIN, "AABBC", {}),
    ],
)
def test_a_first_match_may_come_after_a_bye_or_a_rest(format, names, options, seed):
    club = drawn(format, names, seed, **options)
    club.play_to_the_end(club.rng.choice)
    for entrant in club.now.entrants:
        first = next(one for one in club.now.matches_of(entrant) if one.pairing.is_contest)
        assert not clubmates(first.pairing.entrants, names)


@pytest.mark.parametrize("seed", range(5))
def test_clubs_are_spread_over_the_groups(seed):
    names = "AAAABBBBCCCCDDDD"
    groups = drawn(Format.GROUPS, names, seed, qualifiers=2).now.groups
    assert not any(clubmates(group, names) for group in groups)


@pytest.mark.parametrize("seed", range(5))
def test_a_club_that_is_most_of_the_field_meets_itself_as_little_as_it_can(seed):
    names = "AAAAAABC"
    met = Counter(clubmates(pair, names) for pair in drawn(Format.SWISS, names, seed).pairs())
    assert met == {True: 2, False: 2}


@pytest.mark.parametrize("seed", range(5))
def test_a_pair_of_two_clubs_is_kept_from_both(seed):
    club = drawn(Format.SWISS, ["AB", "A", "B", ""], seed)
    assert frozenset((1, 4)) in club.pairs()


def test_the_weaker_seed_moves_and_no_further_than_it_must():
    club = drawn(Format.KNOCKOUT, "ABCDEFGA", seeded=True)
    lines = [pairing.entrants for pairing in club.now.rounds[0].pairings]
    assert lines == [(1, 7), (4, 5), (2, 8), (3, 6)]
