"""Form fields and forms for people's names."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.store.people.names import clean_name


class NameField(forms.CharField):
    """A name, tidied and checked as every stored name is."""

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        return clean_name(text) if text else ""


class MemberForm(forms.Form):
    name = NameField(label=_("First name and surname"))
