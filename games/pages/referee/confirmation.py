"""The page that shows a decision's result, and then records all of it or none."""

from collections.abc import Callable
from typing import cast

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from games.pages.common import stale_forms
from games.pages.referee import consequences
from games.pages.referee.forms import PileForm, ReasonForm
from games.pages.referee.overview import standing
from games.pages.referee.previews import Preview, explained
from games.reports.games.game_view import GameView
from games.reports.tournaments import objections
from games.store import recording
from games.store.access import keys
from games.store.games.store import OutOfStepError
from games.store.log import events as log
from games.store.log import locks
from games.words.questions import question_text
from games.words.refusals import refusal_text
from scoring.fields import Json
from scoring.refusal import Refusal, Why
from scoring.tournament.objection import Objection

_MENDED_AT_THE_TABLE = (
    Why.PARTNERS_NEEDED,
    Why.MOVES_ENTRY,
    Why.CHANGES_DEALER,
    Why.BREAKS_ENTRY,
    Why.IMPOSSIBLE_PILE,
)


def decide(
    request: HttpRequest,
    preview: Preview,
    reasons: list[str],
    words: Json,
    is_ready: Callable[[], bool] = lambda: True,
) -> HttpResponse:
    """The page always previews the game as it is now, so that is what its form answers."""
    game_view, form = preview.game_view, ReasonForm(request.POST or None, reasons)
    if preview.refused and preview.refused.why is Why.LEAVES_CLAIM_UNCOUNTED:
        preview, asked = _with_a_pile(request, preview, cast(int, preview.refused.facts["entry"]))
        words = words | asked
    if form.is_valid() and is_ready() and _record(request, preview, form):
        messages.success(request, words["done"])
        return back_to_the_game(game_view)
    after = getattr(form, "cleaned_data", {}).get("after", game_view.game.version)
    context = standing(game_view) | {"usual_reason": ""} | words | shown_with(preview)
    context |= {
        "form": form,
        "preview": preview,
        "missed": [row.text for row in game_view.history[after:]],
        "needs_the_table": preview.refused and preview.refused.why in _MENDED_AT_THE_TABLE,
    }
    return render(request, "referee/decide.html", context, status=422 if form.is_bound else 200)


def was_recorded(request: HttpRequest, game_view: GameView) -> bool:
    """Whether this is the second half of a double tap."""
    return request.method == "POST" and bool(log.find(game_view.stored.id, _client_id(request, 0)))


def back_to_the_game(game_view: GameView) -> HttpResponse:
    return redirect("referee:game", game_view.stored.id)


def shown_with(preview: Preview) -> Json:
    """What may change although the game does not, with the etag that the form sends back."""
    resting = consequences.of(preview)
    if_struck = consequences.of(preview.without_turned_claims) if preview.turned else []
    answers = [
        (value, *each, consequences.of(each.preview)) for value, each in preview.answers.items()
    ]
    typed = [new for new in preview.written if new["type"] != "ruling"]
    facts = [*resting, *if_struck, *typed, *preview.assigned, *(each[-1] for each in answers)]
    fact = stale_forms.Fact(facts, _("Nothing was done yet. Check the result below first."))
    return {
        "resting": resting,
        "resting_if_struck": if_struck,
        "question": preview.question and question_text(preview.question, preview.seat_names),
        "answers": answers,
        "fact": fact,
        "shown": stale_forms.etag([fact]),
    }


def _with_a_pile(request: HttpRequest, preview: Preview, claim: int) -> tuple[Preview, Json]:
    """For a claim that the count alone would no longer prove."""
    given = request.POST or request.GET
    form = PileForm(given if "aces" in given else {"aces": 0, "others": 0})
    if form.is_valid():
        counted = (preview.game_view.history[claim - 1].current or {}) | {"pile": form.cleaned_data}
        preview = preview.changing_too(claim, counted)
    return preview, {"pile": form}


def _record(request: HttpRequest, preview: Preview, form: ReasonForm) -> bool:
    """If nothing is recorded, the form says why."""
    game_view, sent = preview.game_view, form.cleaned_data
    stored, holder = game_view.stored, keys.holder_of(request, game_view.stored.scope)
    answer = preview.answers.get(sent["answer"])
    chosen = answer.preview if answer else preview
    entries = (chosen.without_claims(sent["strike"]) if sent["strike"] else chosen).entries
    try:
        if sent["after"] != stored.game.version:
            raise OutOfStepError
        given = [explained(entry, sent["reason"]) for entry in entries]
        steps = recording.judge(stored, given, holder)
        shown_with(preview)  # Its replays are kept, so that none is made under the lock.
        with locks.writing(stored.lock):
            if was_recorded(request, game_view):
                return True
            fact = shown_with(preview)["fact"]
            if stale_forms.has_changed(request, fact) or (preview.question and not answer):
                form.add_error(None, fact.words)
                return False
            by_id = {_client_id(request, index): step for index, step in enumerate(steps)}
            recording.write(stored, by_id, holder, sent["reason"])
    except OutOfStepError:
        if not was_recorded(request, game_view):
            form.add_error(None, _("The game has changed, so nothing was done. Look again first."))
    except Refusal as refusal:
        form.add_error(None, preview.refusal or refusal_text(refusal, game_view.seat_names))
    except Objection as objection:
        form.add_error(None, objections.explain(objection, stored.tournament_id))
    return not form.errors


def _client_id(request: HttpRequest, step: int) -> str:
    return f"{stale_forms.submission_of(request)}:{step}"
