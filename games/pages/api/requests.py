"""What a request carries: its key, and its JSON."""

from collections.abc import Iterable, Mapping
from http import HTTPStatus
from typing import IO, Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.authentication import CSRFCheck
from rest_framework.exceptions import ParseError
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.parsers import JSONParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from games.pages.api.errors import ApiError
from games.store.access import keys
from games.store.access.roles import Holder, Role
from games.store.games.marks import LONGEST_WAIT
from scoring.fields import Fields

LARGEST_BODY = 64 * 1024
"""Ten times the largest entry that a table could need; it would stay in the log for ever."""

_CSRF = CSRFCheck(lambda _request: HttpResponse())


class CarefulJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        try:
            return super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise ParseError(_("This JSON is nested too deeply.")) from None


class AnyAccept(DefaultContentNegotiation):
    """The address says which kind of file is wanted, and an error is always JSON."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: Any = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def body_of(request: Request) -> Fields:
    if len(request.body) > LARGEST_BODY:
        detail = _("The most that can be sent at once is %(size)s kB.")
        raise ApiError(
            HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
            "too_large",
            detail % {"size": LARGEST_BODY // 1024},
        )
    return Fields(request.data, "body")


def age_of(sent: Fields) -> int:
    """How many seconds ago an entry was made. Unless it says, just now."""
    return sent.number("age", 0, LONGEST_WAIT) if "age" in sent else 0


def writer(request: Request, scope: str) -> Holder:
    """Whoever may write in this scope, or an error that says why not."""
    if keys.secret_of(request) is None:
        raise ApiError(HTTPStatus.UNAUTHORIZED, "key_needed", _("This needs the game's key."))
    holder = keys.holder_of(request, scope)
    if holder.role is Role.STRANGER:
        detail = _("This key does not open this game. Scan the table's code again.")
        raise ApiError(HTTPStatus.FORBIDDEN, "forbidden", detail)
    if keys.bearer_secret(request) is None:
        _check_csrf(request)
    return holder


def _check_csrf(request: Request) -> None:
    """A browser sends its cookie unasked, so a write by cookie must come from our own page."""
    plain = request._request  # DRF's own would pass on each of the check's many lookups
    _kept = plain.body  # before the check, which uses up a form's
    if _CSRF.process_view(plain, _check_csrf, (), {}):  # type: ignore[arg-type]
        detail = _("The page was too old, or cookies are off. Go back, reload it and try again.")
        raise ApiError(HTTPStatus.FORBIDDEN, "csrf", detail)
