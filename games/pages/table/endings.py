"""What to ask about a final score before it is recorded."""

from collections.abc import Sequence
from uuid import UUID

from django.core.exceptions import BadRequest, ValidationError
from django.forms import IntegerField
from django.http import HttpRequest, JsonResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.store.games import store
from games.store.games.models import GameRow
from games.store.games.store import StoredGame
from games.store.tournaments.booking import place_of
from games.words import endings

MOST_POINTS = 9999  # penalties can leave a side below zero


def question(stored: StoredGame, points: Sequence[int]) -> str | None:
    """None if play can end on the score. Time may have been called at the table or at the desk."""
    place = place_of(stored) if stored.tournament_id else None
    by_the_desk = place is not None and place.match.is_timed(place.leg)
    time_called = by_the_desk or stored.game.play.sheet.last_hand is not None
    return endings.question(stored.game.table, points, time_called=time_called)


@require_safe
@never_cache
def ask(request: HttpRequest, game_id: UUID) -> JsonResponse:
    """A side whose points are not given has none."""
    stored = store.load(get_object_or_404(GameRow, pk=game_id).pk)
    field = IntegerField(min_value=-MOST_POINTS, max_value=MOST_POINTS)
    try:
        sides = range(len(stored.game.table.sides))
        points = [field.clean(request.GET.get(f"side{side}", 0)) for side in sides]
    except ValidationError as error:
        raise BadRequest from error
    return JsonResponse({"question": question(stored, points)})
