"""The organiser's pages for members: find, rename, erase."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods

from games.access.decorators import organiser_only
from games.live import notify
from games.people import erasure, members
from games.people.forms import MemberForm
from games.people.models import Person


@require_GET
@organiser_only
def member_list(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    context = {"members": members.search(query), "query": query}
    return render(request, "people/members.html", context)


@require_http_methods(["GET", "POST"])
@organiser_only
def rename(request: HttpRequest, person_id: int) -> HttpResponse:
    member = get_object_or_404(Person, pk=person_id, member=True)
    form = MemberForm(request.POST or None, initial={"name": member.name})
    if form.is_valid():
        name = form.cleaned_data["name"]
        Person.objects.filter(pk=member.pk, member=True).update(name=name)
        notify.changed(notify.EVERYTHING)
        messages.success(request, _("The name is now %(name)s.") % {"name": name})
        return redirect("people:members")
    context = {"member": member, "form": form}
    return render(request, "people/member.html", context, status=422 if form.errors else 200)


@require_http_methods(["GET", "POST"])
@organiser_only
def erase(request: HttpRequest, person_id: int) -> HttpResponse:
    member = get_object_or_404(Person, pk=person_id, member=True)
    if request.method == "POST":
        erasure.erase(member)
        messages.success(request, _("The name is erased."))
        return redirect("people:members")
    plan = erasure.plan(member)
    context = {"member": member, "texts": plan.texts, "friendly_games": len(plan.people) - 1}
    return render(request, "people/erase.html", context)
