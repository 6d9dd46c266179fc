"""Making, changing and withdrawing a ruling, and mending the entries that decide a game."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from games.pages.referee import options, rulings
from games.pages.referee.confirmation import back_to_the_game, decide, was_recorded
from games.pages.referee.forms import CardPointsForm, DeclarationForm, RulingChoice
from games.pages.referee.guard import for_its_referee
from games.pages.referee.overview import standing
from games.pages.referee.previews import Preview, replacing, striking
from games.pages.referee.recount import MadeClaim, Recount, RecountForm
from games.pages.referee.revisions import Revision
from games.reports.games.game_view import GameView
from games.reports.games.question import question_of
from games.store.games.reasons import LONGEST_REASON
from games.words.entries import entry_text
from scoring.entries import Action, Claim, Correctable, Declared, Ruling
from scoring.fields import Json


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def ruling(request: HttpRequest, game_view: GameView) -> HttpResponse:
    done = _("The ruling is made.")
    if was_recorded(request, game_view):
        return _leave(request, game_view, done)
    choice = RulingChoice(request.POST or request.GET, game_view.game)
    if not choice.is_chosen():
        return _choices(request, game_view, choice.chosen_hand)
    entry, assigned = _chosen(choice, game_view)
    if rulings.is_made_since(_version_in_the_link(request, game_view), entry, game_view):
        return _leave(request, game_view, _("That ruling has already been made."))
    words = _words_for(choice, game_view, assigned) | {
        "submit": _("Make this ruling"),
        "done": done,
    }
    reasons = rulings.common_reasons(entry, game_view.game)
    return decide(request, Preview(game_view, entry), reasons, words, choice.was_previewed)


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def change(request: HttpRequest, game_view: GameView, number: int) -> HttpResponse:
    done = _("The ruling is changed.")
    if was_recorded(request, game_view):
        return _leave(request, game_view, done)
    old = _standing_entry(game_view, number)
    last_changed = max(game_view.history[number - 1].corrected_by, default=0)
    if not isinstance(old, Ruling) or last_changed > _version_in_the_link(request, game_view):
        return _gone(request, game_view, number)
    revision = Revision(game_view, number, old)
    choice = RulingChoice(request.POST or request.GET, game_view.game, revision.hand)
    if not choice.is_chosen():
        return _choices(request, game_view, choice.chosen_hand, revision)
    entry, assigned = _chosen(choice, game_view)
    preview, words = _revised(request, revision, entry)
    words |= _words_for(choice, game_view, assigned) | {
        "submit": _("Change the ruling"),
        "done": done,
    }
    words["replaces"] = entry_text(old, game_view.seat_names)
    reasons = rulings.common_reasons(entry, game_view.game)
    return decide(request, preview, reasons, words, choice.was_previewed)


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def strike(request: HttpRequest, game_view: GameView, number: int) -> HttpResponse:
    done = _("Entry %(number)d is struck out.") % {"number": number}
    struck = _standing_entry(game_view, number)
    if struck is None or was_recorded(request, game_view):
        return _leave(request, game_view, done)
    if isinstance(struck, Ruling):
        title = _("Withdraw the ruling")
        preview, words = _revised(request, Revision(game_view, number, struck), None)
    elif isinstance(struck, Claim):
        title = _("Strike the claim out")
        preview, words = _revised(request, Revision(game_view, number, struck), None)
    elif isinstance(struck, Declared):
        title = _("Strike the declaration out")
        preview, words = Preview(game_view, striking([number])), {}
    else:
        return _gone(request, game_view, number)
    words |= {
        "title": title,
        "effect": entry_text(struck, game_view.seat_names),
        "hand": game_view.history[number - 1].hand,
        "submit": title,
        "done": done,
    }
    return decide(request, preview, rulings.reasons_to_strike(struck), words)


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def name_cards(request: HttpRequest, game_view: GameView, number: int) -> HttpResponse:
    done = _("The cards are recorded.")
    if was_recorded(request, game_view):
        return _leave(request, game_view, done)
    plain = _standing_entry(game_view, number)
    if not isinstance(plain, Declared):
        return _changed_since(request, game_view, number)
    form = DeclarationForm(request.POST or request.GET or None, game_view, plain)
    preview = Preview(game_view).asking(_("Choose who declared, and which cards."))
    if form.is_valid():
        preview = Preview(game_view, replacing(number, form.entry()))
    words = {
        "title": _("Name the declaration's cards"),
        "effect": entry_text(plain, game_view.seat_names),
        "hand": game_view.history[number - 1].hand,
        "declaration": form,
        "submit": _("Save"),
        "done": done,
    }
    return decide(request, preview, rulings.reasons_to_complete(), words, form.is_valid)


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def recount(request: HttpRequest, game_view: GameView, number: int) -> HttpResponse:
    done = _("The recount is recorded.")
    if was_recorded(request, game_view):
        return _leave(request, game_view, done)
    claim = MadeClaim.find(game_view.game, number)
    if claim is None:
        return _not_done(request, game_view, _("That claim no longer counts."))
    form = RecountForm(request.POST or request.GET, game_view, claim)
    preview, reasons = Recount(game_view, form), rulings.reasons_to_recount()
    words = {
        "title": _("Recount"),
        "effect": entry_text(claim.entry, game_view.seat_names),
        "hand": claim.hand,
        "recount": form,
        "usual_reason": reasons[0],
        "submit": _("Give the verdict"),
        "done": done,
    }
    return decide(request, preview, reasons, words, lambda: not preview.refusal)


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def answer(request: HttpRequest, game_view: GameView) -> HttpResponse:
    """To the open question."""
    question = question_of(game_view.game, game_view.seat_names)
    if question is None:
        return back_to_the_game(game_view)
    if question["so_far"]["type"] == "claim":
        return redirect("referee:recount", game_view.stored.id, question["entry"])
    row = game_view.history[question["entry"] - 1]
    words = {
        "title": _("Answer it"),
        "effect": row.text,
        "hand": row.hand,
        "submit": _("Save"),
        "done": _("The answer is recorded."),
    }
    preview = Preview(game_view, replacing(row.number, question["so_far"]))
    return decide(request, preview, rulings.reasons_to_complete(), words)


def _choices(
    request: HttpRequest, game_view: GameView, hand: int, revision: Revision | None = None
) -> HttpResponse:
    if request.method == "POST":
        return _not_done(
            request, game_view, _("That ruling no longer fits the game, and was not made.")
        )
    context = standing(game_view) | options.on_offer(game_view, hand, revision)
    if revision:
        context |= {
            "number": revision.number,
            "replaces": entry_text(revision.old, game_view.seat_names),
        }
    return render(request, "referee/rulings.html", context)


def _revised(request: HttpRequest, revision: Revision, new: Json | None) -> tuple[Preview, Json]:
    history = revision.game_view.history
    words: Json = {"also_struck": [history[each - 1].text for each in revision.struck_with_it(new)]}
    if not revision.asks_for_card_points(new):
        return revision.preview(new), words
    card_points = CardPointsForm(request.POST or request.GET, revision.game_view, revision.hand)
    return revision.preview(new, card_points.entry()), words | {"card_points": card_points}


def _chosen(choice: RulingChoice, game_view: GameView) -> tuple[Json, CardPointsForm | None]:
    """The ruling, and the form for its card points if it sets any."""
    entry = choice.entry()
    if entry["action"] != Action.ASSIGN:
        return entry, None
    form = CardPointsForm(choice.query, game_view, choice.chosen_hand, "assigned")
    return entry | {"card_points": form.totals()}, form


def _words_for(choice: RulingChoice, game_view: GameView, assigned: CardPointsForm | None) -> Json:
    entry = choice.entry()
    return {
        "title": rulings.title(entry, game_view.seat_names),
        "effect": rulings.effect(entry, game_view.game),
        "hand": choice.chosen_hand,
        "choice": choice,
        "points": entry.get("points"),
        "assigned": assigned,
    }


def _standing_entry(game_view: GameView, number: int) -> Correctable | None:
    for line in game_view.game.lines:
        if line.number == number:
            return line.entry
    raise Http404


def _version_in_the_link(request: HttpRequest, game_view: GameView) -> int:
    """Back fetches a page anew, so only its address can tell that its decision was taken."""
    named = request.GET.get("seen", "")
    return int(named) if named.isdecimal() and len(named) < 6 else game_view.game.version


def _gone(request: HttpRequest, game_view: GameView, number: int) -> HttpResponse:
    if not game_view.history[number - 1].corrected_by:
        raise Http404
    return _changed_since(request, game_view, number)


def _changed_since(request: HttpRequest, game_view: GameView, number: int) -> HttpResponse:
    sentence = _("Entry %(number)d has already been changed.") % {"number": number}
    return _not_done(request, game_view, sentence)


def _not_done(request: HttpRequest, game_view: GameView, sentence: str) -> HttpResponse:
    messages.warning(request, sentence)
    if typed := request.POST.get("own", "")[:LONGEST_REASON]:
        messages.warning(request, _("Not saved: “%(text)s”") % {"text": typed})
    return back_to_the_game(game_view)


def _leave(request: HttpRequest, game_view: GameView, sentence: str) -> HttpResponse:
    messages.success(request, sentence)
    return back_to_the_game(game_view)
