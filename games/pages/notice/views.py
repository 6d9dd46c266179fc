"""The notice as the public reads it and as the organiser writes it."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from games.files.formats.downloads import download
from games.files.formats.grids import dotted
from games.files.papers.poster import poster
from games.pages.common.addresses import address_for_posters
from games.pages.common.export_queue import turn_for
from games.pages.common.guards import organiser_only
from games.pages.desk.decisions import page
from games.pages.desk.desk import Desk
from games.pages.notice.forms import NoticeForm
from games.pages.notice.visibility_forms import DeleteForm, HideForm, ShowForm
from games.reports.tournaments.notice import Announcement
from games.store.erasure import deletion


@never_cache
@require_safe
def notice(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    return render(request, "notice/notice.html", {"announcement": Announcement.of(tournament_id)})


@require_safe
def print_poster(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    announcement = Announcement.of(tournament_id)
    with turn_for(request):
        printed = poster(announcement, address_for_posters(request))
    return download(printed, dotted(_("Poster"), str(announcement.row)), "pdf")


@require_http_methods(["GET", "POST"])
@organiser_only
def edit(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    form = NoticeForm(request, desk)
    if form.save():
        messages.success(request, _("The notice is saved."))
        return redirect("notice:visibility", desk.id)
    return page(request, "notice/edit.html", {"desk": desk, "form": form}, [form])


@require_http_methods(["GET", "POST"])
@organiser_only
def show_or_hide(request: HttpRequest, tournament_id: UUID) -> HttpResponse:
    desk = Desk.of(tournament_id)
    forms = {kind.action: kind(request, desk) for kind in (ShowForm, HideForm, DeleteForm)}
    if any(form.save() for form in forms.values()):
        return redirect("notice:visibility", desk.id)  # or on to the list, once it is deleted
    context = {
        "desk": desk,
        "announcement": Announcement.of(desk.id),
        "poster_has_code": address_for_posters(request),
        "has_results": deletion.has_results(desk.tournament),
        **forms,
    }
    return page(request, "notice/visibility.html", context, forms.values())
