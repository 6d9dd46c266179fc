"""The form for a preset and its house rules, for a friendly game or a tournament's leg."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.words.house_rules import PRESET_WORDS, RULE_WORDS, target_label
from scoring.rules import EVERY_PRESET, NUMBERS, HouseRules, read_rules
from scoring.variants import Variant

_USUAL_PRESETS = 3


def _field(name: str) -> forms.Field:
    label, values, help_text = RULE_WORDS[name]
    common: dict[str, Any] = {"label": label, "help_text": help_text, "required": False}
    if values is None:
        low, high = NUMBERS[name]
        return forms.IntegerField(min_value=low, max_value=high, **common)
    by_text = {str(value): value for value in values}
    return forms.TypedChoiceField(choices=values, coerce=by_text.get, empty_value=None, **common)


def _sides(variant: Variant) -> str:
    """How much choice of sides a game leaves."""
    if variant.plays_alone:
        return "alone"
    return "two" if len(variant.sides) == 1 or variant.side_sizes else "any"


def _as_sent(value: object) -> str:
    return "" if value is None else str(value)


class HouseRulesForm(forms.Form):
    """`initial` is rules as JSON. A rule that is left empty is the preset's."""

    preset = forms.ChoiceField(
        label=_("Rules"), choices={name: words[0] for name, words in PRESET_WORDS.items()}
    )

    def __init__(self, *args: Any, initial: dict[str, Any] | None = None, **kwargs: Any) -> None:
        kwargs["initial"] = read_rules(initial or None).as_json()
        super().__init__(*args, **kwargs)
        self.fields.update({name: _field(name) for name in RULE_WORDS})
        self.fields["target"].label = target_label(self._shown)
        self._refill(self.data.get(self.add_prefix("filled_from")))

    @property
    def _shown(self) -> HouseRules:
        return EVERY_PRESET.get(str(self["preset"].value())) or read_rules(self.initial)

    def _refill(self, filled_from: str | None) -> None:
        """Does what the page's script would have done, if the form was sent before it could."""
        if filled_from not in EVERY_PRESET or filled_from == self._shown.preset:
            return
        is_initial = filled_from == self.initial["preset"]
        filled = self.initial if is_initial else EVERY_PRESET[filled_from].as_json()
        data, chosen = dict(self.data.items()), self._shown
        for name in RULE_WORDS:
            if data.get(self.add_prefix(name)) == _as_sent(filled[name]):
                data[self.add_prefix(name)] = _as_sent(getattr(chosen, name))
        self.data = data

    def filled_from(self) -> str:
        """Names the preset that the rules' fields hold. Going back restores no hidden type."""
        name = self.add_prefix("filled_from")
        return forms.TextInput({"hidden": True}).render(name, self._shown.preset)

    @property
    def rules(self) -> HouseRules:
        """The rules chosen, once the form is valid."""
        chosen = {name: value for name, value in self.cleaned_data.items() if value is not None}
        return read_rules(chosen)

    def presets(self) -> dict[str, dict[str, Any]]:
        """Each preset's words, the rules that choosing it fills in, and those that it shows."""
        return {
            name: {
                "title": PRESET_WORDS[name][0],
                "line": PRESET_WORDS[name][1],
                "rules": rules.as_json(),
                "uses": list(filter(rules.uses, RULE_WORDS)),
                "target_label": target_label(rules),
                "sides": _sides(rules.variant),
            }
            for name, rules in ((name, EVERY_PRESET[name]) for name in PRESET_WORDS)
        }

    def usual_presets(self) -> list[str]:
        """The first few, of which the last gives way to any other that is chosen."""
        *usual, last = list(PRESET_WORDS)[:_USUAL_PRESETS]
        return [*usual, last if self._shown.preset in usual else self._shown.preset]

    def house_rules(self) -> list[tuple[forms.BoundField, bool]]:
        """Each rule's field, and whether to show it: its game uses it, or it needs mending."""
        return [(self[name], self._shown.uses(name) or name in self.errors) for name in RULE_WORDS]
