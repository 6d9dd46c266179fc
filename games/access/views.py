"""The ways in and out: a link's key, and the organiser's password."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from games.access import links


@require_POST
def exchange(request: HttpRequest) -> HttpResponse:
    destination = _destination(request, default="/")
    if links.exchange(request, request.POST.get("key", "")) is None:
        return render(request, "access/dead_link.html", {"next": destination}, status=403)
    return redirect(destination)


def _destination(request: HttpRequest, default: str) -> str:
    path = request.POST.get("next") or request.GET.get("next", "")
    is_ours = path.startswith("/") and url_has_allowed_host_and_scheme(path, allowed_hosts=None)
    return path if is_ours else default
