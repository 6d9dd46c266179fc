"""Events as JSON: an object with a `type` and the event's fields under their own names."""

import re
from dataclasses import fields, is_dataclass
from datetime import date
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, cast, get_args, get_origin, get_type_hints
from uuid import UUID

from scoring.rules import HouseRules, read_rules
from scoring.tournament.events import Event

TYPE_OF = {kind: re.sub(r"\B([A-Z])", r"_\1", kind.__name__).lower() for kind in get_args(Event)}
EVENT_OF = {name: kind for kind, name in TYPE_OF.items()}


def write_event(event: Event) -> dict[str, Any]:
    return {"type": TYPE_OF[type(event)], **_write(event)}


def read_event(body: dict[str, Any]) -> Event:
    return cast(Event, _read(EVENT_OF[body["type"]], body))


def _write(value: Any) -> Any:
    if isinstance(value, HouseRules):
        return value.as_json()
    if is_dataclass(value):
        return {field.name: _write(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple):
        return [_write(item) for item in value]
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Enum):
        return value.value
    return str(value) if isinstance(value, UUID) else value


def _read(kind: Any, value: Any) -> Any:
    if value is None or kind in (int, bool):
        return value
    if isinstance(kind, UnionType):
        (present,) = (option for option in get_args(kind) if option is not NoneType)
        return _read(present, value)
    if get_origin(kind) is tuple:
        return tuple(_read(get_args(kind)[0], item) for item in value)
    if kind is HouseRules:
        return read_rules(value)
    if issubclass(kind, date):
        return kind.fromisoformat(value)
    if issubclass(kind, UUID | Enum):
        return kind(value)
    hints = _hints(kind)
    return kind(**{name: _read(hints[name], value[name]) for name in hints if name in value})


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)
