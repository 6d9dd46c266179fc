"""House rules, and the presets that bundle them."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from scoring.cards import POINT
from scoring.fields import Fields


@dataclass(frozen=True, slots=True)
class HouseRules:
    preset: str = "classic"
    target: int = 21
    hands: int | None = None
    last_trick: int = 1
    thirds: Literal["drop", "carry"] = "drop"
    odd_card: Literal["last_trick", "out"] = "last_trick"
    declarations: bool = True
    declare_until: int = 1
    signals: Literal["any", "leader", "off"] = "any"
    claims: Literal["any_time", "on_lead", "off"] = "any_time"
    wrong_claim: Literal["game", "hand"] = "game"
    both_over: Literal["first", "higher", "last_trick"] = "first"
    cappotto: Literal["none", "wins"] = "none"

    @property
    def ciapano(self) -> bool:
        """The reverse game, in which the lowest count is the best."""
        return self.preset == "ciapano"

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


NUMBERS = {"target": (1, 1000), "hands": (1, 1000), "last_trick": (0, 1), "declare_until": (0, 3)}
CHOICES = {
    "thirds": ("drop", "carry"),
    "odd_card": ("last_trick", "out"),
    "signals": ("any", "leader", "off"),
    "claims": ("any_time", "on_lead", "off"),
    "wrong_claim": ("game", "hand"),
    "both_over": ("first", "higher", "last_trick"),
    "cappotto": ("none", "wins"),
}

# These make Ciapanò what it is, so no house rule overrides them.
FIXED_IN_CIAPANO: dict[str, Any] = {
    "last_trick": 1,
    "thirds": "drop",
    "declarations": False,
    "signals": "off",
    "claims": "off",
}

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
        HouseRules("ciapano", target=31, **FIXED_IN_CIAPANO),
    )
}


def read_rules(value: object) -> HouseRules:
    """A preset, by default `classic`, and the house rules that override it."""
    if value is None:
        return HouseRules()
    fields = Fields({"preset": value} if isinstance(value, str) else value, "rules")
    fields.only(*HouseRules.__slots__)
    preset = PRESETS[fields.choice("preset", PRESETS) if "preset" in fields else "classic"]
    changes: dict[str, Any] = {}
    for name, (low, high) in NUMBERS.items():
        if name in fields:
            changes[name] = fields.number(name, low, high)
    for name, choices in CHOICES.items():
        if name in fields:
            changes[name] = fields.choice(name, choices)
    if "declarations" in fields:
        changes["declarations"] = fields.flag("declarations")
    if preset.ciapano:
        changes |= FIXED_IN_CIAPANO
    return replace(preset, **changes)
