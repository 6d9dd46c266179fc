"""Who may open a game's referee pages."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import Http404, HttpRequest, HttpResponseBase
from django.views.decorators.cache import never_cache

from games.pages.common.guards import refuse
from games.reports.games.game_view import GameView
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games import store
from games.store.games.models import GameRow

View = Callable[..., HttpResponseBase]


def game_view_for(request: HttpRequest, game_id: UUID) -> GameView:
    """The game as this phone may see it. Raises Http404."""
    try:
        stored = store.load(game_id)
    except GameRow.DoesNotExist:
        raise Http404 from None
    return GameView(stored, keys.holder_of(request, stored.scope).role)


def for_its_referee(view: View) -> View:
    """Gives the view a `GameView` in place of the game's id."""

    @wraps(view)
    def guard(request: HttpRequest, game_id: UUID, **route: int) -> HttpResponseBase:
        game_view = game_view_for(request, game_id)
        if game_view.role < Role.REFEREE:
            return refuse(request, Role.REFEREE)
        return view(request, game_view, **route)

    return never_cache(guard)
