"""The pages as one phone has them: inside the shell's frame, for an organiser with no password."""

from collections.abc import Callable

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from games.store.access import keys
from games.store.access.roles import Role
from games.store.backups import redaction

View = Callable[[HttpRequest], HttpResponseBase]

ABSENT = {
    *("seating:join", "seating:card", "table:share", "table:worker", "api:docs", "api:schema"),
    *("club:sign_in", "club:sign_out", "club:account", "club:referees", "club:remove_referee"),
    *("sign_up:form", "sign_up:status", "computer:open", "computer:phones", "computer:sheet"),
}
"""The routes that only another phone or program has a use for."""


def in_the_shell(view: View) -> View:
    """Our own site may frame the pages, and still no other."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = view(request)
        policy = response.get("Content-Security-Policy") or ""
        response["Content-Security-Policy"] = policy.replace("ancestors 'none'", "ancestors 'self'")
        response["X-Frame-Options"] = "SAMEORIGIN"
        return response

    return middleware


class OnePhone:
    def __init__(self, get_response: View) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if keys.holder_of(request).role < Role.ORGANISER:
            keys.grant(request, keys.CLUB, Role.ORGANISER)
        if request.path_info == "/printing":
            import typst  # noqa: F401  (which fetches it)

            messages.success(request, _("PDFs and pictures now work without a signal."))
            return redirect("table:home")
        response = self.get_response(request)
        if request.resolver_match and request.resolver_match.view_name == "club:erase":
            redaction.redact_shelf()  # which a server does along with its next backup
        return response

    def process_view(self, request: HttpRequest, *_view: object) -> None:
        if request.resolver_match and request.resolver_match.view_name in ABSENT:
            raise Http404
