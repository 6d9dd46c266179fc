"""Reading JSON values of any shape, raising nothing but a refusal that names the field."""

from collections.abc import Collection, Iterable
from typing import Any, TypeVar

from scoring.cards import CARDS, Card
from scoring.refusal import Refusal, Why

Json = dict[str, Any]
Choice = TypeVar("Choice", bound=str)


class Fields:
    """A JSON object. A field that is null counts as absent."""

    def __init__(self, value: object, name: str) -> None:
        if not isinstance(value, dict):
            raise Refusal(Why.NOT_AN_OBJECT, field=name)
        self.given: dict[str, object] = value

    def __contains__(self, field: str) -> bool:
        return self.given.get(field) is not None

    def __getitem__(self, field: str) -> object:
        if field not in self:
            raise Refusal(Why.MISSING_FIELD, field=field)
        return self.given[field]

    def only(self, *known: str) -> None:
        """A misspelt field would otherwise be dropped without a word."""
        for field in self.given:
            if field not in known and field in self:
                raise Refusal(Why.UNKNOWN_FIELD, field=field, choices=known)

    def number(self, field: str, low: int, high: int) -> int:
        return number(self[field], field, low, high)

    def index(self, field: str, count: int) -> int:
        return self.number(field, 0, count - 1)

    def choice(self, field: str, choices: Collection[Choice]) -> Choice:
        return choice(self[field], field, choices)

    def flag(self, field: str) -> bool:
        return flag(self[field], field)

    def text(self, field: str) -> str:
        return text(self[field], field)

    def items(self, field: str, least: int, most: int) -> list[object]:
        return items(self[field], field, least, most)


def choice(value: object, field: str, choices: Collection[Choice]) -> Choice:
    """In any letter case; a rank such as 3 may come without its quotes."""
    if isinstance(value, str) or (isinstance(value, int) and 0 <= value <= 9):
        given = str(value).strip().lower()
        for each in choices:
            if each.lower() == given:
                return each
    raise Refusal(Why.NOT_A_CHOICE, field=field, value=value, choices=tuple(choices))


def flag(value: object, field: str) -> bool:
    if not isinstance(value, bool):
        raise Refusal(Why.NOT_A_CHOICE, field=field, value=value, choices=("true", "false"))
    return value


def number(value: object, field: str, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or not low <= value <= high:
        raise Refusal(Why.NOT_A_NUMBER, field=field, value=value, low=low, high=high)
    return value


def text(value: object, field: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise Refusal(Why.NOT_TEXT, field=field)
    # JSON can spell a NUL or half a surrogate pair, which no database or terminal takes.
    if any(letter == "\0" or "\ud800" <= letter <= "\udfff" for letter in value):
        raise Refusal(Why.NOT_TEXT, field=field)
    return value


def optional_text(value: object, field: str) -> str | None:
    is_blank = value is None or (isinstance(value, str) and not value.strip())
    return None if is_blank else text(value, field)


def items(value: object, field: str, least: int, most: int) -> list[object]:
    if not isinstance(value, list):
        raise Refusal(Why.NOT_A_LIST, field=field)
    if not least <= len(value) <= most:
        raise Refusal(Why.WRONG_LENGTH, field=field, length=len(value), low=least, high=most)
    return value


def distinct(values: Iterable[object], field: str) -> None:
    seen = set()
    for value in values:
        if value in seen:
            raise Refusal(Why.REPEATED, field=field, value=str(value))
        seen.add(value)


def card(value: object) -> Card:
    found = CARDS.get(value.strip().upper()) if isinstance(value, str) else None
    if found is None:
        raise Refusal(Why.NOT_A_CARD, value=value)
    return found
