"""A regulation as a thing: choosing one to start from, reading it back, and saving it."""

from contextlib import suppress
from uuid import UUID

from django import forms
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_safe

from games.files import regulation_file
from games.files.formats.downloads import download, json_file
from games.files.regulation_file import NotARegulationError
from games.pages.common.guards import organiser_only
from games.pages.desk.decisions import page
from games.pages.desk.desk import Desk
from games.pages.desk.setup.ready_regulations import READY
from games.pages.desk.setup.summary import read_back
from games.store.tournaments.models import ONLY_PLACES, TournamentRow
from scoring.tournament.plan import Plan

EARLIER_OFFERED = 10
_SALT = "regulation"


class RegulationFileForm(forms.Form):
    file = forms.FileField(label=_("A regulation file"))

    def clean_file(self) -> Plan:
        try:
            return regulation_file.read(self.cleaned_data["file"].read())
        except NotARegulationError as error:
            raise ValidationError(str(error)) from None


@require_http_methods(["GET", "POST"])
@organiser_only
def choose(request: HttpRequest) -> HttpResponse:
    form = RegulationFileForm(*((request.POST, request.FILES) if request.method == "POST" else ()))
    if form.is_valid():
        # The address carries the regulation, so nothing is stored before set-up is saved.
        written = regulation_file.write(form.cleaned_data["file"])
        packed = signing.dumps(written, salt=_SALT, compress=True)
        return redirect(reverse("desk:new", query={"file": packed}))
    played_here = TournamentRow.objects.kept().exclude(format=ONLY_PLACES)
    earlier = played_here.select_related("name")[:EARLIER_OFFERED]
    context = {"ready": READY, "earlier": earlier, "form": form}
    return page(request, "desk/regulations.html", context, [form])


def starting_point(request: HttpRequest) -> tuple[str, Plan] | None:
    """The name and the plan of the regulation that the address asks set-up to start from."""
    asked = request.GET
    with suppress(KeyError, ValueError, signing.BadSignature):
        if "ready" in asked:
            ready = READY[asked["ready"]]
            return str(ready.title), ready.plan
        if "like" in asked:
            earlier = Desk.of(UUID(asked["like"]))
            return str(earlier.row), earlier.tournament.plan.undated()
        if "file" in asked:
            written = signing.loads(asked["file"], salt=_SALT)
            return gettext("A regulation file"), regulation_file.read(json_file(written))
        return None
    raise Http404


@require_safe
@organiser_only
def regulation(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    context = {"desk": desk, "regulation": read_back(desk.tournament.plan)}
    return render(request, "desk/regulation.html", context)


@require_safe
@organiser_only
def save_as_file(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    written = regulation_file.write(Desk.of(tournament_id).tournament.plan)
    return download(json_file(written), gettext("Regulation"), "json")
