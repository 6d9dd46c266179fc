"""JSON in and out."""

from collections.abc import Iterable
from http import HTTPStatus
from typing import Any

from django.utils.translation import gettext as _
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from games.pages.api.errors import ApiError

LARGEST_BODY = 64 * 1024
"""Ten times the largest entry that a table could need; it would stay in the log for ever."""


class AnyAccept(DefaultContentNegotiation):
    """The address says which kind of file is wanted, and an error is always JSON."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: Any = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def json_of(request: Request) -> Any:
    if len(request.body) > LARGEST_BODY:
        detail = _("The most that can be sent at once is %(size)s kB.")
        detail %= {"size": LARGEST_BODY // 1024}
        raise ApiError(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "too_large", detail)
    try:
        return request.data
    except RecursionError:
        raise ParseError(_("This JSON is nested too deeply.")) from None
