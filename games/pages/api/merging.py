"""The routes by which a table merges its unsent entries with those that it missed."""

import json
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from http import HTTPStatus
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from games.pages.api import merge_plan, schema
from games.pages.api.conflicts import conflict
from games.pages.api.errors import ApiError, as_api_error, refused
from games.pages.api.requests import age_of, body_of, writer
from games.reports.games.lines import Json, change_text
from games.reports.games.merge_lists import Candidate, Unsent, candidates
from games.reports.games.seen import SeenGame
from games.store.access.roles import Holder, Role
from games.store.games import limits, store
from games.words.entries import entry_text
from scoring import fields
from scoring.entries import Ruling
from scoring.fields import Fields
from scoring.parsing import LARGEST, read_entry
from scoring.refusal import Refusal
from scoring.stored.entries import stored_entry


@dataclass(frozen=True)
class _Asked:
    body: Fields
    holder: Holder
    reading: SeenGame
    after: int
    unsent: list[Unsent]
    every: list[Candidate]

    @property
    def is_current(self) -> bool:
        return self.body.number("version", 0, LARGEST) == self.reading.game.version

    def plan(self) -> merge_plan.MergePlan:
        by_key = {each.key: each for each in self.every}
        order = self.body.items("order", 0, len(by_key))
        keys = [Fields({"order": key}, "body").choice("order", by_key) for key in order]
        fields.distinct(keys, "order")
        return merge_plan.plan(
            self.reading.stored, self.every, [by_key[key] for key in keys], self.holder
        )


@schema.preview_merge
@api_view(["POST"])
def preview(request: Request, game_id: UUID) -> Response:
    asked = _read(request, game_id)
    stored, role = asked.reading.stored, asked.holder.role
    answer: Json = {
        "version": stored.game.version,
        "lines": [_line(each, asked.reading) for each in asked.every],
    }
    if "order" in asked.body and asked.is_current:
        try:
            answer["state"] = SeenGame(replace(stored, game=asked.plan().game), role).state()
        except merge_plan.UnfitError as unfit:
            error = _explained(unfit.cause, asked.reading)
            answer["refusal"] = {"key": unfit.key, "code": error.code, "detail": error.detail}
    return Response(answer)


@schema.accept_merge
@api_view(["POST"])
def accept(request: Request, game_id: UUID) -> Response:
    asked = _read(request, game_id)
    body, stored, role = asked.body, asked.reading.stored, asked.holder.role
    # Only the very same choice counts as a retry.
    choice = [body["version"], body["order"], asked.after, [each.entry for each in asked.unsent]]
    merge_id = json.dumps([body.text("id"), *choice], sort_keys=True)
    is_retry = bool(merge_plan.written(stored, merge_id))
    try:
        if not is_retry:
            if not asked.is_current:
                raise store.OutOfStepError
            merge_plan.write(stored, asked.plan().steps, merge_id, asked.holder)
    except merge_plan.UnfitError as unfit:
        raise _explained(unfit.cause, asked.reading) from None
    except store.OutOfStepError:
        return conflict(SeenGame(store.load(game_id), role), asked.after)
    added = merge_plan.written(stored, merge_id)
    status = HTTPStatus.CREATED if added and not is_retry else HTTPStatus.OK
    reading = SeenGame(store.load(game_id), role)
    entries = [{"number": number, "entry": reading.sent[number - 1].entry} for number in added]
    return Response({"state": reading.state(), "added": entries}, status)


def _read(request: Request, game_id: UUID) -> _Asked:
    stored = store.load(game_id)
    holder = writer(request, stored.scope)
    body, reading = body_of(request), SeenGame(stored, holder.role)
    after = body.number("after", 0, LARGEST)
    given = body.items("unsent", 1, limits.MOST_UNSENT)
    unsent = [_unsent(Fields(each, "unsent"), stored) for each in given]
    every = candidates(reading.sent, after, unsent, datetime.now(UTC))
    return _Asked(body, holder, reading, after, unsent, every)


def _unsent(given: Fields, stored: store.StoredGame) -> Unsent:
    read_entry(given["entry"], stored.game.table)
    return Unsent(Fields(given["entry"], "entry").given, age_of(given))


def _line(each: Candidate, reading: SeenGame) -> Json:
    cast = replace(reading.cast, reasons={})
    read = [stored_entry(entry) for entry in (each.entry, each.was) if entry]
    is_ruling = any(isinstance(entry, Ruling) for entry in read)
    by_referee = is_ruling or (each.by_referee and reading.stored.tournament_id is not None)
    text = change_text(each.change, each.was, cast) if each.change else entry_text(read[0], cast)
    return {
        "key": each.key,
        "stored": each.is_stored,
        "entry": each.entry,
        "text": text,
        "age": each.age,
        "movable": not each.change,
        "by_referee": each.is_stored and by_referee,
        "locked": each.is_stored and by_referee and reading.role < Role.REFEREE,
    }


def _explained(cause: Exception, reading: SeenGame) -> ApiError:
    if isinstance(cause, Refusal):
        return refused(cause, reading.cast)
    detail = _("Both phones changed the same entry. Keep only one of the changes.")
    clash = ApiError(HTTPStatus.UNPROCESSABLE_ENTITY, "correction_conflict", detail)
    return as_api_error(cause) or clash
