"""A regulation as a file that another club can open. It holds no names and no dates."""

from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from games.files.records.reader import NotARecordError, read_each
from games.reports.tournaments import objections
from games.words.refusals import refusal_text
from scoring.fields import Fields
from scoring.refusal import Refusal
from scoring.rules import read_rules
from scoring.tournament import planning
from scoring.tournament.match_plan import Leg, Length, MatchPlan
from scoring.tournament.objection import Objection
from scoring.tournament.plan import (
    MOST_LEGS,
    Format,
    MatchPoints,
    Plan,
    ScoreWorth,
    SecondChance,
    TieBreak,
    Walkover,
)

KIND, VERSION = "arbitro-regulation", 1
WINNER_ONLY = "winner_only"

# The fields of version 1. `planning.check` holds each number to its own range.
_NUMBERS = ("entrant_size", "rounds", "days_between", "group_size", "qualifiers", "table_size")
_LIMITS = ("tables", "minutes", "rounds_an_evening")  # Null for none.
_FLAGS = ("double", "seeded", "third_place", "clock_each_game", "pairs_by_lot")
_RESULTS = ("win", "draw", "loss", "bye")
_SCHEMES = ("by_legs", "per_game")
_WALKOVERS = ("bye_score", "forfeit_score")
_LARGEST = 9999
# Written only when in use, so that a release without them still opens a regulation without them.
_KNOCKOUT = ("lives", "buy_back_until", "afresh", "single_final", "second_chance", "lengths")
_RANKING_NUMBERS = ("rounds_dropped", "counted_for_a_club")
_RANKING_FLAGS = ("by_total_points", "clubmates_apart", "club_table")


class NotARegulationError(Exception):
    """`str()` gives the cause."""


def write(plan: Plan) -> dict[str, Any]:
    match, worth = plan.match, plan.points
    ranking = {name: getattr(plan, name) for name in (*_RANKING_NUMBERS, *_RANKING_FLAGS)}
    walkovers = {name: getattr(worth, name) for name in _WALKOVERS}
    return {
        "kind": KIND,
        "version": VERSION,
        "format": plan.format.value,
        "league": plan.is_league,
        **{name: getattr(plan, name) for name in (*_NUMBERS, *_LIMITS, *_FLAGS)},
        "match": {
            "games": [_write_leg(leg) for leg in match.first_set.legs],
            "best_of": match.first_set.best_of,
            "sets": len(match.parts) if match.has_sets else None,
            "best_of_sets": match.has_sets and match.best_of,
            "decider": match.decider and _write_leg(match.decider),
        },
        "points": {
            **{name: getattr(worth, name) for name in (*_RESULTS, *_SCHEMES)},
            "by_score": [vars(row) for row in worth.by_score],
            **{name: score and vars(score) for name, score in walkovers.items()},
        },
        "tie_breaks": [one.value for one in plan.tie_breaks],
        **{name: value for name, value in ranking.items() if value},
        **_write_knockout(plan),
    }


def read(content: bytes) -> Plan:
    """A plan that makes sense. A league's first day is today."""
    try:
        plan, *others = read_each(content, _read_checked)
    except NotARecordError as error:
        raise NotARegulationError(str(error)) from None
    if others:
        raise NotARegulationError(_("This file holds more than one regulation."))
    return plan


def _write_knockout(plan: Plan) -> dict[str, Any]:
    usual = Plan(plan.format, plan.match)
    in_use = (name for name in _KNOCKOUT if getattr(plan, name) != getattr(usual, name))
    values = vars(plan) | {"lengths": [vars(length) for length in plan.lengths]}
    return {name: values[name] for name in in_use}


def _write_leg(leg: Leg) -> object:
    return leg.rules.as_json() if leg.rules else WINNER_ONLY


