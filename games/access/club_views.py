"""The club's own page, and its referees."""

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.access import club, keys, links, qr
from games.access.decorators import organiser_only, referee_only
from games.access.forms import ClubForm, InvitationForm
from games.access.models import Key
from games.access.roles import Role
from games.site.addresses import base_url


@require_GET
@referee_only
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "access/club.html", {"club": club.current()})


@require_http_methods(["GET", "POST"])
@organiser_only
def edit_settings(request: HttpRequest) -> HttpResponse:
    row = club.current()
    initial = {"name": row.name, "open_to_strangers": row.open_to_strangers}
    form = ClubForm(request.POST or None, initial=initial)
    if form.is_valid():
        club.change(**form.cleaned_data)
        messages.success(request, _("The settings are saved."))
        return redirect("access:club")
    status = 422 if form.errors else 200
    return render(request, "access/settings.html", {"form": form}, status=status)


@require_http_methods(["GET", "POST"])
@organiser_only
def referees(request: HttpRequest) -> HttpResponse:
    form = InvitationForm(request.POST or None)
    if form.is_valid():
        return _invitation(request, form.cleaned_data["name"])
    context = {
        "form": form,
        "referees": _referee_keys().exclude(kind=Key.Kind.INVITATION),
        "invited": links.open_invitations().filter(role=Role.REFEREE).order_by("pk"),
    }
    return render(request, "access/referees.html", context, status=422 if form.errors else 200)


@require_POST
@organiser_only
def remove_referee(request: HttpRequest, key_id: int) -> HttpResponse:
    key = get_object_or_404(Key, pk=key_id, scope=keys.CLUB, role=Role.REFEREE)
    _referee_keys().filter(pk=key.pk).update(state=Key.State.REVOKED)
    messages.success(request, _("%(name)s is no longer a referee.") % {"name": key.label})
    return redirect("access:referees")


def _invitation(request: HttpRequest, name: str) -> HttpResponse:
    """Shown in answer to the POST, since the secret is not stored for a later GET."""
    secret = links.invite(Role.REFEREE, name)
    link = links.with_key(base_url(request) + reverse("refereeing:queue"), secret)
    context = {"name": name, "link": link, "qr": qr.svg(link), "days": links.INVITATION_LIFE.days}
    return render(request, "access/invitation.html", context)


def _referee_keys() -> QuerySet[Key]:
    active = Key.objects.filter(scope=keys.CLUB, role=Role.REFEREE, state=Key.State.ACTIVE)
    return active.order_by("pk")
