"""The form for a preset and its house rules, for a friendly game or a tournament's leg."""

import json
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from scoring.rules import NUMBERS, PRESETS, HouseRules, read_rules

PRESET_WORDS = {
    "classic": (
        _("Classic, to 21"),
        _("A point for the last trick and leftover thirds dropped, as is standard practice."),
    ),
    "club41": (_("Club, to 41"), _("If both sides get there, the higher score wins.")),
    "plain31": (_("Plain, to 31"), _("No declarations and no claims.")),
    "exact": (_("Exact, to 21"), _("Thirds are carried, and the last trick gives no point.")),
    "treseta": (_("Trešeta, to 41"), _("Only the leader signals; a wrong claim costs the hand.")),
    "ciapano": (_("Ciapanò (a perdere)"), _("Each plays alone; at 31 the lowest score wins.")),
}


def _number(name: str, label: StrOrPromise, **options: Any) -> forms.IntegerField:
    low, high = NUMBERS[name]
    return forms.IntegerField(label=label, min_value=low, max_value=high, required=False, **options)


def _choice(
    label: StrOrPromise, choices: dict[Any, StrOrPromise], coerce: Any = str
) -> forms.Field:
    return forms.TypedChoiceField(
        label=label, choices=choices, coerce=coerce, required=False, empty_value=None
    )


class HouseRulesForm(forms.Form):
    """`initial` is rules as JSON. A rule that is left empty is the preset's."""

    preset = forms.ChoiceField(
        label=_("Rules"), choices={name: words[0] for name, words in PRESET_WORDS.items()}
    )
    target = _number("target", _("Points to win"))
    hands = _number(
        "hands",
        _("Or a fixed number of hands"),
        help_text=_("Leave it empty to play to the points."),
    )
    last_trick = _choice(_("The last trick"), {1: _("One point"), 0: _("No point")}, int)
    thirds = _choice(_("Leftover thirds"), {"drop": _("Dropped"), "carry": _("Carried")})
    declarations = _choice(
        _("Declarations"),
        {
            True: pgettext_lazy("declarations", "Allowed"),
            False: pgettext_lazy("declarations", "Not allowed"),
        },
        lambda text: text == "True",
    )
    declare_until = _choice(
        _("Declare until"),
        {
            0: _("The first trick is taken"),
            1: _("The second trick is taken"),
            2: _("The third trick is taken"),
            3: _("The fourth trick is taken"),
        },
        int,
    )
    signals = _choice(
        _("Signals"),
        {
            "any": _("By anyone"),
            "leader": _("By the leader"),
            "off": pgettext_lazy("signals", "Not allowed"),
        },
    )
    claims = _choice(
        _("Claims"),
        {
            "any_time": _("At any time"),
            "on_lead": _("Only on lead"),
            "off": pgettext_lazy("claims", "Not allowed"),
        },
    )
    wrong_claim = _choice(
        _("A wrong claim"), {"game": _("Loses the game"), "hand": _("Loses the hand")}
    )
    both_over = _choice(
        _("If several sides reach the target"),
        {
            "first": _("The first there wins"),
            "higher": _("The higher score wins"),
            "last_trick": _("The last trick wins"),
        },
    )
    cappotto = _choice(_("Cappotto"), {"none": _("Nothing special"), "wins": _("Wins the game")})
    odd_card = _choice(
        _("With three players, the odd card"),
        {"last_trick": _("Goes with the last trick"), "out": _("Scores for nobody")},
    )

    def __init__(self, *args: Any, initial: dict[str, Any] | None = None, **kwargs: Any) -> None:
        kwargs["initial"] = read_rules(initial or None).as_json()
        super().__init__(*args, **kwargs)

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


def rules_in_words(rules: HouseRules) -> list[tuple[str, str]]:
    """Each rule in force as the form would show it: its label, and its value."""
    idle = "target" if rules.hands else "hands"
    words = []
    for name, field in HouseRulesForm.base_fields.items():
        if name not in (idle, "preset"):
            value, choices = getattr(rules, name), dict(getattr(field, "choices", ()))
            words.append((str(field.label), str(choices.get(value, value))))
    return words
