"""The phone's cookie, private tournaments, search engines, rate limits and the reader's role."""

from collections.abc import Callable
from datetime import timedelta
from functools import cache
from http import HTTPStatus
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from games import host
from games.pages.common import errors
from games.store.access import club, keys
from games.store.access.throttle import TooManyAttemptsError
from games.store.tournaments import visibility
from games.store.tournaments.models import Visibility

COOKIE_LIFE = timedelta(days=400)  # the most that browsers allow
_SUBJECTS = ("tournament_id", "match_id", "game_id")


class AccessMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        received = request.COOKIES.get(keys.COOKIE)
        response = self.get_response(request)
        secret = keys.phone_secret(request)
        if secret and (secret != received or _renews_the_cookie(request, response)):
            response.set_cookie(
                keys.COOKIE,
                secret,
                max_age=COOKIE_LIFE,
                secure=request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
        if not _may_be_indexed(request, response):
            response["X-Robots-Tag"] = "noindex"  # a header, so that it covers PDFs too
        return response

    def process_view(
        self, request: HttpRequest, view: object, _args: object, route: dict[str, Any]
    ) -> HttpResponse | None:
        """Here, so that no route which names a season, tournament, match or game can forget it."""
        if "season_id" in route and not hasattr(view, "needs_role"):
            get_object_or_404(
                visibility.seasons_for(keys.secret_of(request)), pk=route["season_id"]
            )
        subject = next((route[name] for name in _SUBJECTS if name in route), None)
        if subject is None or (request.method == "POST" and request.path_info.startswith("/api/")):
            return None  # an entry needs its game's key, and is spared the query
        if hasattr(view, "needs_role"):  # its guard shows a stranger the way to sign in
            row = visibility.unpublished(subject)
            if row and row.visibility == Visibility.DELETED:
                messages.info(request, _("The tournament is deleted."))
                return redirect("desk:list")
        elif not visibility.may_see(keys.secret_of(request), subject):
            raise Http404
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, host.StoppedError):
            return errors.too_large_to_make(request)
        if not isinstance(error, TooManyAttemptsError):
            return None
        response = render(request, "club/wait.html", {"sentence": str(error)}, status=429)
        response["Retry-After"] = error.seconds
        return response


def _renews_the_cookie(request: HttpRequest, response: HttpResponse) -> bool:
    """Opening a page does. A script's request could cross a sign-in, and undo its new secret."""
    is_a_page = response.get("Content-Type", "").startswith("text/html")
    return is_a_page and request.method == "GET" and "HX-Request" not in request.headers


def _may_be_indexed(request: HttpRequest, response: HttpResponse) -> bool:
    """A crawler has no key, so the tables and the desk are spared the query."""
    is_a_page = request.method in ("GET", "HEAD") and response.status_code == HTTPStatus.OK
    return is_a_page and not keys.secret_of(request) and club.current().open_to_search_engines


def club_role(request: HttpRequest) -> dict[str, Callable[[], str]]:
    """A context processor: the role in the whole club, as a word, looked up only if it is used."""
    return {"club_role": cache(lambda: str(keys.holder_of(request).role))}
