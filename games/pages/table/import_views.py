"""The page that imports a game record."""

from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods

from games.files.records import importing
from games.pages.common.export_queue import BusyError, turn_for
from games.store.access import club, keys, throttle
from games.store.access.roles import Holder, Role
from games.store.games import friendly
from games.store.log import locks


class RecordForm(forms.Form):
    file = forms.FileField(label=_("The record's file"), required=False, allow_empty_file=True)
    text = forms.CharField(
        label=_("Or paste the record"),
        required=False,
        strip=False,  # so that a message's line numbers are those in the box
        widget=forms.Textarea({"rows": 8, "spellcheck": "false", "autocapitalize": "off"}),
    )

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return {}
        file, text = self.cleaned_data["file"], self.cleaned_data["text"]
        if file is not None and text.strip():
            raise ValidationError(_("Choose a file or paste a record, not both."))
        if file is None and not text.strip():
            raise ValidationError(_("Choose a file or paste a record."))
        return {"content": text.encode() if file is None else file.read()}


@require_http_methods(["GET", "HEAD", "POST"])
def import_game(request: HttpRequest) -> HttpResponse:
    if not club.may_start_games(request):
        return render(request, "table/closed.html", status=403)
    form = RecordForm(request.POST, request.FILES) if request.method == "POST" else RecordForm()
    if form.is_valid():
        throttle.count(request, throttle.GAMES)
        try:
            with turn_for(request):
                return redirect("table:table", _imported(request, form.cleaned_data["content"]))
        except ValidationError as error:
            form.add_error(None, error)
        except BusyError as error:
            form.add_error(None, str(error))
    status = 422 if form.is_bound else 200
    return render(request, "table/import.html", {"form": form}, status=status)


def _imported(request: HttpRequest, content: bytes) -> UUID:
    """As with any friendly game, the phone that makes it is its referee."""
    judged = importing.checked(content)
    record = judged.record
    with locks.writing(uuid4()):
        actor = keys.holder_of(request).actor
        stored = friendly.start_game(record.table, record.players, actor=actor)
        key = keys.grant(request, stored.scope, Role.REFEREE)
        importing.store_entries(stored, judged, Holder(Role.REFEREE, key.pk).actor)
    return stored.id
