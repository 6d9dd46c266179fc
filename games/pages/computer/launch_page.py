"""The page on which Arbitro.exe opens the browser. Its link works once, with no question asked."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from games.store.access import club, keys, links
from games.store.access.roles import Role
from games.store.log import locks


def new_link() -> str:
    with locks.writing(keys.LOCK):
        return links.with_key(reverse("computer:open"), links.invite(Role.ORGANISER))


@require_http_methods(["GET", "POST"])
def open_browser(request: HttpRequest) -> HttpResponse:
    if request.method == "GET":
        return render(request, "computer/opening.html", {"exchange_at": request.path})
    links.spend(request, request.POST.get("key", ""))
    return redirect("desk:list" if club.current().password else "club:account")
