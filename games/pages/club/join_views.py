"""The organiser's pages for two members who are one person."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET, require_http_methods, require_POST

from games.pages.common import stale_forms
from games.pages.common.guards import organiser_only
from games.pages.common.stale_forms import Fact
from games.store.access import keys
from games.store.careers import joining
from games.store.people import members, similar_names
from games.store.people.models import Person


@require_GET
@organiser_only
def choose(request: HttpRequest, person_id: int) -> HttpResponse:
    member, query = _member(person_id), request.GET.get("q", "").strip()
    others = [other for other in members.search(query) if other != member]
    if not query:
        others = similar_names.alike([member.name], others)[member.name]
    context = {"member": member, "others": others, "query": query}
    return render(request, "club/member_choose.html", context)


@require_http_methods(["GET", "POST"])
@organiser_only
def join(request: HttpRequest, person_id: int, other_id: int) -> HttpResponse:
    def facts() -> list[Fact]:
        return [_standing(_member(pk)) for pk in (person_id, other_id)]

    def save() -> str:
        record, member = _member(person_id), _member(other_id)
        if request.POST.get("stays") == str(person_id):
            record, member = member, record
        joining.join(record, member)
        return str(member.pk)

    pair, problems = [_member(other_id), _member(person_id)], []
    try:
        if request.method == "POST":
            stays = stale_forms.once(request, keys.LOCK, facts, save)
            messages.success(request, _("The two are joined."))
            return redirect("club:member", stays)
    except stale_forms.ChangedError as changed:
        problems = changed.messages
    except ValidationError:
        pass  # The page gives the cause.
    obstacle = joining.obstacle(*pair)
    context = {
        "member": pair[1],
        "pair": [(person, joining.last_played(person)) for person in pair],
        "problems": problems,
        "obstacle": obstacle,
        "etag": stale_forms.etag(facts()),
    }
    status = 422 if request.method == "POST" else 200
    return render(request, "club/member_join.html", context, status=status)


@require_POST
@organiser_only
def part(request: HttpRequest, person_id: int) -> HttpResponse:
    def save() -> str:
        joining.part(record)
        return "parted"

    record = _member(person_id)
    try:
        stale_forms.once(request, keys.LOCK, lambda: [_standing(_member(person_id))], save)
        messages.success(request, _("%(name)s is a separate member again.") % {"name": record})
    except stale_forms.ChangedError as changed:
        messages.warning(request, changed.message)
    return redirect("club:member", person_id)


def parting_etag(record: Person) -> str:
    return stale_forms.etag([_standing(record)])


def _member(person_id: int) -> Person:
    return get_object_or_404(Person, member=True, pk=person_id)


def _standing(person: Person) -> Fact:
    words = _("%(name)s is a separate member.") % {"name": person}
    if other := person.joined_to:
        words = _("%(name)s is joined to %(other)s.") % {"name": person, "other": other}
    return Fact(("member", person.pk, person.name, person.joined_to_id), words)
