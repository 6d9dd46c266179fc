"""A match's page, and what its table does there: name a winner, confirm, protest."""

from collections.abc import Callable
from functools import wraps
from uuid import UUID, uuid4

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.pages.common import stale_forms
from games.pages.seating import match_details, page
from games.pages.seating.forms import ProtestForm, WinnerForm
from games.reports.tournaments import objections
from games.store import recording, typed_results
from games.store.access import keys
from games.store.access.roles import Holder, Role
from games.store.games import reasons
from games.store.games import store as games
from games.store.log import locks
from games.store.people.text import tidy
from games.store.tournaments import legs, store
from games.words.refusals import refusal_text
from scoring.entries import Protest, Ruling
from scoring.game import Game
from scoring.refusal import Refusal
from scoring.tournament import results
from scoring.tournament.lineup import lineup
from scoring.tournament.match import Match
from scoring.tournament.objection import Objection

Action = Callable[[HttpRequest, UUID, Match, Holder], None]


@never_cache
@require_safe
def match_page(request: HttpRequest, match_id: UUID) -> HttpResponse:
    return _page(request, match_id)


@never_cache
@require_safe
def phone(request: HttpRequest, match_id: UUID) -> HttpResponse:
    """For a table's page that has lost its key: was it the desk, or a restored backup?"""
    audience = page.audience(keys.secret_of(request), match_id)
    return JsonResponse({"shut_out": audience in ("shut_out", "waiting")})


def _page(request: HttpRequest, match_id: UUID, status: int = 200) -> HttpResponse:
    board = page.board_of(match_id)
    unsent = request.POST.get("reason", "")  # Of a protest that was refused.
    drawn = page.draw(board, match_id, page.audience(keys.secret_of(request), match_id), unsent)
    context = {"board": board, "match_id": match_id, "drawn": drawn, "unsent": unsent}
    return render(request, "seating/match.html", context, status=status)


def _by_the_table(action: Action) -> Callable[[HttpRequest, UUID], HttpResponse]:
    """Runs an action for a phone of this match, under the lock, then shows the match again."""

    @require_POST
    @wraps(action, assigned=("__module__", "__name__", "__doc__"))
    def view(request: HttpRequest, match_id: UUID) -> HttpResponse:
        tournament_id = page.board_of(match_id).id
        holder = keys.holder_of(request, match_id)
        if holder.role < Role.TABLE:
            messages.error(request, _("Only a phone that has joined this match can do that."))
            return _page(request, match_id, status=403)
        try:
            with locks.writing(tournament_id):
                action(request, tournament_id, store.load(tournament_id).match(match_id), holder)
        except Objection as objection:
            messages.error(request, objections.explain(objection, tournament_id))
        except forms.ValidationError as error:
            messages.error(request, " ".join(error.messages))
        else:
            return redirect("seating:match", match_id)
        return _page(request, match_id, status=422)

    return view


@_by_the_table
def name_winner(request: HttpRequest, tournament_id: UUID, match: Match, holder: Holder) -> None:
    form = _valid(WinnerForm(request.POST))
    leg, side = form.cleaned_data["leg"], form.cleaned_data["side"]
    named = match.course.decided[leg].winners if leg in match.course.decided else None
    if side is not None and named not in (None, (side,)):
        raise forms.ValidationError(_("Another phone has just named a different winner."))
    if side is None and named is not None:
        _check_result_shown(request, match)
    typed_results.name_winner(match.id, leg, side, holder)


@_by_the_table
def confirm(request: HttpRequest, tournament_id: UUID, match: Match, holder: Holder) -> None:
    _check_result_shown(request, match)
    store.act(tournament_id, lambda now: results.confirm(now, match.id), actor=holder.actor)


@_by_the_table
def protest(request: HttpRequest, tournament_id: UUID, match: Match, holder: Holder) -> None:
    tournament = store.load(tournament_id)
    game_ids = legs.game_ids(tournament, match)
    seats = len(lineup(tournament, match, leg=1).players)
    form = _valid(ProtestForm(request.POST, seats=seats, legs=list(game_ids)))
    seat, reason = form.cleaned_data["seat"], form.cleaned_data["reason"]
    stored = games.load(game_ids[form.cleaned_data["leg"]])
    if _is_open_already(stored.game, seat, reason):
        return
    version = form.cleaned_data[f"after_{form.cleaned_data['leg']}"]
    if version is not None and _is_ruled_since(stored.game, version):
        raise forms.ValidationError(_("The referee has ruled meanwhile. Check the result again."))
    _check_result_shown(request, match)
    entry = {"type": "protest", "seat": seat} | ({"reason": reason} if reason else {})
    try:
        after = stored.game.version
        recording.record(stored.id, entry, client_id=str(uuid4()), after=after, holder=holder)
    except Refusal as refusal:
        raise forms.ValidationError(refusal_text(refusal)) from refusal


def _check_result_shown(request: HttpRequest, match: Match) -> None:
    if stale_forms.has_changed(request, fact := match_details.result_fact(match)):
        raise forms.ValidationError(fact.words)


def _is_ruled_since(game: Game, version: int) -> bool:
    return any(line.number > version and isinstance(line.entry, Ruling) for line in game.lines)


def _is_open_already(game: Game, seat: int, reason: str) -> bool:
    """A second tap adds nothing, but another player's protest, or another reason, does."""
    grounds = (finding.grounds for finding in game.findings if finding.open)
    references = [
        one.reason or "" for one in grounds if isinstance(one, Protest) and one.seat == seat
    ]
    texts = reasons.texts(references)
    return tidy(reason) in (texts.get(reference, "") for reference in references)


def _valid(form: forms.Form) -> forms.Form:
    if not form.is_valid():
        raise forms.ValidationError([str(error) for field in form for error in field.errors])
    return form
