"""House rules, and the presets that bundle them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple

from scoring.cards import POINT
from scoring.fields import Fields
from scoring.variants import (
    BRISCOLA,
    CHIAMATRE,
    CIAPANO,
    MARAFONE,
    OTHER,
    TRESSETTE,
    VARIANTS,
    Variant,
)


class HouseRule(NamedTuple):
    values: Sequence[Any]
    """A range of numbers, words, or true and false."""
    games: Collection[Variant]
    """Those that use it. In any other, the preset's value stands."""
    when_absent: Any
    """How a stored game that does not mention it was played. Never change it."""


def _rule(default: Any, values: Sequence[Any], games: Collection[Variant], *, absent: Any) -> Any:
    return field(default=default, metadata={"rule": HouseRule(values, games, absent)})


_FLAG = (True, False)
_ALL = tuple(VARIANTS.values())
_RACES = (TRESSETTE, MARAFONE)
_DECLARING = (*_RACES, CHIAMATRE)


@dataclass(frozen=True, slots=True)
class HouseRules:
    """Each rule is declared here, and has its words in `games.words.house_rules`."""

    preset: str = "classic"
    target: int = _rule(21, range(1, 1001), _ALL, absent=21)
    hands: int | None = _rule(None, range(1, 1001), _ALL, absent=None)
    last_trick: int = _rule(1, range(2), _DECLARING, absent=1)
    thirds: str = _rule("drop", ("drop", "carry"), _DECLARING, absent="drop")
    odd_card: str = _rule(
        "last_trick", ("last_trick", "out"), (TRESSETTE, CIAPANO), absent="last_trick"
    )
    declarations: bool = _rule(True, _FLAG, _DECLARING, absent=True)
    declare_until: int = _rule(1, range(4), _DECLARING, absent=1)
    signals: str = _rule("any", ("any", "leader", "off"), _DECLARING, absent="any")
    claims: str = _rule(
        "any_time", ("any_time", "on_lead", "sure_cards", "off"), _RACES, absent="any_time"
    )
    wrong_claim: str = _rule("game", ("game", "hand"), _RACES, absent="game")
    both_over: str = _rule(
        "first", ("first", "higher", "last_trick", "raise"), _RACES, absent="first"
    )
    cappotto: str = _rule("none", ("none", "wins"), (*_DECLARING, CIAPANO), absent="none")
    first_lead: str = _rule(
        "after_dealer",
        ("after_dealer", "four_of_coins"),
        (*_DECLARING, CIAPANO),
        absent="after_dealer",
    )
    level_deal: str = _rule("nobody", ("nobody", "both"), (BRISCOLA,), absent="nobody")
    wins: str = _rule("highest", ("highest", "lowest"), (OTHER,), absent="highest")

    @property
    def variant(self) -> Variant:
        """A preset that is not named after another game is Tressette."""
        return VARIANTS.get(self.preset, TRESSETTE)

    @property
    def lowest_wins(self) -> bool:
        return self.variant.lowest_wins or self.wins == "lowest"

    @property
    def is_a_race(self) -> bool:
        """Whether getting to the target is what wins."""
        return self.variant.is_a_race and not self.hands

    def uses(self, rule: str) -> bool:
        return self.variant in RULES[rule].games

    @property
    def allows_claims(self) -> bool:
        return self.claims != "off" and self.hands is None

    @property
    def target_thirds(self) -> int:
        return self.target * POINT

    @property
    def unit(self) -> int:
        """The thirds in one unit of a hand's totals."""
        return 1 if self.thirds == "carry" else POINT

    def kept(self, thirds: int) -> int:
        """What a side keeps of its thirds when the hand ends."""
        return thirds - thirds % self.unit

    def as_json(self) -> dict[str, Any]:
        """Every rule, so that a stored game never depends on what a preset means later."""
        return {name: getattr(self, name) for name in self.__slots__}


RULES: dict[str, HouseRule] = {
    each.name: each.metadata["rule"] for each in fields(HouseRules) if each.metadata
}
NUMBERS = {
    name: (rule.values[0], rule.values[-1])
    for name, rule in RULES.items()
    if isinstance(rule.values, range)
}
CHOICES = {name: rule.values for name, rule in RULES.items() if isinstance(rule.values[0], str)}

PRESETS = {
    rules.preset: rules
    for rules in (
        HouseRules(),
        HouseRules("exact", last_trick=0, thirds="carry"),
        HouseRules("club41", target=41, both_over="higher"),
        HouseRules("plain31", target=31, declarations=False, claims="off", both_over="higher"),
        HouseRules(
            "treseta", target=41, wrong_claim="hand", both_over="last_trick", signals="leader"
        ),
        HouseRules("ciapano", target=31, declarations=False, signals="off", claims="off"),
    )
}
_BY_TOTALS: dict[str, Any] = {"declarations": False, "signals": "off", "claims": "off"}
# With one for each game beyond Tressette and its reverse.
EVERY_PRESET = PRESETS | {
    rules.preset: rules
    for rules in (
        HouseRules(
            "marafone", target=41, both_over="higher", signals="leader", first_lead="four_of_coins"
        ),
        HouseRules("chiamatre", claims="off"),
        HouseRules("briscola", target=4, both_over="higher", **_BY_TOTALS),
        HouseRules("other", **_BY_TOTALS),
    )
}


def read_rules(value: object) -> HouseRules:
    """A preset, by default `classic`, and the house rules that override it."""
    if value is None:
        return HouseRules()
    given = Fields({"preset": value} if isinstance(value, str) else value, "rules")
    given.only("preset", *RULES)
    preset = EVERY_PRESET[given.choice("preset", EVERY_PRESET) if "preset" in given else "classic"]
    changes = {name: _read_rule(given, name) for name in RULES if name in given}
    return replace(preset, **{name: each for name, each in changes.items() if preset.uses(name)})


def _read_rule(given: Fields, name: str) -> Any:
    if name in NUMBERS:
        return given.number(name, *NUMBERS[name])
    return given.choice(name, CHOICES[name]) if name in CHOICES else given.flag(name)
