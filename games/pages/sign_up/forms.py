"""What a player types to sign up."""

import re

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from games.files.rosters.cells import joined
from games.pages.common.name_fields import NameField
from games.store.people import members
from games.store.people.names import clean_name
from games.store.people.text import tidy

_NUMBER = re.compile(r"\(?\+?(?:[ ()./-]*[0-9]){6,15}")


def _half(label: StrOrPromise, autocomplete: str) -> NameField:
    widget = forms.TextInput({"autocomplete": autocomplete, "autocapitalize": "words"})
    return NameField(label=label, widget=widget)


class SignUpForm(forms.Form):
    """Each half of a name has its own field, since many people write their surname first."""

    player = _half(_("Your first name"), "given-name")
    player_surname = _half(_("Your surname"), "family-name")
    partner = _half(_("Your partner's first name"), "off")
    partner_surname = _half(_("Your partner's surname"), "off")
    team = NameField(label=_("Team name, if you have one"), required=False)
    contact = forms.CharField(
        label=_("Phone number"),
        max_length=30,
        help_text=_("Only the desk sees it. Once you are accepted, the names are public."),
        widget=forms.TelInput({"autocomplete": "tel"}),
    )

    def __init__(self, data: QueryDict | None, *, alone: bool) -> None:
        super().__init__(data)
        self.names: list[str] = []
        if alone:
            del self.fields["partner"], self.fields["partner_surname"], self.fields["team"]

    def clean_contact(self) -> str:
        number = tidy(self.cleaned_data["contact"])
        if not _NUMBER.fullmatch(number):
            raise ValidationError(_("Type one phone number, of 6 to 15 digits."))
        return number

    def clean(self) -> None:
        typed = self.cleaned_data
        for field in ("player", "partner"):
            if field in typed and f"{field}_surname" in typed:
                self.names.append(clean_name(joined(typed[field], typed[f"{field}_surname"])))
        if len(self.names) == 2 and len(set(map(members.identity, self.names))) == 1:
            self._ask_if_namesakes()

    def _ask_if_namesakes(self) -> None:
        label = _("Yes, we are two people with the same name")
        self.fields["namesakes"] = forms.BooleanField(label=label, required=False)
        self.order_fields(["namesakes"])
        if not self.data.get("namesakes"):
            raise ValidationError(_("Is your partner really called the same as you?"))
