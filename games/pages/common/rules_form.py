"""The form for a preset and its house rules, for a friendly game or a tournament's leg."""

import json
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.words.house_rules import PRESET_WORDS, RULE_WORDS, target_label
from scoring.rules import EVERY_PRESET, NUMBERS, HouseRules, read_rules


def _field(name: str) -> forms.Field:
    label, values, help_text = RULE_WORDS[name]
    common: dict[str, Any] = {"label": label, "help_text": help_text, "required": False}
    if values is None:
        low, high = NUMBERS[name]
        return forms.IntegerField(min_value=low, max_value=high, **common)
    by_text = {str(value): value for value in values}
    return forms.TypedChoiceField(choices=values, coerce=by_text.get, empty_value=None, **common)


class HouseRulesForm(forms.Form):
    """`initial` is rules as JSON. A rule that is left empty is the preset's."""

    preset = forms.ChoiceField(
        label=_("Rules"), choices={name: words[0] for name, words in PRESET_WORDS.items()}
    )

    def __init__(self, *args: Any, initial: dict[str, Any] | None = None, **kwargs: Any) -> None:
        kwargs["initial"] = read_rules(initial or None).as_json()
        super().__init__(*args, **kwargs)
        self.fields.update({name: _field(name) for name in RULE_WORDS})
        self._shown = EVERY_PRESET.get(str(self["preset"].value()), HouseRules())
        self.fields["target"].label = target_label(self._shown)

    @property
    def rules(self) -> HouseRules:
        """The rules chosen, once the form is valid."""
        chosen = {name: value for name, value in self.cleaned_data.items() if value is not None}
        return read_rules(chosen)

    def presets(self) -> list[dict[str, Any]]:
        """Each preset's words, the rules that choosing it fills in, and those that it shows."""
        return [
            {
                "name": name,
                "title": title,
                "line": line,
                "rules": json.dumps(EVERY_PRESET[name].as_json()),
                "uses": " ".join(filter(EVERY_PRESET[name].uses, RULE_WORDS)),
                "target_label": target_label(EVERY_PRESET[name]),
                "variant": EVERY_PRESET[name].variant,
            }
            for name, (title, line) in PRESET_WORDS.items()
        ]

    def house_rules(self) -> list[tuple[forms.BoundField, bool]]:
        """Each rule's field, and whether to show it: its game uses it, or it needs mending."""
        return [(self[name], self._shown.uses(name) or name in self.errors) for name in RULE_WORDS]
