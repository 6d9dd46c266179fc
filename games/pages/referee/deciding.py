"""The page that shows a decision's result, and then records all of it or none."""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.pages.referee import consequences
from games.pages.referee.forms import ReasonForm
from games.pages.referee.overview import standing
from games.pages.referee.previews import Preview, explained, striking
from games.reports.games.seen import SeenGame
from games.reports.tournaments import objections
from games.store import recording
from games.store.access import keys
from games.store.games.store import OutOfStepError
from games.store.log import events as log
from games.store.log import locks
from games.words.refusals import refusal_text
from scoring.refusal import Refusal
from scoring.tournament.objection import Objection

Json = dict[str, Any]


def decide(
    request: HttpRequest,
    preview: Preview,
    reasons: list[str],
    words: Json,
    is_ready: Callable[[], bool] = lambda: True,
) -> HttpResponse:
    """The page always previews the game as it is now, so that is what its form answers."""
    seen, form = preview.seen, ReasonForm(request.POST or None, reasons)
    if form.is_valid() and is_ready() and _record(request, preview, form):
        messages.success(request, words["done"])
        return back_to_the_game(seen)
    after = getattr(form, "cleaned_data", {}).get("after", seen.game.version)
    context = standing(seen) | words | shown_with(preview)
    context |= {
        "form": form,
        "preview": preview,
        "missed": [row.text for row in seen.history[after:]],
        "token": uuid4(),
    }
    return render(request, "referee/decide.html", context, status=422 if form.is_bound else 200)


def was_recorded(request: HttpRequest, seen: SeenGame) -> bool:
    """Whether this is the second half of a double tap."""
    return request.method == "POST" and bool(log.find(seen.stored.id, _client_id(request, 0)))


def back_to_the_game(seen: SeenGame) -> HttpResponse:
    return redirect("referee:game", seen.stored.id)


def shown_with(preview: Preview) -> Json:
    """What may change although the game does not, with a digest for the form to send back."""
    resting = consequences.of(preview)
    if_struck = consequences.of(preview.without_turned_claims) if preview.turned else []
    facts = [*resting, *if_struck, *preview.card_points, *preview.assigned]
    digest = sha256(json.dumps(facts).encode()).hexdigest() if facts else ""
    return {"resting": resting, "resting_if_struck": if_struck, "shown": digest}


def _record(request: HttpRequest, preview: Preview, form: ReasonForm) -> bool:
    """If nothing is recorded, the form says why."""
    seen, sent = preview.seen, form.cleaned_data
    stored, holder = seen.stored, keys.holder_of(request, seen.stored.scope)
    # The claim goes first, so that a tournament never books the winner that turning it would give.
    entries = [striking(sent["strike"]), *preview.entries] if sent["strike"] else preview.entries
    try:
        if sent["after"] != stored.game.version:
            raise OutOfStepError
        given = [explained(entry, sent["reason"]) for entry in entries]
        steps = recording.judge(stored, given, holder)
        shown_with(preview)  # Its replays are kept, so that none is made under the lock.
        with locks.writing(stored.lock):
            if was_recorded(request, seen):
                return True
            if sent["shown"] != shown_with(preview)["shown"]:
                form.add_error(None, _("Nothing was done yet. Check the result below first."))
                return False
            by_id = {_client_id(request, index): step for index, step in enumerate(steps)}
            recording.write(stored, by_id, holder, sent["reason"])
    except OutOfStepError:
        if not was_recorded(request, seen):
            form.add_error(None, _("The game has changed, so nothing was done. Look again first."))
    except Refusal as refusal:
        form.add_error(None, preview.refusal or refusal_text(refusal, seen.cast))
    except Objection as objection:
        form.add_error(None, objections.explain(objection, stored.tournament_id))
    return not form.errors


def _client_id(request: HttpRequest, step: int) -> str:
    """The same only for the same page sent with the same answers."""
    return json.dumps([request.path, sorted(request.POST.lists()), step])
