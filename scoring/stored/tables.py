"""A stored table and its house rules."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from scoring.rules import HouseRules
from scoring.stored.formats import UnknownFormatError
from scoring.table import Table

# Never change a value. A new house rule gets a line, with how games were played before it.
WHEN_ABSENT: Mapping[str, Any] = MappingProxyType(
    {
        "preset": "classic",
        "target": 21,
        "hands": None,
        "last_trick": 1,
        "thirds": "drop",
        "odd_card": "last_trick",
        "declarations": True,
        "declare_until": 1,
        "signals": "any",
        "claims": "any_time",
        "wrong_claim": "game",
        "both_over": "first",
        "cappotto": "none",
    }
)


def stored_rules(stored: Mapping[str, Any]) -> HouseRules:
    if unknown := stored.keys() - WHEN_ABSENT.keys():
        raise UnknownFormatError(f"the house rule “{min(unknown)}”")
    return HouseRules(**{**WHEN_ABSENT, **stored})


def stored_table(body: Mapping[str, Any]) -> Table:
    """From a game's first event."""
    sides = tuple(map(tuple, body["sides"]))
    return Table(stored_rules(body["rules"]), len(body["players"]), sides, body["dealer"])
