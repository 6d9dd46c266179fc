"""Making a ruling, and striking out a ruling or a claim. Each shows its result first."""

from typing import Any
from uuid import uuid4

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.access import keys
from games.log import locks
from games.refereeing import rulings
from games.refereeing.forms import DecisionForm, RulingChoice
from games.refereeing.guard import for_its_referee
from games.refereeing.overview import standing
from games.refereeing.previews import Preview, striking
from games.tables import recording
from games.tables.reading import Reading
from games.tables.reasons import LONGEST_REASON
from games.tables.store import OutOfStepError
from games.tournaments import objections
from games.wording.entries import entry_text
from games.wording.refusals import refusal_text
from scoring.entries import Claim, Ruling
from scoring.refusal import Refusal
from scoring.tournament.objection import Objection

Json = dict[str, Any]


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def ruling(request: HttpRequest, reading: Reading) -> HttpResponse:
    choice = RulingChoice(request.POST or request.GET, reading.game)
    if not choice.is_chosen():
        return _choices(request, reading, choice.chosen_hand)
    entry = choice.entry()
    form = DecisionForm(request.POST or None, rulings.common_reasons(entry, reading.game))
    if form.is_valid() and choice.was_previewed() and _decide(request, reading, entry, form):
        messages.success(request, _("The ruling is made."))
        return redirect("refereeing:game", reading.stored.id)
    context = {
        "title": rulings.title(entry, reading.cast),
        "effect": rulings.effect(entry, reading.game),
        "hand": choice.chosen_hand,
        "choice": choice,
        "points": entry.get("points"),
        "submit": _("Make this ruling"),
    }
    return _ask(request, reading, entry, form, context)


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def strike(request: HttpRequest, reading: Reading, number: int) -> HttpResponse:
    lines = {line.number: line.entry for line in reading.game.lines}
    if number in lines and lines[number] is None:  # also the second half of a double tap
        messages.info(request, _("Entry %(number)d is struck out.") % {"number": number})
        return redirect("refereeing:game", reading.stored.id)
    struck = lines.get(number)
    if not isinstance(struck, Ruling | Claim):
        raise Http404
    entry = striking([number])
    form = DecisionForm(request.POST or None, rulings.reasons_to_strike(struck))
    if form.is_valid() and _decide(request, reading, entry, form):
        messages.success(request, _("Entry %(number)d is struck out.") % {"number": number})
        return redirect("refereeing:game", reading.stored.id)
    title = _("Withdraw the ruling") if isinstance(struck, Ruling) else _("Strike the claim out")
    context = {
        "title": title,
        "effect": entry_text(struck, reading.cast),
        "hand": reading.history[number - 1].hand,
        "submit": title,
    }
    return _ask(request, reading, entry, form, context)


def _choices(request: HttpRequest, reading: Reading, hand: int) -> HttpResponse:
    if request.method == "POST":
        messages.warning(request, _("That ruling no longer fits the game, and was not made."))
        if typed := request.POST.get("own", "")[:LONGEST_REASON]:
            messages.warning(request, _("Not saved: “%(text)s”") % {"text": typed})
        return redirect("refereeing:game", reading.stored.id)
    context = standing(reading) | rulings.on_offer(reading, hand)
    return render(request, "refereeing/rulings.html", context)


def _ask(
    request: HttpRequest, reading: Reading, entry: Json, form: DecisionForm, words: Json
) -> HttpResponse:
    """The page always previews the game as it is now, so that is what its form answers."""
    seen = getattr(form, "cleaned_data", {}).get("after", reading.game.version)
    context = standing(reading) | words
    context |= {
        "form": form,
        "preview": Preview(reading.game, reading.cast, entry),
        "missed": [row.text for row in reading.history[seen:]],
        "token": uuid4(),
    }
    return render(request, "refereeing/decide.html", context, status=422 if form.is_bound else 200)


def _decide(request: HttpRequest, reading: Reading, entry: Json, form: DecisionForm) -> bool:
    """Records all of a decision or none of it. If none, the form says why."""
    stored, token, after = reading.stored, form.cleaned_data["token"], form.cleaned_data["after"]
    holder = keys.holder_of(request, stored.scope)
    # The claim goes first, so that a tournament never books the winner that turning it would give.
    claims = form.cleaned_data["strike"]
    entries = [striking(claims), entry] if claims else [entry]
    try:
        with locks.writing(stored.lock):
            for step, each in enumerate(entries):
                sent = each | {"reason": form.cleaned_data["reason"]}
                client_id = f"{token}:{step}"
                recording.record(
                    stored.id, sent, client_id=client_id, after=after + step, holder=holder
                )
    except OutOfStepError:
        form.add_error(None, _("The game has changed, so nothing was done. Look again first."))
    except Refusal as refusal:
        form.add_error(None, refusal_text(refusal, reading.cast))
    except Objection as objection:
        form.add_error(None, objections.explain(objection, stored.tournament_id))
    return not form.errors
