"""The form for a preset and its house rules, for a friendly game or a tournament's leg."""

import json
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.words.house_rules import PRESET_WORDS, RULE_WORDS
from scoring.rules import NUMBERS, PRESETS, HouseRules, read_rules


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
        used = (name for name in RULE_WORDS if any(each.uses(name) for each in PRESETS.values()))
        self.fields.update({name: _field(name) for name in used})

    @property
    def rules(self) -> HouseRules:
        """The rules chosen, once the form is valid."""
        chosen = {name: value for name, value in self.cleaned_data.items() if value is not None}
        return read_rules(chosen)

    def presets(self) -> list[dict[str, Any]]:
        """Each preset's words, and the rules that choosing it fills in."""
        return [
            {
                "name": name,
                "title": title,
                "line": line,
                "rules": json.dumps(PRESETS[name].as_json()),
            }
            for name, (title, line) in PRESET_WORDS.items()
        ]

    def house_rules(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "preset"]
