"""Form fields and forms for people's names."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from games.people.models import Person
from games.people.names import clean_name


class NameField(forms.CharField):
    """A name, tidied and checked as every stored name is."""

    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        return clean_name(text) if text else ""


class MemberForm(forms.Form):
    name = NameField(label=_("First name and surname"))
    was = forms.CharField(required=False)
    """The name that the page showed."""

    def __init__(self, data: QueryDict | None, member: Person) -> None:
        super().__init__(data, initial={"name": member.name})
        self.member = member

    def clean(self) -> None:
        now, was = self.member.name, self.cleaned_data.get("was")
        if was and now not in (was, self.cleaned_data.get("name")):
            sentence = _("The name was changed to %(name)s meanwhile. Save again to replace it.")
            raise forms.ValidationError(sentence % {"name": now})
