"""The organiser's pages for members: find, edit, erase."""

from contextlib import AbstractContextManager, nullcontext

from django.contrib import messages
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods

from games.files.formats.downloads import download
from games.files.papers import members as member_papers
from games.pages.club.forms import MemberForm
from games.pages.club.join_views import parting_etag
from games.pages.common import ratings, stale_fields, stale_forms
from games.pages.common.guards import organiser_only
from games.pages.common.stale_forms import Fact
from games.store.access import keys
from games.store.careers import joining
from games.store.careers.models import Appearance
from games.store.erasure import erasure, occurrences
from games.store.log import locks
from games.store.people import members, memberships
from games.store.people.memberships import Membership
from games.store.people.models import Person


@require_GET
@organiser_only
def member_list(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    context = {"members": members.search(query), "query": query}
    return render(request, "club/members.html", context)


@require_GET
@organiser_only
def workbook(request: HttpRequest) -> HttpResponse:
    return download(member_papers.workbook(), _("Members"), "xlsx")


@require_http_methods(["GET", "POST"])
@organiser_only
def edit(request: HttpRequest, person_id: int) -> HttpResponse:
    def facts() -> list[Fact]:
        return stale_fields.facts_of(MemberForm(None, _member(person_id)))

    def save() -> str:
        typed = form.cleaned_data
        members.rename(member, typed["name"])
        memberships.change(member, Membership(typed["club"], typed["card_number"]))
        return "saved"

    with _writing_if_sent(request):
        member = _member(person_id)
        if member.erased:
            return _erased(request)
        if member.joined_to:
            return _to_the_joined(request, member)
        form = MemberForm(request.POST or None, member)
        try:
            if form.is_valid():
                stale_forms.once(request, keys.LOCK, facts, save, lambda: not form.has_changed())
                is_renamed = set(form.changed_data) <= {"name"}
                said = _("The name is now %(name)s.") if is_renamed else _("%(name)s is saved.")
                messages.success(request, said % {"name": member.name})
                other = members.namesake_of(member) if "name" in form.changed_data else None
                if other and not joining.obstacle(member, other):
                    return redirect("club:join", member.pk, other.pk)
                return redirect("club:members")
        except stale_forms.ChangedError as changed:
            stale_fields.catch_up(request, form)
            form.add_error(None, changed)
    ratings.bring_up_to_date(request)
    context = {
        "member": member,
        "form": form,
        "etag": stale_forms.etag(stale_fields.facts_of(form)),
        "joined": [(record, parting_etag(record)) for record in member.joined.order_by("pk")],
        "has_a_page": Appearance.objects.filter(member=member.pk).exists(),
    }
    return render(request, "club/member.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "POST"])
@organiser_only
def erase(request: HttpRequest, person_id: int) -> HttpResponse:
    is_sent, ticked = request.method == "POST", set(request.POST.getlist("also"))
    with _writing_if_sent(request):
        member = _member(person_id)
        if member.erased:
            return _erased(request)
        if member.joined_to:
            return _to_the_joined(request, member)
        found = occurrences.of(member)
        # Once the name is gone, nothing can find a mention that the page had not yet shown.
        if is_sent and request.POST.get("shown", found.token) == found.token:
            erasure.erase(found, ticked)
            return _erased(request)
    context = {"member": member, "found": found, "ticked": ticked, "has_changed": is_sent}
    return render(request, "club/erase.html", context, status=409 if is_sent else 200)


def _writing_if_sent(request: HttpRequest) -> AbstractContextManager[None]:
    return locks.writing(keys.LOCK) if request.method == "POST" else nullcontext()


def _member(person_id: int) -> Person:
    """Also an erased one, for the second half of a double tap or a page left open."""
    return get_object_or_404(Person, Q(member=True) | Q(erased=True), pk=person_id)


def _to_the_joined(request: HttpRequest, record: Person) -> HttpResponse:
    if request.method == "POST":
        said = _("%(name)s has been joined to this member, so nothing was done.")
        messages.warning(request, said % {"name": record})
    return redirect("club:member", record.joined_to_id)


def _erased(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        raise Http404
    messages.success(request, _("The name is erased."))
    return redirect("club:members")
