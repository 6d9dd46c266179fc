"""The routes of a game."""

from dataclasses import replace
from http import HTTPStatus
from uuid import UUID, uuid4

from django.urls import reverse
from django.utils.translation import gettext as _
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from games.pages.api import schema
from games.pages.api.conflicts import conflict
from games.pages.api.errors import ApiError, refused
from games.pages.api.requests import age_of, body_of, writer
from games.reports.games.seen import SeenGame
from games.store import recording
from games.store.access import club, keys, throttle
from games.store.access.roles import Role
from games.store.games import friendly, store
from games.store.games.marks import Marks
from games.store.log import locks
from scoring.parsing import LARGEST
from scoring.record import read_record
from scoring.refusal import Refusal, Why


@schema.create_game
@api_view(["POST"])
def games(request: Request) -> Response:
    if not club.may_start_games(request):
        detail = _("At this club only the organiser and referees can start a game.")
        raise ApiError(HTTPStatus.FORBIDDEN, "forbidden", detail)
    body = body_of(request)
    if body.given.get("entries"):
        raise Refusal(
            Why.UNKNOWN_FIELD, field="entries", choices=("players", "rules", "sides", "dealer")
        )
    record = read_record(body.given)
    throttle.count(request, throttle.GAMES)
    with locks.writing(uuid4()):
        actor = keys.holder_of(request).actor
        stored = friendly.start_game(record.table, record.players, actor=actor)
        minted = {
            f"{role}_key": keys.mint(stored.scope, role) for role in (Role.TABLE, Role.REFEREE)
        }
    headers = {"Location": reverse("api:game", args=[stored.id])}
    return Response(
        SeenGame(stored, Role.REFEREE).state() | minted, HTTPStatus.CREATED, headers=headers
    )


@schema.read_game
@api_view(["GET"])
def game(request: Request, game_id: UUID) -> Response:
    return Response(reading_for(request, game_id).state())


@schema.read_entries
@schema.record_entry
@api_view(["GET", "POST"])
def entries(request: Request, game_id: UUID) -> Response:
    return _record(request, game_id) if request.method == "POST" else _history(request, game_id)


@schema.preview_entry
@api_view(["POST"])
def preview(request: Request, game_id: UUID) -> Response:
    stored = store.load(game_id)
    holder = writer(request, stored.scope)
    sent = body_of(request)["entry"]
    try:
        after = recording.preview(stored, sent, holder)
    except Refusal as refusal:
        raise refused(refusal, SeenGame(stored, holder.role).cast) from None
    return Response(SeenGame(replace(stored, game=after), holder.role).state())


def reading_for(request: Request, game_id: UUID) -> SeenGame:
    stored = store.load(game_id)
    return SeenGame(stored, keys.holder_of(request, stored.scope).role)


def _record(request: Request, game_id: UUID) -> Response:
    holder = writer(request, store.load(game_id).scope)
    body = body_of(request)
    client_id, after, sent = body.text("id"), body.number("after", 0, LARGEST), body["entry"]
    marks = Marks(age_of(body), undo="undo" in body and body.flag("undo"))
    try:
        stored, added, tournament = recording.record(
            game_id, sent, client_id=client_id, after=after, holder=holder, marks=marks
        )
    except Refusal as refusal:
        raise refused(refusal, SeenGame(store.load(game_id), holder.role).cast) from None
    except store.OutOfStepError as error:
        reading = SeenGame(store.load(game_id), holder.role)
        return conflict(reading, after, id_reused=error.id_reused)
    status = HTTPStatus.CREATED if added else HTTPStatus.OK
    return Response(SeenGame(stored, holder.role, tournament).state(), status)


def _history(request: Request, game_id: UUID) -> Response:
    rows = [
        {
            "number": row.number,
            "entry": row.sent.entry,
            "current": row.current,
            "text": row.text,
            "hand": row.hand,
            "struck": row.struck,
            "corrected_by": row.corrected_by,
            "moved_from": row.sent.marks.moved_from,
            "by": row.sent.by,
            "at": row.sent.at,
            "hash": row.sent.hash,
        }
        for row in reading_for(request, game_id).history
    ]
    return Response({"entries": rows})
