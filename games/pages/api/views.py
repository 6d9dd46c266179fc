"""The routes of a game."""

from dataclasses import replace
from datetime import UTC, datetime
from http import HTTPStatus
from typing import Any, cast
from uuid import UUID, uuid4

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.pages.api.access import KeyToWrite, MayStartGames
from games.pages.api.answers import Conflict, CreatedGame, History, HistoryRow
from games.pages.api.bodies import NewEntrySerializer, TriedEntrySerializer
from games.pages.api.errors import refused
from games.pages.api.json_schema import ref
from games.pages.api.parsing import json_of
from games.pages.api.schema import OF_A_WRITE, operation
from games.pages.api.type_schema import schema_of
from games.pages.table import feed
from games.reports.games.game_view import GameView
from games.reports.games.remedies import remedies
from games.reports.games.state_types import State
from games.store import recording
from games.store.access import keys, throttle
from games.store.access.roles import STRANGER, Holder, Role
from games.store.games import friendly, store
from games.store.games.metadata import Metadata
from games.store.log import locks, notify
from games.store.tournaments import visibility
from scoring.fields import Fields
from scoring.record import read_record
from scoring.refusal import Refusal, Why


class KeyedView(APIView):
    http_method_names = ["get", "post", "options"]

    @property
    def holder(self) -> Holder:
        return cast("Holder | None", self.request.auth) or STRANGER


# A route under one game, whose keys it takes. A docstring would go into the schema.
class OneGameView(KeyedView):
    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        self.stored = store.load(kwargs["game_id"])
        self.scope = self.stored.scope
        super().initial(request, *args, **kwargs)

    def check_permissions(self, request: Request) -> None:
        """The middleware spares a POST its query, which only a stranger's needs."""
        is_unchecked = request.method == "POST" and self.holder.role is Role.STRANGER
        if is_unchecked and not visibility.may_see(keys.secret_of(request), self.stored.id):
            raise Http404
        super().check_permissions(request)

    def game_view(self) -> GameView:
        return GameView(self.stored, self.holder.role)

    def conflict(self, after: int, *, id_reused: bool = False) -> Response:
        """The answer to a sender who has not seen the game as it is."""
        if id_reused:
            code, detail = "id_reused", _("That id was already used for another entry.")
        else:
            code, detail = "out_of_step", _("The game has changed since that entry was made.")
        game_view = GameView(store.load(self.stored.id), self.holder.role)
        missed, now = game_view.sent[after:], datetime.now(UTC)
        answer: Conflict = {
            "code": code,
            "detail": detail,
            "state": game_view.state(),
            "missed": [sent.entry for sent in missed],
            "ages": [sent.age(now) for sent in missed],
        }
        return Response(answer, HTTPStatus.CONFLICT)


class GamesView(KeyedView):
    permission_classes = (MayStartGames,)

    @operation(
        "create_game",
        {201: schema_of(CreatedGame)},
        *(400, 403, 413, 415, 429),
        summary="Start a friendly game",
        request={"application/json": ref("NewGame")},
        example={"players": ["Anna", "Bruno", "Carla", "Dario"]},
    )
    def post(self, request: Request) -> Response:
        given = Fields(json_of(request), "body").given
        if given.get("entries"):
            known = ("players", "rules", "sides", "dealer")
            raise Refusal(Why.UNKNOWN_FIELD, field="entries", choices=known)
        record = read_record(given)
        throttle.count(request, throttle.GAMES)
        with locks.writing(uuid4()):
            stored = friendly.start_game(record.table, record.players, actor=self.holder.actor)
            table, referee = (keys.mint(stored.scope, role) for role in (Role.TABLE, Role.REFEREE))
        state = GameView(stored, Role.REFEREE).state()
        answer: CreatedGame = {**state, "table_key": table, "referee_key": referee}
        headers = {"Location": reverse("api:game", args=[stored.id])}
        return Response(answer, HTTPStatus.CREATED, headers=headers)


class StateView(OneGameView):
    """Without a key, nothing of the open hand."""

    @operation("read_game", {200: schema_of(State)}, 404, summary="A game's state")
    def get(self, request: Request, game_id: UUID) -> Response:
        return Response(self.game_view().state())


class EntriesView(OneGameView):
    permission_classes = (KeyToWrite,)

    @operation(
        "record_entry",
        {
            200: OpenApiResponse(schema_of(State), "It had already arrived; nothing was added."),
            201: OpenApiResponse(schema_of(State), "It is stored."),
        },
        *(*OF_A_WRITE, 409, 422),
        summary="Record an entry",
        request=NewEntrySerializer,
        example={"id": "first", "after": 0, "entry": {"type": "hand", "points": [7, 4]}},
    )
    def post(self, request: Request, game_id: UUID) -> HttpResponse:
        body = NewEntrySerializer.read(request)
        metadata = Metadata(
            body.get("age", 0), body.get("undo", False), continues=body.get("continues", False)
        )
        try:
            with notify.deferred() as news:
                stored, added, tournament = recording.record(
                    game_id,
                    body["entry"],
                    client_id=body["id"],
                    after=body["after"],
                    holder=self.holder,
                    metadata=metadata,
                    loaded=self.stored,
                )
                game_view = GameView(stored, self.holder.role, tournament)
                news.drawn = drawn = feed.drawn_for(keys.secret_of(request), game_view)
        except Refusal as refusal:
            raise refused(refusal, self.game_view().seat_names) from None
        except store.OutOfStepError as error:
            return self.conflict(body["after"], id_reused=error.id_reused)
        status = HTTPStatus.CREATED if added else HTTPStatus.OK
        return HttpResponse(drawn.text, "application/json", status)

    @operation("read_entries", {200: schema_of(History)}, 404, summary="Every entry, oldest first")
    def get(self, request: Request, game_id: UUID) -> Response:
        """Without a key, those that stand in finished hands."""
        rows: list[HistoryRow] = [
            {
                "number": row.number,
                "entry": row.sent.entry,
                "current": row.current,
                "text": row.text,
                "hand": row.hand,
                "struck": row.struck,
                "corrected_by": row.corrected_by,
                "moved_from": row.sent.metadata.moved_from,
                "by": row.sent.by,
                "at": row.sent.at,
                "hash": row.sent.hash,
            }
            for row in self.game_view().history
        ]
        return Response(History(entries=rows))


class PreviewView(OneGameView):
    permission_classes = (KeyToWrite,)

    @operation(
        "preview_entry",
        {200: schema_of(State)},
        *(*OF_A_WRITE, 422),
        summary="The state that an entry would give, storing nothing",
        request=TriedEntrySerializer,
    )
    def post(self, request: Request, game_id: UUID) -> Response:
        body = TriedEntrySerializer.read(request)
        steps = [*body.get("preceding", ()), body["entry"]]
        for step in steps:
            recording.parsed(self.stored.game, step)
        try:
            after = recording.judge(self.stored, steps, self.holder)[-1].game
        except Refusal as refusal:
            game_view = self.game_view()
            error, ways = (
                refused(refusal, game_view.seat_names),
                remedies(game_view, steps, refusal),
            )
            answer = {"code": error.code, "detail": error.detail}
            offered = {"remedies": [way._asdict() for way in ways]} if ways else {}
            return Response(answer | offered, error.status)
        return Response(GameView(replace(self.stored, game=after), self.holder.role).state())
