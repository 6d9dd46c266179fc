"""The routes by which a table merges its unsent entries with those that it missed."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from http import HTTPStatus
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from games.pages.api.access import KeyToWrite
from games.pages.api.answers import AddedEntry, Merged, MergeLine, MergePreview
from games.pages.api.bodies import MergeQuestionSerializer, MergeSerializer
from games.pages.api.errors import ApiError, as_api_error, refused
from games.pages.api.schema import OF_A_WRITE, operation
from games.pages.api.type_schema import schema_of
from games.pages.api.views import OneGameView
from games.reports.games import merge_plan
from games.reports.games.game_view import GameView
from games.reports.games.json_lines import change_text
from games.reports.games.merge_lists import Candidate, Unsent, candidates
from games.store import merges, recording
from games.store.access.roles import Role
from games.store.games import store
from games.words.entries import entry_text
from scoring import fields
from scoring.entries import Ruling
from scoring.fields import Fields
from scoring.refusal import Refusal
from scoring.stored.entries import stored_entry
from scoring.stored.spelling import respelt


class MergingView(OneGameView):
    permission_classes = (KeyToWrite,)

    def read(self, serializer: type[MergeQuestionSerializer]) -> None:
        self.body, self.before = serializer.read(self.request), self.game_view()
        for each in self.body["unsent"]:
            recording.parsed(self.stored.game, each["entry"])
        unsent = [
            Unsent(respelt(each["entry"]), each.get("age", 0)) for each in self.body["unsent"]
        ]
        self.every = candidates(self.before.sent, self.body["after"], unsent, datetime.now(UTC))

    @property
    def is_ahead(self) -> bool:
        """Whether the unsent entries follow some that the game does not have."""
        return bool(self.body["after"] > self.before.game.version)

    @property
    def is_current(self) -> bool:
        return Fields(self.body, "body")["version"] == self.before.game.version

    def plan(self) -> merge_plan.MergePlan:
        by_key = {each.key: each for each in self.every}
        order = fields.items(self.body["order"], "order", 0, len(by_key))
        keys = [Fields({"order": key}, "body").choice("order", by_key) for key in order]
        fields.distinct(keys, "order")
        return merge_plan.plan(self.stored, self.every, [by_key[key] for key in keys], self.holder)


class MergePreviewView(MergingView):
    @operation(
        "preview_merge",
        {200: schema_of(MergePreview)},
        *(*OF_A_WRITE, 409, 422),
        summary="The missed and the unsent entries, and the state that a choice of them would give",
        request=MergeQuestionSerializer,
    )
    def post(self, request: Request, game_id: UUID) -> Response:
        self.read(MergeQuestionSerializer)
        if self.is_ahead:
            return self.conflict(self.body["after"])
        answer: MergePreview = {
            "version": self.stored.game.version,
            "lines": [_line(each, self.before) for each in self.every],
        }
        if "order" in self.body and self.is_current:
            try:
                merged = replace(self.stored, game=self.plan().game)
                answer["state"] = GameView(merged, self.holder.role).state()
            except merge_plan.UnfitError as unfit:
                error = _explained(unfit.cause, self.before)
                answer["refusal"] = {"key": unfit.key, "code": error.code, "detail": error.detail}
        return Response(answer)


class MergeView(MergingView):
    """All is stored, or nothing. A retry, or a choice that changes nothing, gets 200."""

    @operation(
        "accept_merge",
        {200: schema_of(Merged), 201: schema_of(Merged)},
        *(*OF_A_WRITE, 409, 422),
        summary="Make the game stand on a choice of the missed and the unsent entries",
        request=MergeSerializer,
    )
    def post(self, request: Request, game_id: UUID) -> Response:
        self.read(MergeSerializer)
        body, stored = self.body, self.stored
        # Only the very same choice counts as a retry.
        choice = [body[name] for name in ("id", "version", "order", "after")]
        merge_id = json.dumps([*choice, [each["entry"] for each in body["unsent"]]], sort_keys=True)
        is_retry = False
        try:
            if self.is_ahead or not self.is_current:
                raise store.OutOfStepError
            merges.write(stored, self.plan().steps, merge_id, self.holder)
        except merge_plan.UnfitError as unfit:
            raise _explained(unfit.cause, self.before) from None
        except store.OutOfStepError:
            is_retry = True  # if it has arrived
        added = merges.written(stored, merge_id)
        if is_retry and not added:
            return self.conflict(body["after"])
        status = HTTPStatus.CREATED if added and not is_retry else HTTPStatus.OK
        game_view = GameView(store.load(game_id), self.holder.role)
        entries = [
            AddedEntry(number=number, entry=game_view.sent[number - 1].entry) for number in added
        ]
        return Response(Merged(state=game_view.state(), added=entries), status)


def _line(each: Candidate, game_view: GameView) -> MergeLine:
    seat_names = replace(game_view.seat_names, reasons={})
    read = [stored_entry(entry) for entry in (each.entry, each.was) if entry]
    is_ruling = any(isinstance(entry, Ruling) for entry in read)
    by_referee = is_ruling or (each.by_referee and game_view.stored.tournament_id is not None)
    text = (
        change_text(each.change, each.was, seat_names)
        if each.change
        else entry_text(read[0], seat_names)
    )
    return {
        "key": each.key,
        "stored": each.is_stored,
        "entry": each.entry,
        "text": text,
        "age": each.age,
        "movable": not each.change,
        "inserted": "before" in (each.change or ()),
        "by_referee": each.is_stored and by_referee,
        "locked": each.is_stored and by_referee and game_view.role < Role.REFEREE,
    }


def _explained(cause: Exception, game_view: GameView) -> ApiError:
    if isinstance(cause, Refusal):
        return refused(cause, game_view.seat_names)
    detail = _("Both phones changed the same entry. Keep only one of the changes.")
    clash = ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "correction_conflict", detail)
    return as_api_error(cause) or clash
