"""What a table types or taps."""

from collections.abc import Mapping
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.store.tournaments import codes
from games.store.tournaments.models import TableCode

LONGEST_REASON = 300


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("Table code"),
        help_text=_("The six letters and digits on your table's card."),
        widget=forms.TextInput(
            {
                "class": "table-code",
                "autocomplete": "off",
                "autocapitalize": "characters",
                "spellcheck": "false",
            }
        ),
    )

    def clean_code(self) -> TableCode:
        card = codes.by_code(self.cleaned_data["code"])
        if card is None:
            raise forms.ValidationError(_("No table has this code. Check it against the card."))
        return card


class WinnerForm(forms.Form):
    leg = forms.IntegerField(min_value=1)
    side = forms.IntegerField(required=False)  # None takes the winner back.


class ProtestForm(forms.Form):
    """The match's page draws these fields itself, since one drawing serves many phones."""

    seat = forms.TypedChoiceField(
        coerce=int, error_messages={"required": _("Say who calls the referee.")}
    )
    leg = forms.TypedChoiceField(coerce=int, error_messages={"required": _("Choose the game.")})
    reason = forms.CharField(required=False, max_length=LONGEST_REASON)

    def __init__(self, data: Mapping[str, Any], *, seats: int, legs: list[int]) -> None:
        super().__init__(data)
        for leg in legs:  # The version of its game that the page showed.
            self.fields[f"after_{leg}"] = forms.IntegerField(required=False)
        for name, numbers in (("seat", range(seats)), ("leg", legs)):
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = [(number, str(number)) for number in numbers]
