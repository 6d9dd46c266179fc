"""The referee looks at any player's cards after a claim, and records what they are."""

import json
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from games.pages.referee.guard import for_its_referee
from games.pages.referee.overview import standing
from games.reports.games.game_view import GameView
from games.reports.tournaments import objections
from games.store import recording
from games.store.access import keys
from games.store.games.store import OutOfStepError
from games.store.log import events as log
from games.words.cards import card_name
from games.words.refusals import refusal_text
from scoring.cards import ALL, cards_in
from scoring.parsing import LARGEST
from scoring.refusal import Refusal
from scoring.tournament.objection import Objection


class ShownCardsForm(forms.Form):
    after = forms.IntegerField(min_value=0, max_value=LARGEST)
    seat = forms.TypedChoiceField(
        label=gettext_lazy("Who shows cards?"),
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choose who shows the cards.")},
    )
    cards = forms.MultipleChoiceField(
        error_messages={"required": gettext_lazy("Tap the cards that are shown.")}
    )

    def __init__(self, data: QueryDict | None, game_view: GameView) -> None:
        super().__init__(data)
        hand = game_view.game.hands[-1].hand
        fields: dict[str, Any] = self.fields
        fields["seat"].choices = list(enumerate(game_view.seat_names.seats))
        fields["cards"].choices = [(card.code, card_name(card)) for card in cards_in(ALL)]
        self.played = [card.code for card in cards_in(hand.played)]
        self.held = hand.held

    def clean_cards(self) -> list[str]:
        cards = list(dict.fromkeys(self.cleaned_data["cards"]))
        if len(cards) > self.held:
            sentence = _("That is more cards than a player holds, which is %(held)d.")
            raise forms.ValidationError(sentence % {"held": self.held})
        return cards


@require_http_methods(["GET", "HEAD", "POST"])
@for_its_referee
def show(request: HttpRequest, game_view: GameView) -> HttpResponse:
    back = redirect("referee:game", game_view.stored.id)
    if request.method == "POST" and log.find(game_view.stored.id, _client_id(request)):
        return back  # the second half of a double tap
    if not game_view.game.play.ended_with_cards_held:
        messages.warning(request, _("No claim is waiting for cards to be shown."))
        return back
    form = ShownCardsForm(request.POST or None, game_view)
    if form.is_valid() and _record(request, game_view, form):
        messages.success(request, _("The cards are recorded."))
        verdict = game_view.game.hands[-1].verdict
        if verdict and verdict.plain and verdict.upheld:
            sentence = _(
                "The claim counts a declaration that names no cards, so no card can refute it yet."
                " Name its cards, or strike it out, below."
            )
            messages.warning(request, sentence)
        return back
    after = getattr(form, "cleaned_data", {}).get("after", game_view.game.version)
    context: dict[str, Any] = {
        "form": form,
        "missed": [row.text for row in game_view.history[after:]],
    }
    context["hand"] = len(game_view.game.hands)
    status = 422 if form.is_bound else 200
    return render(request, "referee/show.html", standing(game_view) | context, status=status)


def _record(request: HttpRequest, game_view: GameView, form: ShownCardsForm) -> bool:
    """If nothing is recorded, the form says why."""
    stored, given = game_view.stored, form.cleaned_data
    try:
        recording.record(
            stored.id,
            {"type": "show", "seat": given["seat"], "cards": given["cards"]},
            client_id=_client_id(request),
            after=given["after"],
            holder=keys.holder_of(request, stored.scope),
        )
    except OutOfStepError:
        form.add_error(None, _("The game has changed, so nothing was done. Look again first."))
    except Refusal as refusal:
        form.add_error(None, refusal_text(refusal, game_view.seat_names))
    except Objection as objection:
        form.add_error(None, objections.explain(objection, stored.tournament_id))
    return not form.errors


def _client_id(request: HttpRequest) -> str:
    """The same only for the same cards, sent from a page that showed the same game."""
    return json.dumps(["show", *map(request.POST.getlist, ShownCardsForm.base_fields)])
