"""The facts of a form that edits stored values: one for each field."""

from collections.abc import Iterable

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.pages.common import stale_forms
from games.pages.common.stale_forms import Fact


def facts_of(fields: Iterable[forms.BoundField]) -> list[Fact]:
    return [Fact(_value(field, field.initial), _words(field)) for field in fields]


def catch_up(request: HttpRequest, fields: Iterable[forms.BoundField]) -> None:
    """Gives each field that was left alone today's value, and keeps what was typed in the others.

    Without it, saving a refused page again would undo the change that it had just reported."""
    data = request.POST.copy()
    for field in fields:
        is_absent = field.field.widget.value_omitted_from_data(request.POST, {}, field.html_name)
        if is_absent or stale_forms.was_shown(request, Fact(_value(field, field.data), "")):
            data[field.html_name] = _text(field.initial)
        field.form.data = data


def differs(field: forms.BoundField) -> bool:
    """Whether what was sent is not the stored value, even in a field that is disabled."""
    return _value(field, field.data) != _value(field, field.initial)


def _value(field: forms.BoundField, value: object) -> tuple[str, str]:
    return field.html_name, _text(bool(value) if field.widget_type == "checkbox" else value)


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _words(field: forms.BoundField) -> str:
    value = _text(field.initial)
    if field.widget_type == "checkbox":
        value = _("Yes") if field.initial else _("No")
    choices = {str(key): label for key, label in getattr(field.field, "choices", ())}
    line = _("“%(label)s” is now: %(value)s.")
    return line % {"label": field.label, "value": choices.get(value, value) or "–"}
