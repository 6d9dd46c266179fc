"""A stored table and its house rules."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from scoring.rules import RULES, HouseRules
from scoring.stored.formats import UnknownFormatError
from scoring.table import Table

WHEN_ABSENT: Mapping[str, Any] = MappingProxyType(
    {"preset": "classic", **{name: rule.when_absent for name, rule in RULES.items()}}
)


def stored_rules(stored: Mapping[str, Any]) -> HouseRules:
    if unknown := stored.keys() - WHEN_ABSENT.keys():
        raise UnknownFormatError(f"the house rule “{min(unknown)}”")
    return HouseRules(**{**WHEN_ABSENT, **stored})


def stored_table(body: Mapping[str, Any]) -> Table:
    """From a game's first event."""
    sides = tuple(map(tuple, body["sides"]))
    return Table(stored_rules(body["rules"]), len(body["players"]), sides, body["dealer"])
