"""Events as JSON: an object with a `type` and the event's fields under their own names."""

import re
from dataclasses import fields, is_dataclass
from datetime import date, time
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, cast, get_args, get_origin, get_type_hints
from uuid import UUID

from scoring.rules import HouseRules
from scoring.stored.formats import UnknownFormatError
from scoring.stored.tables import stored_rules
from scoring.tournament.events import Event
from scoring.tournament.match_plan import Leg, MatchPlan

TYPE_OF = {kind: re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower() for kind in get_args(Event)}
EVENT_OF = {name: kind for kind, name in TYPE_OF.items()}
STORED_AS = {"parts": "legs"}
# Written only when in use, so a tournament that needs none keeps the first format's fields.
OPTIONAL = {
    "ClockSet": {"leg"},
    "Entrant": {"reserve", "club"},
    "MatchPoints": {"per_game", "by_score", "bye_score", "forfeit_score"},
    "Plan": {
        *("clock_each_game", "pairs_by_lot", "rounds_an_evening", "schedule"),
        *("by_total_points", "rounds_dropped"),
        *("clubmates_apart", "club_table", "counted_for_a_club"),
        *("lives", "second_chance", "afresh", "single_final", "buy_back_until", "lengths"),
    },
    "TimeCalled": {"game_only", "legs"},
}

# What an absent field means, whatever its default is today. Never change a value. A field that is
# not listed is read as empty: null, false or no items.
WHEN_ABSENT: dict[str, dict[str, Any]] = {
    "Entrant": {"attendance": "present"},
    "MatchPoints": {"win": 2, "draw": 1, "loss": 0, "bye": 2},
    "Plan": {
        "entrant_size": 2,
        "rounds": 4,
        "days_between": 7,
        "group_size": 4,
        "qualifiers": 0,
        "table_size": 4,
        "rounds_dropped": 0,
        "lives": 1,
        "points": {},
        "tie_breaks": ["head_to_head", "point_difference", "points_scored", "buchholz", "lot"],
    },
    "Session": {"round": 1},
}


def write_event(event: Event) -> dict[str, Any]:
    return {"type": TYPE_OF[type(event)], **_write(event)}


def read_event(body: dict[str, Any]) -> Event:
    if body["type"] not in EVENT_OF:
        raise UnknownFormatError(f"a tournament's event of the type “{body['type']}”")
    return cast(Event, _read(EVENT_OF[body["type"]], body))


def _write(value: Any) -> Any:
    if isinstance(value, HouseRules):
        return value.as_json()
    if is_dataclass(value):
        given = {field.name: getattr(value, field.name) for field in fields(value)}
        optional = OPTIONAL.get(type(value).__name__, ())
        absent = WHEN_ABSENT.get(type(value).__name__, {})
        return {
            STORED_AS.get(name, name): _write(item)
            for name, item in given.items()
            if name not in optional or (item and item != absent.get(name))
        }
    if isinstance(value, tuple):
        return [_write(item) for item in value]
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Enum):
        return value.value
    return str(value) if isinstance(value, UUID) else value


def _read(kind: Any, value: Any) -> Any:
    if value is None or kind in (int, bool):
        return value
    if kind == Leg | MatchPlan:
        return _read(MatchPlan if "legs" in value else Leg, value)
    if isinstance(kind, UnionType):
        (present,) = (option for option in get_args(kind) if option is not NoneType)
        return _read(present, value)
    if get_origin(kind) is tuple:
        return tuple(_read(get_args(kind)[0], item) for item in value)
    if kind is HouseRules:
        return stored_rules(value)
    if issubclass(kind, date | time):
        return kind.fromisoformat(value)
    if issubclass(kind, UUID | Enum):
        return kind(value)
    given = WHEN_ABSENT.get(kind.__name__, {}) | value
    return kind(
        **{
            name: _read(hint, given.get(STORED_AS.get(name, name), _empty(hint)))
            for name, hint in _hints(kind).items()
        }
    )


def _empty(kind: Any) -> Any:
    if get_origin(kind) is tuple:
        return []
    return False if kind is bool else None


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
