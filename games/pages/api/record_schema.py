"""The schemas of what is sent: a game's table, and its entries. `scoring` does the checking."""

from games.pages.api.json_schema import (
    FLAG,
    TEXT,
    Schema,
    between,
    many,
    one_of,
    or_null,
    ref,
    shape,
)
from games.store.games.reasons import LONGEST_REASON
from games.store.people.models import LONGEST_NAME
from scoring.cards import CARDS
from scoring.entries import SHAPES
from scoring.parsing import LARGEST, MOST_CHANGES
from scoring.rules import CHOICES, EVERY_PRESET, NUMBERS
from scoring.table import FEWEST_PLAYERS, MOST_PLAYERS

SEAT, NUMBER = between(0, MOST_PLAYERS - 1), between(1, LARGEST)


def _entry(kind: str, schema: Schema) -> Schema:
    fields = {"type": one_of(kind), **schema["properties"]}
    if "reason" in fields:
        fields["reason"] = TEXT | {"maxLength": LONGEST_REASON}
    whole = {"properties": fields, "required": ["type", *schema["required"]]}
    return schema | whole | {"title": kind, "additionalProperties": False}


_CHANGE = {
    "anyOf": [
        shape({"entry": NUMBER, "with": or_null(ref("CorrectableEntry"))}),
        shape({"before": NUMBER, "with": ref("CorrectableEntry")}),
    ]
}
_CHANGES = many(_CHANGE) | {"minItems": 1, "maxItems": MOST_CHANGES}
_RULES = shape(
    {},
    preset=one_of(*EVERY_PRESET),
    declarations=FLAG,
    **{name: between(*limits) for name, limits in NUMBERS.items() if name != "hands"},
    hands=or_null(between(*NUMBERS["hands"])),
    **{name: one_of(*choices) for name, choices in CHOICES.items()},
)
_PLAYERS = many(TEXT | {"minLength": 1, "maxLength": LONGEST_NAME})

SCHEMAS = {
    "Card": one_of(*CARDS),
    "Rules": _RULES,
    "NewGame": shape(
        {"players": _PLAYERS | {"minItems": FEWEST_PLAYERS, "maxItems": MOST_PLAYERS}},
        rules=ref("Rules"),
        sides=many(many(SEAT)),
        dealer=SEAT,
    ),
    "CorrectableEntry": {"oneOf": [_entry(kind, each.schema) for kind, each in SHAPES.items()]},
    "Entry": {
        "oneOf": [
            ref("CorrectableEntry"),
            _entry("correction", shape({"changes": _CHANGES}, reason=TEXT)),
        ]
    },
}
