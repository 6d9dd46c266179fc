"""Advice at set-up: how long a plan takes, and which format fits the evening."""

from dataclasses import dataclass, replace
from math import ceil

from scoring.tournament.formats.best_of_tables import GOING_ON
from scoring.tournament.formats.individual import table_count
from scoring.tournament.formats.round_robin import group_count
from scoring.tournament.layout import lay_out, usual_lines
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import WHOLE_KNOCKOUT, Format, Plan, SecondChance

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
    main = [(matches, plan.match) for matches in _main_matches(plan, entrants)]
    knockout = [(n, plan.match_with(left)) for n, left in _knockout_matches(plan, entrants)]
    minutes = sum(
        ceil(matches / (plan.tables or matches)) * _sitting_minutes(plan, match)
        for matches, match in main + knockout
    )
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


def _sitting_minutes(plan: Plan, match: MatchPlan) -> int:
    clock = (plan.minutes or 0) * (len(match.legs) if plan.clock_each_game else 1)
    return (clock or match_minutes(match)) + MINUTES_BETWEEN_ROUNDS


def _knockout_matches(plan: Plan, entrants: int) -> list[tuple[int, int]]:
    """How many matches each round of the knockout has, and how many are left in it."""
    if plan.knocks_out_by_tables:
        tables = [table_count(entrants, plan.table_size)]
        while tables[-1] > 1:
            tables.append(table_count(GOING_ON * tables[-1], plan.table_size))
        return [(count, 2 * count) for count in tables]
    if plan.format is not Format.KNOCKOUT:
        entrants = min(entrants, plan.qualifiers * group_count(plan, entrants))
    if entrants < 2:
        return []
    return (_bracket_matches if plan.has_bracket else _matches_for_lives)(plan, entrants)


def _bracket_matches(plan: Plan, entrants: int) -> list[tuple[int, int]]:
    """Wings play side by side."""
    if plan.second_chance is SecondChance.PLAY_OFF:
        opening = (False,) * (entrants % 2) + (True,) * (entrants // 2)
    else:
        lines = usual_lines(entrants)
        byes = {line // 2 for line in lines[entrants:]}
        opening = tuple(slot not in byes for slot in range(len(lines) // 2))
    first, *later = lay_out(plan, 1, opening).columns
    rounds = {1: (sum(opening), first.left)}
    for column in later:
        matches, left = rounds.get(column.depth, (0, WHOLE_KNOCKOUT))
        played = sum(entrants > 3 or not slot.third_place for slot in column.slots)
        rounds[column.depth] = (matches + played, min(left, column.length_at(0)))
    return list(rounds.values())


def _matches_for_lives(plan: Plan, entrants: int) -> list[tuple[int, int]]:
    """At its longest: whoever has more lives loses, and everybody who may buy one does."""
    field = [(plan.lives, False)] * entrants  # Lives left, and whether one was bought.
    rounds: list[tuple[int, int]] = []
    while len(field) > 1:
        rounds.append((len(field) // 2, len(field)))
        if plan.single_final and len(field) == 2:
            break
        may_buy = len(rounds) <= (plan.buy_back_until or 0)
        field.sort()
        field[1::2] = [
            (1, True) if lives == 1 and may_buy and not bought else (lives - 1, bought)
            for lives, bought in field[1::2]
        ]
        field = [one for one in field if one[0]]
    return rounds


def _rounds_without_rematch(plan: Plan, entrants: int) -> int | None:
    if plan.format is not Format.SWISS and not plan.changes_partners:
        return None
    pairs_a_round = entrants // 4 * 2 if plan.changes_partners else entrants // 2
    return entrants * (entrants - 1) // 2 // pairs_a_round
