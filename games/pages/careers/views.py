"""They need no key, and show only what the public pages of the tournaments that count show."""

from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.pages.common import ratings
from games.reports.careers import honours
from games.reports.careers.career import MOST_LISTED, career
from games.reports.careers.chart import chart
from games.store.people.models import Person
from games.store.tournaments.models import TournamentRow

HONOURS_A_PAGE = 30


@never_cache
@require_safe
def member(request: HttpRequest, person_id: int) -> HttpResponse:
    person = get_object_or_404(Person, pk=person_id, erased=False)
    ratings.bring_up_to_date(request)
    found = career(person.joined_to_id or person.pk, None if "all" in request.GET else MOST_LISTED)
    if found is None:
        raise Http404
    if person.joined_to_id:
        return redirect("careers:member", person.joined_to_id)
    context = {"member": person, "career": found, "chart": chart(found.ratings)}
    return render(request, "careers/member.html", context)


@never_cache
@require_safe
def roll_of_honour(request: HttpRequest) -> HttpResponse:
    ratings.bring_up_to_date(request)
    rows = TournamentRow.objects.counted().select_related("name")
    page = Paginator(rows, HONOURS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "page": page,
        "honours": honours.honours(page),
        "leaders": [] if page.has_previous() else honours.most_titles(),
    }
    return render(request, "careers/honours.html", context)
