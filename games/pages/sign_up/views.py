"""Signing up, and the page that says what became of it. Neither shows a stored number."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.pages.sign_up.forms import SignUpForm
from games.reports.tournaments.notice import Announcement
from games.store.access import throttle
from games.store.log import locks, notify
from games.store.notices import sign_ups
from games.store.notices.models import SignUp


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def sign_up(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    announcement = Announcement.of(tournament_id)
    form = SignUpForm(request.POST or None, alone=announcement.is_by_player)
    status = 422 if form.is_bound else 200
    if form.is_valid():
        try:
            throttle.count(request, throttle.SIGN_UPS)
            return redirect("sign_up:status", tournament_id, _take(tournament_id, form).pk)
        except throttle.TooManyAttemptsError as error:  # here, so that what was typed stays
            form.add_error(None, str(error))
            status = 429
        except ValidationError as error:
            form.add_error(None, error)
    context = {"announcement": announcement, "form": form}
    return render(request, "sign_up/form.html", context, status=status)


def _take(tournament_id: UUID, form: SignUpForm) -> SignUp:
    team, contact = form.cleaned_data.get("team", ""), form.cleaned_data["contact"]
    with locks.writing(tournament_id):
        now = Announcement.of(tournament_id)
        if earlier := sign_ups.repeated(tournament_id, now.tournament, form.names, contact):
            return earlier
        if not now.is_open:
            raise ValidationError(_("Sign-up is closed. Ask the organiser."))
        if sign_ups.unanswered(tournament_id).count() >= sign_ups.MOST_UNANSWERED:
            raise ValidationError(_("The waiting list is full. Ask the organiser."))
        notify.changed(tournament_id)
        return sign_ups.take(tournament_id, form.names, team, contact)


@never_cache
@require_safe
def status(request: HttpRequest, tournament_id: UUID, sign_up_id: UUID) -> HttpResponse:
    announcement = Announcement.of(tournament_id)
    found = get_object_or_404(sign_ups.of(tournament_id), pk=sign_up_id)
    context = {
        "announcement": announcement,
        "sign_up": found,
        "is_entered": sign_ups.is_entered(found, announcement.tournament),
        "is_named": sign_ups.is_named_in_public(found, announcement.tournament),
        "turn": sign_ups.turn(found, announcement.notice, announcement.tournament),
    }
    return render(request, "sign_up/status.html", context)