def _read_checked(value: object) -> Plan:
    if not isinstance(value, dict) or value.get("kind") != KIND:
        raise NotARegulationError(_("This is not a regulation saved by Arbitro."))
    try:
        given = Fields(value, "regulation")
        if given.number("version", 1, _LARGEST) > VERSION:
            cause = _("A newer release of Arbitro saved this regulation. Upgrade to open it.")
            raise NotARegulationError(cause)
        plan = _plan(given)
        planning.check(plan)
    except Refusal as refusal:
        raise NotARegulationError(refusal_text(refusal)) from None
    except Objection as objection:
        raise NotARegulationError(objections.explain(objection)) from None
    return plan


def _plan(given: Fields) -> Plan:
    parts = ("kind", "version", "format", "league", "match", "points", "tie_breaks")
    given.only(*parts, *_RANKING_NUMBERS, *_RANKING_FLAGS, *_KNOCKOUT, *_NUMBERS, *_LIMITS, *_FLAGS)
    limits = _among(given, _LIMITS)
    order = (
        Fields({"tie_breaks": one}, "tie_breaks").choice("tie_breaks", list(TieBreak))
        for one in given.items("tie_breaks", 0, len(TieBreak))
    )
    return Plan(
        given.choice("format", list(Format)),
        _match(Fields(given["match"], "match")),
        first_day=timezone.localdate() if given.flag("league") else None,
        points=_points(Fields(given["points"], "points")),
        tie_breaks=tuple(order),
        **_plain(given, _among(given, _RANKING_NUMBERS), _among(given, _RANKING_FLAGS)),
        **_knockout(given),
        **_plain(given, (*_NUMBERS, *limits), _FLAGS),
    )


def _knockout(given: Fields) -> dict[str, Any]:
    numbers = _among(given, ("lives", "buy_back_until"))
    read = _plain(given, numbers, _among(given, ("afresh", "single_final")))
    if "second_chance" in given:
        read["second_chance"] = given.choice("second_chance", list(SecondChance))
    if "lengths" in given:
        read["lengths"] = tuple(map(_length, given.items("lengths", 0, MOST_LEGS)))
    return read


def _length(value: object) -> Length:
    given = Fields(value, "lengths")
    given.only("left", "best_of", "target")
    changes = (name for name in ("best_of", "target") if name in given)
    return Length(**_plain(given, ("left", *changes)))


def _match(given: Fields) -> MatchPlan:
    given.only("games", "best_of", "sets", "best_of_sets", "decider")
    games = tuple(map(_leg, given.items("games", 1, MOST_LEGS)))
    decider = _leg(given["decider"]) if "decider" in given else None
    if "sets" not in given:
        return MatchPlan(games, given.flag("best_of"), decider)
    sets = (MatchPlan(games, given.flag("best_of")),) * given.number("sets", 2, MOST_LEGS)
    return MatchPlan(sets, given.flag("best_of_sets"), decider)


def _leg(value: object) -> Leg:
    return Leg(None if value == WINNER_ONLY else read_rules(Fields(value, "games").given))


def _points(given: Fields) -> MatchPoints:
    given.only(*_RESULTS, *_SCHEMES, *_WALKOVERS, "by_score")
    rows = (Fields(row, "by_score") for row in given.items("by_score", 0, 4 * MOST_LEGS))
    walkovers: dict[str, Any] = {
        name: Walkover(**_plain(Fields(given[name], name), ("winner", "loser")))
        for name in _WALKOVERS
        if name in given
    }
    return MatchPoints(
        by_score=tuple(ScoreWorth(**_plain(row, ("won", "lost", "points"))) for row in rows),
        **walkovers,
        **_plain(given, _RESULTS, _SCHEMES),
    )


def _among(given: Fields, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if name in given)


def _plain(given: Fields, numbers: tuple[str, ...], flags: tuple[str, ...] = ()) -> dict[str, Any]:
    read = {name: given.number(name, 0, _LARGEST) for name in numbers}
    return read | {name: given.flag(name) for name in flags}
