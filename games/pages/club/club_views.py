"""The club's own page, and its referees."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.pages.club import referees
from games.pages.club.forms import ClubForm, InvitationForm
from games.pages.common import qr, stale_fields, stale_forms
from games.pages.common.addresses import base_url
from games.pages.common.guards import organiser_only, referee_only
from games.store.access import club, keys, links
from games.store.access.models import Key
from games.store.access.roles import Role


@require_GET
@referee_only
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "club/club.html", {"club": club.current()})


@require_http_methods(["GET", "POST"])
@organiser_only
def edit_settings(request: HttpRequest) -> HttpResponse:
    form = _settings(request)

    def save() -> str | None:
        if not form.is_valid():
            return None
        club.change(**form.cleaned_data)
        return reverse("club:home")

    if form.is_bound:
        try:
            if address := stale_forms.once(
                request, keys.LOCK, lambda: stale_fields.facts_of(_settings(request)), save
            ):
                messages.success(request, _("The settings are saved."))
                return redirect(address)
        except stale_forms.ChangedError as changed:
            stale_fields.catch_up(request, form)
            form.add_error(None, changed)
    context = {"form": form, "etag": stale_forms.etag(stale_fields.facts_of(form))}
    return render(request, "club/settings.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "POST"])
@organiser_only
def list_referees(request: HttpRequest) -> HttpResponse:
    form = InvitationForm(request.POST or None)
    if form.is_valid():
        name = form.cleaned_data["name"]
        role = Role.HELPER if form.cleaned_data["is_helper"] else Role.REFEREE
        try:
            return _invitation(request, name, role, referees.invite(request, name, role))
        except stale_forms.ChangedError as changed:
            form.add_error(None, changed)
    context = {
        "form": form,
        "etag": stale_forms.etag([]),
        "referees": referees.active().exclude(kind=Key.Kind.INVITATION),
        "invited": links.open_invitations().filter(role__in=referees.INVITED_ROLES).order_by("pk"),
    }
    return render(request, "club/referees.html", context, status=422 if form.errors else 200)


@require_POST
@organiser_only
def remove_referee(request: HttpRequest, key_id: int) -> HttpResponse:
    key = get_object_or_404(Key, pk=key_id, scope=keys.CLUB, role__in=referees.INVITED_ROLES)
    referees.remove(key)
    said = _("%(name)s is no longer a referee.")
    if key.is_a_helpers:
        said = _("%(name)s is no longer a desk helper.")
    messages.success(request, said % {"name": key.label})
    return redirect("club:referees")


def _settings(request: HttpRequest) -> ClubForm:
    row = club.current()
    initial = {name: getattr(row, name) for name in ClubForm.base_fields}
    return ClubForm(request.POST or None, initial=initial)


def _invitation(request: HttpRequest, name: str, role: Role, secret: str) -> HttpResponse:
    """Shown in answer to the POST, since the secret is not stored for a later GET."""
    first_page = reverse("desk:list" if role is Role.HELPER else "referee:queue")
    link = links.with_key(base_url(request) + first_page, secret)
    context = {"name": name, "link": link, "qr": qr.svg(link), "days": links.INVITATION_LIFE.days}
    return render(request, "club/invitation.html", context)
