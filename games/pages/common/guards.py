"""Guards for the views that need a role in the whole club."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.utils.cache import add_never_cache_headers

from games.store.access import keys
from games.store.access.roles import Role

View = TypeVar("View", bound=Callable[..., HttpResponseBase])


def organiser_only(view: View) -> View:
    return _guarded(view, Role.ORGANISER)


def desk_only(view: View) -> View:
    """Lets in the club's desk helpers and its organiser."""
    return _guarded(view, Role.HELPER)


def referee_only(view: View) -> View:
    """Lets in the club's referees, desk helpers and organiser."""
    return _guarded(view, Role.REFEREE)


def refuse(request: HttpRequest, needed: Role) -> HttpResponseBase:
    """A 403 page that says who may come in, and how."""
    context = {
        "needed": str(needed),
        "next": request.get_full_path() if request.method == "GET" else "",
    }
    return render(request, "club/refused.html", context, status=403)


def _guarded(view: View, needed: Role) -> View:
    @wraps(view)
    def guard(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if keys.holder_of(request).role < needed:
            return refuse(request, needed)
        response = view(request, *args, **kwargs)
        add_never_cache_headers(response)  # or "back" would show it after signing out
        return response

    vars(guard)["needs_role"] = needed
    return cast(View, guard)
