"""Decisions on the plan: which plans make sense, and what may change once play has begun."""

from scoring.tournament import league
from scoring.tournament.events import Event, Finished, Planned
from scoring.tournament.formats import knockout, round_robin
from scoring.tournament.objection import Ground, Objection, require_range
from scoring.tournament.plan import (
    MOST_ENTRANTS,
    MOST_IN_A_ROUND_ROBIN,
    MOST_LEGS,
    MOST_ROUNDS,
    MOST_TABLES,
    Format,
    Plan,
)
from scoring.tournament.round import Stage
from scoring.tournament.state import Tournament

MOST_MATCH_POINTS = 100
MOST_MINUTES = 24 * 60
FIXED_BY_THE_FIRST_DRAW = ("format", "is_league", "changes_partners", "group_size", "seeded")
DECIDE_THE_STANDINGS = ("rounds", "double", "qualifiers", "points", "tie_breaks")


def check(plan: Plan) -> None:
    _check_numbers(plan)
    if len(set(plan.tie_breaks)) < len(plan.tie_breaks):
        raise Objection(Ground.TIE_BREAK_TWICE)
    if plan.is_league and plan.format is not Format.ROUND_ROBIN:
        raise Objection(Ground.LEAGUE_FORMAT)
    if plan.qualifiers and plan.format in (Format.KNOCKOUT, Format.INDIVIDUAL):
        raise Objection(Ground.NO_FINAL)
    legs = [*plan.match.legs, *filter(None, [plan.match.decider])]
    ciapano = [leg for leg in legs if leg.lowest_wins]
    if ciapano and (ciapano != legs or plan.format is not Format.INDIVIDUAL):
        raise Objection(Ground.CIAPANO_FORMAT)


def replan(tournament: Tournament, plan: Plan) -> list[Event]:
    """Change the plan. Matches already drawn keep their legs, except a league's that have not
    begun. A finished tournament stays finished, with the same places."""
    if plan == tournament.plan:
        return []
    check(plan)
    fixed: tuple[str, ...] = ("entrant_size",) if tournament.entrants else ()
    if tournament.rounds:
        fixed += FIXED_BY_THE_FIRST_DRAW
    if tournament.rounds_of(Stage.KNOCKOUT):
        fixed += DECIDE_THE_STANDINGS
    if knockout.is_complete(tournament):
        fixed += ("third_place",)
    if plan.all_play_all and 2 in round_robin.meetings_in(tournament.rounds).values():
        fixed += ("double",)
    _require_same(tournament.plan, plan, fixed, Ground.PLAN_FIXED)
    if tournament.is_finished:
        _require_same(tournament.plan, plan, DECIDE_THE_STANDINGS, Ground.REOPEN_FIRST)
        return [Planned(plan), Finished(tournament.places)]
    if plan.format in (Format.SWISS, Format.INDIVIDUAL):
        require_range("rounds", plan.rounds, len(tournament.rounds_of(Stage.MAIN)), MOST_ROUNDS)
    if len(tournament.entrants) > plan.most_entrants:
        raise Objection(Ground.TOO_MANY_ENTRANTS, most=plan.most_entrants)
    return [Planned(plan), *league.follow(tournament, plan)]


def _require_same(old: Plan, new: Plan, fields: tuple[str, ...], why: Ground) -> None:
    for field in fields:
        if getattr(new, field) != getattr(old, field):
            raise Objection(why, field=field)


def _check_numbers(plan: Plan) -> None:
    require_range("legs", len(plan.match.legs), 1, MOST_LEGS)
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
        require_range("first_day", plan.first_day.year, 1900, 2999)
    for points in (plan.points.win, plan.points.draw, plan.points.loss, plan.points.bye):
        require_range("points", points, 0, MOST_MATCH_POINTS)
