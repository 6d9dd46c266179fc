"""A tournament with only its places has one public page and one at the desk.

Its other routes lead to those here, so that no page shows rounds or rules that it never had.
"""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.deprecation import MiddlewareMixin

from games.pages.past import views
from games.store.access import keys
from games.store.access.roles import Role
from games.store.tournaments.models import ONLY_PLACES, TournamentRow

_AS_FOR_ANY = ("api:", "past:", "sharing:standings")


class OnlyPlacesMiddleware(MiddlewareMixin):
    def process_view(
        self, request: HttpRequest, view: object, _args: object, route: dict[str, Any]
    ) -> HttpResponseBase | None:
        name = request.resolver_match.view_name if request.resolver_match else ""
        tournament_id = route.get("tournament_id")
        if not tournament_id or name.startswith(_AS_FOR_ANY) or route.get("file") in views.FILES:
            return None
        if not TournamentRow.objects.filter(pk=tournament_id, format=ONLY_PLACES).exists():
            return None
        if name == "hall:tournament":
            return views.places(request, tournament_id)
        if name == "hall:paper":
            raise Http404
        is_the_desks = (
            hasattr(view, "needs_role") and keys.holder_of(request).role >= Role.ORGANISER
        )
        return redirect("past:correct" if is_the_desks else "hall:tournament", tournament_id)
