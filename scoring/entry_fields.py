"""The kinds of field that entries are declared with. Each reads its JSON, and describes it."""

from collections.abc import Callable, Collection
from inspect import Parameter, signature
from typing import Any, NamedTuple, get_type_hints

from scoring import fields as read
from scoring.cards import CARDS, PACK, SUITS
from scoring.fields import Fields
from scoring.table import MOST_PLAYERS, Table

LARGEST = 10_000
"""No score, entry number or hand number is larger."""

Limit = int | Callable[[Table], int]
Condition = Callable[[Fields, Table], bool]


class Field(NamedTuple):
    """It annotates an attribute, which is required unless it has a default."""

    read: Callable[[object, str, Table], Any]
    schema: dict[str, Any]
    name: str = ""
    """If it is not the attribute's."""
    when: Condition | None = None
    """At any other time it is refused."""
    needed: Condition | None = None

    def but(self, note: str = "", **changes: Any) -> "Field":
        schema = self.schema | {"description": note} if note else self.schema
        return self._replace(schema=schema, **changes)

    def then(self, convert: Callable[[Any, Table], Any]) -> "Field":
        return self.but(read=lambda value, name, at: convert(self.read(value, name, at), at))


def number(low: int, high: int) -> Field:
    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Field(lambda value, name, _: read.number(value, name, low, high), schema)


def choice(words: Collection[str]) -> Field:
    schema = {"type": "string", "enum": list(map(str, words))}
    return Field(lambda value, name, _: read.choice(value, name, words), schema)


def many(item: Field, most: Limit, *, least: int | None = None, distinct: bool = False) -> Field:
    """Exactly `most`, unless `least` is given."""

    def each(value: object, name: str, table: Table) -> tuple[Any, ...]:
        high = most(table) if callable(most) else most
        low = high if least is None else least
        items = tuple(item.read(one, name, table) for one in read.items(value, name, low, high))
        read.distinct(items if distinct else (), name)
        return items

    return Field(each, {"type": "array", "items": item.schema})


def shape(cls: type, *also: str) -> Field:
    """An object with the fields that a class declares. `also` are allowed, and not read."""
    declared = _declared(cls)

    def whole(value: object, name: str, table: Table) -> Any:
        given, values = Fields(value, name), {}
        used = [each for each in declared if not each[1].when or each[1].when(given, table)]
        given.only(*also, *(field.name for _, field, _ in used))
        for attribute, field, is_required in used:
            if is_required or field.name in given or (field.needed and field.needed(given, table)):
                values[attribute] = field.read(given[field.name], field.name, table)
        return cls(**values)

    required = [field.name for _, field, is_required in declared if is_required and not field.when]
    properties = {field.name: field.schema for _, field, _ in declared}
    return Field(whole, {"type": "object", "properties": properties, "required": required})


def _declared(cls: type) -> list[tuple[str, Field, bool]]:
    """Each attribute with its field, or several, and whether it lacks a default."""
    hints = get_type_hints(cls, include_extras=True)
    return [
        (name, field.but(name=field.name or name), parameter.default is Parameter.empty)
        for name, parameter in signature(cls).parameters.items()
        for field in hints[name].__metadata__
    ]


def _score(value: object, name: str, table: Table) -> int:
    return read.number(value, name, -LARGEST * table.rules.variant.takes_any_totals, LARGEST)


_PLACE = number(0, MOST_PLAYERS - 1)
SEAT = _PLACE.but(read=lambda value, name, at: read.number(value, name, 0, at.seats - 1))
SIDE = _PLACE.but(read=lambda value, name, at: read.number(value, name, 0, len(at.sides) - 1))
NUMBER, SIGNED, PILED = number(1, LARGEST), number(-LARGEST, LARGEST), number(0, len(PACK))
SUIT = choice(SUITS)
CARD = choice(CARDS).but(read=lambda value, _name, _table: read.card(value))
FLAG = Field(lambda value, name, _: read.flag(value, name), {"type": "boolean"})
TEXT = Field(lambda value, name, _: read.text(value, name), {"type": "string"})
OPTIONAL_TEXT = TEXT.but(read=lambda value, name, _: read.optional_text(value, name))
TOTALS = many(SIGNED.but(read=_score), lambda table: table.totals_in_a_hand)
