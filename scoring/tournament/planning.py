"""Decisions on the plan: which plans make sense, and what may change once play has begun."""

from dataclasses import replace
from datetime import date

from scoring.refusal import Refusal
from scoring.table import seat_table
from scoring.tournament import advancing, league, results
from scoring.tournament.events import Event, Finished, Planned, Refitted
from scoring.tournament.formats import knockout, round_robin
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.objection import Ground, Objection, require_range
from scoring.tournament.plan import (
    FIRST_YEAR,
    LAST_YEAR,
    MOST_ENTRANTS,
    MOST_IN_A_ROUND_ROBIN,
    MOST_LEGS,
    MOST_LIVES,
    MOST_ROUNDS,
    MOST_TABLES,
    WHOLE_KNOCKOUT,
    Format,
    Plan,
    SecondChance,
)
from scoring.tournament.round import Stage
from scoring.tournament.state import Tournament

MOST_MATCH_POINTS = 100
MOST_BOOKED = 9999
MOST_TARGET = 1000
MOST_MINUTES = 24 * 60
FIXED_BY_THE_FIRST_DRAW = (
    "format",
    "is_league",
    "changes_partners",
    "knocks_out_by_tables",
    "group_size",
    "seeded",
    "groups_play_apart",
)
DECIDE_THE_STANDINGS = (
    *("rounds", "double", "qualifiers"),
    *("points", "tie_breaks", "by_total_points", "rounds_dropped"),
)
MAY_READ_POINTS = ("by_total_points", "club_table", "tie_breaks")
SHAPE_THE_KNOCKOUT = ("lives", "second_chance", "is_drawn_afresh", "single_final")


def check(plan: Plan) -> None:
    _check_numbers(plan)
    if len(set(plan.tie_breaks)) < len(plan.tie_breaks):
        raise Objection(Ground.TIE_BREAK_TWICE)
    if plan.is_league and plan.format is not Format.ROUND_ROBIN:
        raise Objection(Ground.LEAGUE_FORMAT)
    if plan.qualifiers and plan.format in (Format.KNOCKOUT, Format.INDIVIDUAL):
        raise Objection(Ground.NO_FINAL)
    if plan.rounds_an_evening and plan.format not in (Format.SWISS, Format.INDIVIDUAL):
        raise Objection(Ground.EVENINGS_FORMAT)
    _check_games(plan)
    _check_knockout(plan)
    _check_points(plan)
    _check_totals(plan)
    _check_schedule(plan)


def replan(tournament: Tournament, plan: Plan, today: date = date.min) -> list[Event]:
    """Change the plan. Matches already drawn keep their legs, except a league's that have not
    begun. A finished tournament stays finished, with the same places."""
    if plan == tournament.plan:
        return []
    check(plan)
    fixed: tuple[str, ...] = ("entrant_size",) if tournament.entrants or tournament.singles else ()
    if tournament.rounds:
        fixed += FIXED_BY_THE_FIRST_DRAW
    if tournament.rounds_of(Stage.KNOCKOUT):
        fixed += DECIDE_THE_STANDINGS + SHAPE_THE_KNOCKOUT
    if _regroups_evenings(tournament, plan):
        fixed += ("rounds_an_evening",)
    if _has_settled_third_place(tournament):
        fixed += ("third_place",)
    if plan.all_play_all and 2 in round_robin.meetings_in(tournament.rounds).values():
        fixed += ("double",)
    if results.lacks_points(replace(tournament, plan=plan)):
        _require_same(tournament.plan, plan, MAY_READ_POINTS, Ground.NO_POINTS_TO_ADD)
    _require_same(tournament.plan, plan, fixed, Ground.PLAN_FIXED)
    if tournament.is_finished:
        _require_same(tournament.plan, plan, DECIDE_THE_STANDINGS, Ground.REOPEN_FIRST)
        return [Planned(plan), Finished(tournament.places)]
    if plan.format in (Format.SWISS, Format.INDIVIDUAL):
        require_range("rounds", plan.rounds, len(tournament.rounds_of(Stage.MAIN)), MOST_ROUNDS)
    if len(tournament.entrants) > plan.most_entrants:
        raise Objection(Ground.TOO_MANY_ENTRANTS, most=plan.most_entrants)
    return [Planned(plan), *league.follow(tournament, plan, today), *_refits(tournament, plan)]


def _has_settled_third_place(tournament: Tournament) -> bool:
    if not tournament.layout.columns:
        finals = (len(round.contending) <= 2 for round in tournament.rounds_of(Stage.KNOCKOUT))
        return knockout.is_complete(tournament) or any(finals)
    # Who goes to a consolation bracket depends on who plays for third place.
    return (
        tournament.plan.second_chance is SecondChance.CONSOLATION
        or any(match.pairing.third_place for match in tournament.matches.values())
        or (knockout.is_complete(tournament) and not advancing.call_off(tournament))
    )


def _refits(tournament: Tournament, plan: Plan) -> list[Event]:
    """A bracket makes its matches unasked, so those of a round that has not begun still change."""
    if plan.is_league:
        return []
    after = replace(tournament, plan=plan)
    begun = {match.round for match in tournament.matches.values() if match.has_begun}
    changed = tuple(
        match.id
        for match in tournament.unfinished
        if match.is_fed and match.round not in begun
        if match.plan != after.match_plan(tournament.rounds[match.round - 1], match.slot)
    )
    return [Refitted(changed)] if changed else []


def _regroups_evenings(tournament: Tournament, plan: Plan) -> bool:
    """Whether another length of evening would move rounds that are drawn to another evening."""
    shortest = min(one.rounds_an_evening or MOST_ROUNDS for one in (tournament.plan, plan))
    return len(tournament.rounds_of(Stage.MAIN)) > shortest


