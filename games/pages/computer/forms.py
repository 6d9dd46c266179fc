"""The wifi's name and password, for the sheet on the wall. They are printed, and never stored."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

_AS_TYPED = {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}


class WifiForm(forms.Form):
    # The lengths are the most that wifi allows.
    name = forms.CharField(
        label=_("Name of the wifi"),
        help_text=_("Exactly as phones list it. The sheet then has a code that joins it."),
        max_length=32,
        required=False,
        widget=forms.TextInput(_AS_TYPED),
    )
    password = forms.CharField(
        label=_("Password of the wifi"),
        help_text=_("It is printed on the sheet, and not kept."),
        min_length=8,
        max_length=64,
        required=False,
        widget=forms.TextInput(_AS_TYPED),
    )

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("password") and self.cleaned_data.get("name") == "":
            self.add_error("name", _("Give the wifi's name too."))
        return self.cleaned_data
