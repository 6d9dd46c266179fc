"""Friends sit down to a new game, and give their names then or later."""

from collections.abc import Sequence
from uuid import UUID, uuid4

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from games.pages.common.guards import refuse
from games.pages.common.rules_form import HouseRulesForm
from games.pages.table import recent
from games.pages.table.forms import NamesForm, PlayersForm, StartForm
from games.pages.table.sitting_forms import GatheringForm
from games.pages.table.views import friendly_game
from games.reports.games.game_view import GameView
from games.store.access import club, keys, throttle
from games.store.access.roles import Role
from games.store.games import friendly
from games.store.games.friendly import Gathering, GivenName
from games.store.games.sittings import SittingNote
from games.store.log import locks
from games.words.unnamed import StandIns
from scoring.sitting import SeatedGame
from scoring.table import Table


@require_http_methods(["GET", "HEAD", "POST"])
def new_game(request: HttpRequest) -> HttpResponse:
    if not club.may_start_games(request):
        return render(request, "table/closed.html", status=403)
    last = recent.last_friendly_game(request)
    players, sitting = PlayersForm(request.POST or None), GatheringForm(request.POST or None)
    remembered = last.game.table.rules.as_json() if last else None
    rules = HouseRulesForm(request.POST or None, initial=remembered)
    is_valid = players.is_valid() and rules.is_valid() and sitting.is_valid()
    if is_valid and (table := players.seat(rules.rules)):
        return _start(request, players, table, players.names, sitting.gathering)
    context = {
        "players": players,
        "rules": rules,
        "sitting": sitting,
        "known": recent.recent_players(request),
        "last": last,
        "last_sides": last and " – ".join(GameView(last, Role.TABLE).seat_names.sides),
    }
    return render(request, "table/new.html", context, status=422 if players.is_bound else 200)


@require_POST
def as_last_time(request: HttpRequest, game_id: UUID) -> HttpResponseBase:
    """That game's players, seats, rules and terms, at a new table with a tally of its own."""
    last = friendly_game(game_id)
    if keys.holder_of(request, last.scope).role < Role.TABLE:
        return refuse(request, Role.TABLE)
    if not club.may_start_games(request):
        return render(request, "table/closed.html", status=403)
    note = SittingNote.of(last.opening)
    names = friendly.given_names(note.company)
    waiting = tuple(names.get(player) for player in note.company if player not in last.players)
    seated = [names.get(player) for player in last.players]
    form = StartForm(request.POST)
    form.full_clean()
    return _start(request, form, last.game.table, seated, Gathering(note.terms, waiting))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def name_players(request: HttpRequest, game_id: UUID) -> HttpResponseBase:
    stored = friendly_game(game_id)
    if keys.holder_of(request, stored.scope).role < Role.TABLE:
        return refuse(request, Role.TABLE)
    note = SittingNote.of(stored.opening)
    names = friendly.given_names(note.company)
    by_seat = {one: names[one] for one in (*stored.players, *note.company) if one in names}
    stand_ins = StandIns.at(SeatedGame(stored.game.table, stored.players), note)
    form = NamesForm(request.POST or None, by_seat, stand_ins)
    if form.is_valid():
        throttle.count(request, throttle.GAMES)  # each former name is kept, for an erasure to find
        friendly.name_players(stored, form.changed_names)
        return redirect("table:table", game_id)
    context = {
        "game_id": game_id,
        "form": form,
        "known": recent.recent_players(request),
    }
    return render(request, "table/names.html", context, status=422 if form.is_bound else 200)


def _start(
    request: HttpRequest,
    form: StartForm,
    table: Table,
    names: Sequence[GivenName],
    gathering: Gathering,
) -> HttpResponse:
    throttle.count(request, throttle.GAMES)
    token = form.cleaned_data.get("token") or uuid4()
    with locks.writing(token):
        actor = keys.holder_of(request).actor
        stored = friendly.start_once(table, names, token, actor=actor, gathering=gathering)
        keys.grant(request, stored.scope, Role.REFEREE)
    return redirect("table:table", stored.id)
