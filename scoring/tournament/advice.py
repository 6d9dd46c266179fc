"""Advice at set-up: how long a plan takes, and which format fits the evening."""

from dataclasses import dataclass, replace
from math import ceil

from scoring.tournament.formats.best_of_tables import GOING_ON
from scoring.tournament.formats.individual import table_count
from scoring.tournament.formats.round_robin import group_count
from scoring.tournament.plan import Format, Leg, MatchPlan, Plan

# A rule of thumb, not a measurement: a game takes about a minute for each point of its target.
MINUTES_BETWEEN_LEGS = 4
MINUTES_BETWEEN_ROUNDS = 5
MINUTES_FOR_ANOTHER_GAME = 15
MINUTES_FOR_A_DEAL_WON = 6
MOST_RECOMMENDED_ROUNDS = 9


@dataclass(frozen=True)
class Outline:
    main_rounds: int
    knockout_rounds: int
    minutes: int
    # Set when the plan has more rounds than can be played without a rematch, or a partner again.
    rounds_without_rematch: int | None = None

    @property
    def rounds(self) -> int:
        return self.main_rounds + self.knockout_rounds


def match_minutes(match: MatchPlan) -> int:
    """A round lasts as long as its slowest table, which plays every leg."""
    return sum(_leg_minutes(leg) + MINUTES_BETWEEN_LEGS for leg in match.legs)


def _leg_minutes(leg: Leg) -> int:
    if leg.rules and leg.rules.variant.counts_deals:
        return MINUTES_FOR_A_DEAL_WON * (leg.rules.hands or leg.target)
    return MINUTES_FOR_ANOTHER_GAME if leg.is_side_game else leg.target


def outline(plan: Plan, entrants: int) -> Outline:
    entrants = max(entrants, plan.least_entrants)
    main, knockout = _main_matches(plan, entrants), _knockout_matches(plan, entrants)
    sittings = sum(ceil(matches / (plan.tables or matches)) for matches in main + knockout)
    clock = (plan.minutes or 0) * (len(plan.match.legs) if plan.clock_each_game else 1)
    minutes = sittings * ((clock or match_minutes(plan.match)) + MINUTES_BETWEEN_ROUNDS)
    most = _rounds_without_rematch(plan, entrants)
    return Outline(len(main), len(knockout), minutes, most if most and most < len(main) else None)


def recommend(plan: Plan, entrants: int, minutes: int) -> Plan:
    """The plan with the format and rounds that give everyone the most play in the time.

    Its match, tables and clock are kept, and so is the individual format."""
    plain = replace(plan, double=False, qualifiers=0, first_day=None, rounds_an_evening=None)
    counts = range(MOST_RECOMMENDED_ROUNDS, 0, -1)
    if plan.format is Format.INDIVIDUAL:
        most = max(entrants - 1, 1) if plan.changes_partners else MOST_RECOMMENDED_ROUNDS
        choices = [replace(plain, rounds=count) for count in counts if count <= most]
    else:
        swiss = [replace(plain, format=Format.SWISS, rounds=count) for count in counts]
        choices = [
            *([replace(plain, format=Format.ROUND_ROBIN, double=True)] if entrants <= 4 else []),
            replace(plain, format=Format.ROUND_ROBIN),
            *(choice for choice in swiss if choice.rounds < max(entrants - 1, 2)),
        ]
    return next(
        (choice for choice in choices if outline(choice, entrants).minutes <= minutes), choices[-1]
    )


def _main_matches(plan: Plan, entrants: int) -> list[int]:
    """How many matches each round of the main stage has."""
    if plan.format is Format.KNOCKOUT:
        return []
    if plan.all_play_all:
        count = group_count(plan, entrants)
        sizes = [len(range(group, entrants, count)) for group in range(count)]
        lengths = [(size - 1 + size % 2) * (2 if plan.double else 1) for size in sizes]
        return [
            sum(size // 2 for size, length in zip(sizes, lengths, strict=True) if round < length)
            for round in range(max(lengths))
        ]
    if plan.format is Format.INDIVIDUAL and not plan.needs_fours:
        return [table_count(entrants, plan.table_size)] * plan.rounds
    return [entrants // plan.least_entrants] * plan.rounds


def _knockout_matches(plan: Plan, entrants: int) -> list[int]:
    if plan.knocks_out_by_tables:
        tables = [table_count(entrants, plan.table_size)]
        while tables[-1] > 1:
            tables.append(table_count(GOING_ON * tables[-1], plan.table_size))
        return tables
    left = entrants
    if plan.format is not Format.KNOCKOUT:
        left = min(entrants, plan.qualifiers * group_count(plan, entrants))
    third_place = plan.third_place and left > 3
    matches = []
    while left > 1:
        going_on = 1 << ((left - 1).bit_length() - 1)
        matches.append(left - going_on + (third_place and going_on == 1))
        left = going_on
    return matches


def _rounds_without_rematch(plan: Plan, entrants: int) -> int | None:
    if plan.format is not Format.SWISS and not plan.changes_partners:
        return None
    pairs_a_round = entrants // 4 * 2 if plan.changes_partners else entrants // 2
    return entrants * (entrants - 1) // 2 // pairs_a_round
