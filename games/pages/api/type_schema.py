"""The JSON Schema of an answer, read from its type."""

from datetime import datetime
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from games.pages.api.json_schema import FLAG, TEXT, WHOLE, Schema, many, one_of, ref, shape
from games.reports.games.state_types import INTERNAL

COMPONENTS: dict[str, Schema] = {}
"""Each `TypedDict` that was met, under its name."""

_PLAIN: dict[Any, Schema] = {
    int: WHOLE,
    str: TEXT,
    bool: FLAG,
    dict: {"type": "object"},
    datetime: TEXT | {"format": "date-time"},
    NoneType: {"type": "null"},
}


def schema_of(hint: Any) -> Schema:
    origin, parts = get_origin(hint) or hint, get_args(hint)
    if origin in _PLAIN:
        return _PLAIN[origin]
    if origin is Annotated:
        inner, note = parts
        return schema_of(inner) | ({"description": note} if isinstance(note, str) else note)
    if origin in (Union, UnionType):
        return {"anyOf": [schema_of(part) for part in parts]}
    if origin is Literal or issubclass(origin, Enum):
        return one_of(*(parts or origin))
    if is_typeddict(hint):
        COMPONENTS[hint.__name__] = _object(hint)
        return ref(hint.__name__)
    return many(schema_of(*parts))


def _object(typed: Any) -> Schema:
    required: dict[str, Schema] = {}
    optional: dict[str, Schema] = {}
    for name, hint in get_type_hints(typed, include_extras=True).items():
        is_optional = get_origin(hint) is NotRequired
        value = get_args(hint)[0] if is_optional else hint
        if INTERNAL not in getattr(value, "__metadata__", ()):
            (optional if is_optional else required)[name] = schema_of(value)
    return shape(required, **optional) | ({"description": typed.__doc__} if typed.__doc__ else {})
