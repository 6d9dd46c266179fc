"""What a failed request gets: a page for a person, or `code` and `detail` under /api/."""

import sys
from http import HTTPStatus
from typing import NamedTuple

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from games.pages.common.size_limits import largest_body
from games.store.backups import recovery
from games.store.database.outages import is_outage
from scoring.stored.formats import UnknownFormatError


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    title = _("That could not be read")
    advice = _("Go back, reload the page and try again.")
    return explain(request, HTTPStatus.BAD_REQUEST, "invalid", title, advice)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    title = _("This phone may not do that")
    advice = _("Scan your table's code again, or ask the organiser.")
    return explain(request, HTTPStatus.FORBIDDEN, "forbidden", title, advice)


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    title = _("That was not saved")
    advice = _("The page was too old, or cookies are off. Go back, reload it and try again.")
    return explain(request, HTTPStatus.FORBIDDEN, "forbidden", title, advice)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    title = _("There is nothing here")
    advice = _("Check the address, or scan the code again.")
    return explain(request, HTTPStatus.NOT_FOUND, "not_found", title, advice)


def too_large(request: HttpRequest) -> HttpResponse:
    title = _("That is too large")
    megabytes = largest_body(request) // 1024**2
    advice = _("The most that can be sent at once is %(size)s MB.") % {"size": megabytes}
    return explain(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", title, advice)


def too_large_to_make(request: HttpRequest) -> HttpResponse:
    title = _("That file is too large to make")
    advice = _("Ask the organiser for it, or take a smaller part, such as one round.")
    return explain(request, HTTPStatus.UNPROCESSABLE_ENTITY, "too_large", title, advice)


def server_error(request: HttpRequest) -> HttpResponse:
    if problem := recovery.problem_in(sys.exception()):
        recovery.report(problem)
        return _damaged(request)
    if is_outage(sys.exception()):
        return unavailable(request)
    if isinstance(sys.exception(), UnknownFormatError):
        title = _("This needs a newer Arbitro")
        advice = _("A newer Arbitro saved this, and it is safe. Ask the organiser to upgrade.")
        return explain(request, HTTPStatus.SERVICE_UNAVAILABLE, "newer_format", title, advice)
    title = _("Arbitro made a mistake")
    advice = _("What was saved before is safe. Try again, and tell the organiser if it goes on.")
    return explain(request, HTTPStatus.INTERNAL_SERVER_ERROR, "server_error", title, advice)


def unavailable(request: HttpRequest) -> HttpResponse:
    title = _("Nothing can be saved just now")
    advice = _("The server's disk is full or its database is not answering. Tell the organiser.")
    response = explain(request, HTTPStatus.SERVICE_UNAVAILABLE, "unavailable", title, advice)
    response["Retry-After"] = 5
    return response


def _damaged(request: HttpRequest) -> HttpResponse:
    title = _("This cannot be shown")
    advice = _("The club’s data is damaged. Tell the organiser, who can restore a backup.")
    response = explain(request, HTTPStatus.SERVICE_UNAVAILABLE, "unavailable", title, advice)
    response["Retry-After"] = 60
    return response


class Link(NamedTuple):
    label: str
    url: str


def explain(
    request: HttpRequest,
    status: HTTPStatus,
    code: str,
    title: str,
    advice: str,
    instead: Link | None = None,
) -> HttpResponse:
    if request.path_info.startswith("/api/"):
        return JsonResponse({"code": code, "detail": advice}, status=status)
    # Drawn without the request, so that it needs neither the database nor the request's body.
    context = {"title": title, "advice": advice, "instead": instead}
    return HttpResponse(render_to_string("errors/error.html", context), status=status)
