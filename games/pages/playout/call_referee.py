"""The tap with which a table calls the referee, and passes him the open cards."""

from collections.abc import Sequence
from uuid import UUID

from django.contrib import messages
from django.core import signing
from django.http import Http404, HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games.pages.common.guards import refuse
from games.pages.playout.assign_score import played_out
from games.pages.playout.forms import PositionForm
from games.pages.referee.guard import game_view_for
from games.reports.games.game_view import GameView
from games.reports.tournaments import objections
from games.store import recording
from games.store.access import keys
from games.store.access.roles import Role
from games.store.games.store import OutOfStepError
from games.words.refusals import refusal_text
from scoring.cards import Card
from scoring.entries import Protest
from scoring.fields import Json
from scoring.refusal import Refusal
from scoring.tournament.objection import Objection


def offer(
    request: HttpRequest, game_view: GameView, hand: int, form: PositionForm, line: Sequence[Card]
) -> Json:
    piles = [{"side": team, **pile._asdict()} for team, pile in enumerate(form.typed_piles) if pile]
    play = played_out(form.situation.position, line)
    entry = {"type": "protest", "hand": hand, "played_out": play, "piles": piles}
    waiting = (each.grounds for each in game_view.game.findings if each.open)
    cards = {*form.situation.position.trick, *line}
    return {
        "is_called": any(
            isinstance(each, Protest) and each.played_out and set(each.played_out.cards) == cards
            for each in waiting
        ),
        "action": reverse(
            "playout:call",
            args=[game_view.stored.id, sign(game_view, entry, request.get_full_path())],
        ),
        "seats": list(enumerate(game_view.seat_names.seats)),
    }


def sign(game_view: GameView, entry: Json, page: str) -> str:
    offered = [entry, game_view.game.version, page]
    return signing.dumps(offered, salt=f"call {game_view.stored.id}", compress=True)


@require_POST
def call(request: HttpRequest, game_id: UUID, signed: str) -> HttpResponseBase:
    """It goes back to the cards, whatever happens."""
    game_view = game_view_for(request, game_id)
    if game_view.role < Role.TABLE:
        return refuse(request, Role.TABLE)
    try:
        entry, version, page = signing.loads(signed, salt=f"call {game_id}")
    except signing.BadSignature:
        raise Http404 from None
    seats = {str(seat): seat for seat in range(game_view.game.table.seats)}
    try:
        recording.record(
            game_id,
            entry | {"seat": seats.get(request.POST.get("seat", ""))},
            client_id=signed,
            after=version,
            holder=keys.holder_of(request, game_view.stored.scope),
        )
    except OutOfStepError as error:
        if not error.id_reused:
            changed = _("The game has changed, so nothing was done. Look again first.")
            messages.warning(request, changed)
    except Refusal as refusal:
        messages.warning(request, refusal_text(refusal, game_view.seat_names))
    except Objection as objection:
        messages.warning(request, objections.explain(objection, game_view.stored.tournament_id))
    return redirect(page)