def _require_same(old: Plan, new: Plan, fields: tuple[str, ...], why: Ground) -> None:
    for field in fields:
        if getattr(new, field) != getattr(old, field):
            raise Objection(why, field=field)


def _check_numbers(plan: Plan) -> None:
    _check_parts(plan.match)
    require_range("legs", len(plan.match.legs), 1, MOST_LEGS**2)
    largest_entrant = 1 if plan.format is Format.INDIVIDUAL else 2
    require_range("entrant_size", plan.entrant_size, 1, largest_entrant)
    require_range("rounds", plan.rounds, 1, MOST_ROUNDS)
    require_range("days_between", plan.days_between, 1, 365)
    require_range("group_size", plan.group_size, 2, MOST_IN_A_ROUND_ROBIN)
    require_range("table_size", plan.table_size, 3, 5)
    if plan.format is Format.GROUPS:
        require_range("qualifiers", plan.qualifiers, 1, plan.group_size)
    elif plan.qualifiers:
        require_range("qualifiers", plan.qualifiers, 2, MOST_ENTRANTS)
    if plan.tables is not None:
        require_range("tables", plan.tables, 1, MOST_TABLES)
    if plan.minutes is not None:
        require_range("minutes", plan.minutes, 1, MOST_MINUTES)
    if plan.first_day is not None:
        require_range("first_day", plan.first_day.year, FIRST_YEAR, LAST_YEAR)
    if plan.rounds_an_evening is not None:
        require_range("rounds_an_evening", plan.rounds_an_evening, 1, plan.rounds)
    if plan.pairs_by_lot:
        require_range("entrant_size", plan.entrant_size, 2, 2)


def _check_parts(match: MatchPlan) -> None:
    require_range("legs", len(match.parts), 1, MOST_LEGS)
    for part in match.parts:
        if isinstance(part, MatchPlan):
            _check_parts(part)


def _check_games(plan: Plan) -> None:
    legs = [*plan.match.legs, *filter(None, [plan.match.decider])]
    alone = {leg.each_alone for leg in legs}
    by_tables = plan.knocks_out_by_tables and plan.entrant_size == 1 and not plan.needs_fours
    seats_more_than_two = by_tables or plan.format is Format.INDIVIDUAL
    if True in alone and (False in alone or not seats_more_than_two):
        raise Objection(Ground.CIAPANO_FORMAT)
    if len({leg.lowest_wins for leg in legs}) > 1:
        raise Objection(Ground.MIXED_GAMES)
    if plan.entrant_size == 1 and not seats_more_than_two:
        try:
            for rules in filter(None, (leg.rules for leg in legs)):
                seat_table(rules, 2)
        except Refusal as refusal:
            raise Objection(Ground.GAME_NEEDS_PAIRS) from refusal


def _check_knockout(plan: Plan) -> None:
    require_range("lives", plan.lives, 1, 1 if plan.knocks_out_by_tables else MOST_LIVES)
    if plan.buy_back_until is not None:
        require_range("buy_back_until", plan.buy_back_until, 1, MOST_ROUNDS)
    if plan.second_chance and (plan.lives > 1 or plan.is_drawn_afresh or plan.knocks_out_by_tables):
        raise Objection(Ground.SECOND_CHANCES)
    if len({length.left for length in plan.lengths}) < len(plan.lengths):
        raise Objection(Ground.LISTED_TWICE, field="lengths")
    for length in plan.lengths:
        require_range("lengths", length.left, 2, WHOLE_KNOCKOUT)
        if length.best_of is not None:
            require_range("legs", length.best_of, 1, MOST_LEGS)
        if length.target is not None:
            require_range("target", length.target, 1, MOST_TARGET)


def _check_points(plan: Plan) -> None:
    worth = plan.points
    by_score = (row.points for row in worth.by_score)
    for points in (worth.win, worth.draw, worth.loss, worth.bye, *by_score):
        require_range("points", points, 0, MOST_MATCH_POINTS)
    if len({(row.won, row.lost) for row in worth.by_score}) < len(worth.by_score):
        raise Objection(Ground.LISTED_TWICE, field="points")
    for score in filter(None, (worth.bye_score, worth.forfeit_score)):
        for booked in (score.winner, score.loser):
            require_range("walkover", booked, 0, MOST_BOOKED)
        if score.winner > score.loser if plan.match.lowest_wins else score.winner < score.loser:
            raise Objection(Ground.WALKOVER_LOSES)


def _check_totals(plan: Plan) -> None:
    rounds = plan.rounds if plan.format in (Format.SWISS, Format.INDIVIDUAL) else MOST_ROUNDS
    require_range("rounds_dropped", plan.rounds_dropped, 0, rounds - 1)
    if plan.counted_for_a_club is not None:
        require_range("counted_for_a_club", plan.counted_for_a_club, 1, MOST_ENTRANTS)
    counted = (leg for at, leg in enumerate(plan.match.legs, 1) if plan.match.counts_points(at))
    if plan.by_total_points and not all(leg.rules for leg in counted):
        raise Objection(Ground.NO_POINTS_TO_ADD)


def _check_schedule(plan: Plan) -> None:
    for session in plan.schedule:
        require_range("first_day", session.day.year, FIRST_YEAR, LAST_YEAR)
        require_range("rounds", session.round, 1, 2 * MOST_ROUNDS)
    if len({(one.knockout, one.round, one.group) for one in plan.schedule}) < len(plan.schedule):
        raise Objection(Ground.LISTED_TWICE, field="schedule")
