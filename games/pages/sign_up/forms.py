"""What a player types to sign up."""

import re

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.pages.common.name_fields import NameField
from games.store.people.text import tidy

_NUMBER = re.compile(r"\(?\+?(?:[ ()./-]*[0-9]){6,15}")


class SignUpForm(forms.Form):
    player = NameField(
        label=_("Your first name and surname"),
        widget=forms.TextInput({"autocomplete": "name", "autocapitalize": "words"}),
    )
    partner = NameField(
        label=_("Your partner's first name and surname"),
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "words"}),
    )
    team = NameField(label=_("Team name, if you have one"), required=False)
    contact = forms.CharField(
        label=_("Phone number"),
        max_length=30,
        help_text=_("Only the desk sees it. Once you are accepted, the names are public."),
        widget=forms.TelInput({"autocomplete": "tel"}),
    )

    def __init__(self, data: QueryDict | None, *, alone: bool) -> None:
        super().__init__(data)
        if alone:
            del self.fields["partner"], self.fields["team"]

    def clean_contact(self) -> str:
        number = tidy(self.cleaned_data["contact"])
        if not _NUMBER.fullmatch(number):
            raise ValidationError(_("Type one phone number, of 6 to 15 digits."))
        return number

    @property
    def names(self) -> list[str]:
        return [self.cleaned_data[field] for field in ("player", "partner") if field in self.fields]
