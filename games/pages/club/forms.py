"""The forms of the club's own pages."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games import host
from games.pages.common.name_fields import NameField
from games.store.people import memberships
from games.store.people.models import LONGEST_CARD_NUMBER, Person

SHORTEST_PASSWORD = 8


class AccountForm(forms.Form):
    name = NameField(label=_("Name of the club"))
    # Shown as it is typed: that catches a slip better than typing it twice on a phone.
    password = forms.CharField(
        label=_("New password"),
        help_text=_("At least 8 characters. With it you can sign in on any phone."),
        min_length=SHORTEST_PASSWORD,
        max_length=200,
        widget=forms.TextInput(
            {"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"}
        ),
    )


class SignInForm(forms.Form):
    password = forms.CharField(
        label=_("Password"),
        widget=forms.PasswordInput({"autocomplete": "current-password", "autofocus": True}),
    )


class ClubForm(forms.Form):
    name = NameField(label=_("Name of the club"))
    open_to_strangers = forms.BooleanField(
        label=_("Anyone may start a friendly game"),
        help_text=_("If this is off, only you and your referees can."),
        required=False,
    )
    open_to_search_engines = forms.BooleanField(
        label=_("Search engines may list the club's pages"),
        help_text=_("Anyone who searches the web for a player's name could then find it here."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if not host.current().has_other_phones:
            del self.fields["open_to_strangers"], self.fields["open_to_search_engines"]


class InvitationForm(forms.Form):
    name = NameField(label=_("Name of the person to invite"))
    is_helper = forms.BooleanField(
        label=_("Also a desk helper"),
        help_text=_("Takes entries, fees and results at the desk, and sees phone numbers."),
        required=False,
    )


class MemberForm(forms.Form):
    name = NameField(label=_("First name and surname"))
    club = NameField(label=_("Plays for the club"), required=False)
    card_number = NameField(
        label=_("Card number"),
        required=False,
        max_length=LONGEST_CARD_NUMBER,
        help_text=_("It is on no public page or file."),
    )

    def __init__(self, data: QueryDict | None, member: Person) -> None:
        membership = memberships.of([member.pk])[member.pk]
        super().__init__(data, initial={"name": member.name, **membership._asdict()})
