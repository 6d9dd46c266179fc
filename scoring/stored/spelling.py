"""The one spelling of an entry. The parser takes others, and older logs hold them as they came."""

from collections.abc import Mapping
from typing import Any

_WORDS = ("type", "kind", "action")
_CODES = ("cards", "suit", "rank", "missing", "trump")


def respelt(entry: Mapping[str, Any]) -> dict[str, Any]:
    """Of an entry that was accepted. The only null that stays is the one that strikes out."""
    given = {name: value for name, value in entry.items() if value is not None or name == "with"}
    return {name: _value(name, value) for name, value in given.items()}


def _value(name: str, value: Any) -> Any:
    if isinstance(value, dict):
        return respelt(value)
    if isinstance(value, list):
        return [_value(name, each) for each in value]
    if name in _WORDS:
        return value.strip().lower()
    return str(value).strip().upper() if name in _CODES else value
