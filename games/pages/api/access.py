"""Who is asking, and what they may do."""

from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.utils.translation import gettext as _
from rest_framework.authentication import BaseAuthentication, CSRFCheck
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from games.pages.api.errors import ApiError
from games.store.access import club, keys
from games.store.access.roles import Holder, Role

_CSRF = CSRFCheck(lambda _request: HttpResponse())


class KeyAuthentication(BaseAuthentication):
    """There are no users: `request.auth` is the key's `Holder` in the view's `scope`."""

    def authenticate(self, request: Request) -> tuple[None, Holder] | None:
        scope = getattr((request.parser_context or {})["view"], "scope", keys.CLUB)
        secret = keys.secret_of(request)
        return None if secret is None else (None, keys.holder(secret, scope))


class MayStartGames(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method == "POST" and not club.may_start_games(request):
            detail = _("At this club only the organiser and referees can start a game.")
            raise ApiError(HTTPStatus.FORBIDDEN, "forbidden", detail)
        return True


class KeyToWrite(BasePermission):
    def has_permission(self, request: Request, view: Any) -> bool:
        if request.method != "POST":
            return True
        if request.auth is None:
            raise ApiError(HTTPStatus.UNAUTHORIZED, "key_needed", _("This needs the game's key."))
        if view.holder.role is Role.STRANGER:
            detail = _("This key does not open this game. Scan the table's code again.")
            raise ApiError(HTTPStatus.FORBIDDEN, "forbidden", detail)
        if keys.bearer_secret(request) is None:
            _check_csrf(request)
        return True


def _check_csrf(request: Request) -> None:
    """A browser sends its cookie unasked, so a write by cookie must come from our own page."""
    plain = request._request  # DRF's own would pass on each of the check's many lookups
    _kept = plain.body  # before the check, which uses up a form's
    if _CSRF.process_view(plain, _check_csrf, (), {}):  # type: ignore[arg-type]
        detail = _("The page was too old, or cookies are off. Go back, reload it and try again.")
        raise ApiError(HTTPStatus.FORBIDDEN, "csrf", detail)
