"""The form field for people's names."""

from typing import Any

from django import forms

from games.store.people.names import clean_name


class NameField(forms.CharField):
    """A name, tidied and checked as every stored name is."""

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        return clean_name(text) if text else ""
