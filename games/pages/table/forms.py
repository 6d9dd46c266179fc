"""The form that seats the players of a friendly game."""

from typing import Any
from uuid import uuid4

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.store.people.models import LONGEST_NAME
from games.store.people.names import clean_name
from games.words.refusals import refusal_text
from scoring.refusal import Refusal
from scoring.rules import HouseRules
from scoring.table import FEWEST_PLAYERS, MOST_PLAYERS, Table, seat_table
from scoring.variants import Variant

SEATS = range(MOST_PLAYERS)
_PAIRS = 4


def _seat_labels() -> list[tuple[int, str]]:
    return [(seat, gettext("Player %(number)d") % {"number": seat + 1}) for seat in SEATS]


class PlayersForm(forms.Form):
    """Names in order of play. The page hides the seats beyond `seats`, and they are ignored."""

    # Secret, and new for each page: it makes a second submit open the first one's game.
    token = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)
    seats = forms.TypedChoiceField(
        label=_("How many play?"),
        choices=[(count, count) for count in range(FEWEST_PLAYERS, MOST_PLAYERS + 1)],
        coerce=int,
        initial=_PAIRS,
        widget=forms.RadioSelect,
    )
    alone = forms.BooleanField(label=_("Each plays alone"), required=False)
    together = forms.TypedMultipleChoiceField(
        label=_("Who plays together?"),
        help_text=_("Choose one side; the others form the other. Choose nobody to play alone."),
        choices=_seat_labels,
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    dealer = forms.TypedChoiceField(
        label=_("Who deals first?"),
        choices=_seat_labels,
        coerce=int,
        required=False,
        empty_value=None,
        widget=forms.RadioSelect,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        typing = {"list": "known", "autocomplete": "off", "autocapitalize": "words"}
        for seat, label in _seat_labels():
            self.fields[f"name_{seat}"] = forms.CharField(
                label=label,
                required=False,
                widget=forms.TextInput({**typing, "maxlength": LONGEST_NAME}),
            )

    def name_fields(self) -> list[forms.BoundField]:
        return [self[f"name_{seat}"] for seat in SEATS]

    def clean(self) -> None:
        seats = range(self.cleaned_data.get("seats", 0))
        self.names = []
        for field in (f"name_{seat}" for seat in seats):
            try:
                self.names.append(clean_name(self.cleaned_data.get(field, "")))
            except ValidationError as error:
                self.add_error(field, error)

    def seat(self, rules: HouseRules) -> Table | None:
        """None, with an error on the form, if these players cannot play by those rules."""
        seats = len(self.names)
        dealer = (
            self.cleaned_data["dealer"] if self.cleaned_data["dealer"] in range(seats) else None
        )
        try:
            return seat_table(rules, seats, self._sides(rules.variant), dealer)
        except Refusal as refusal:
            self.add_error(None, refusal_text(refusal))
            return None

    def _sides(self, variant: Variant) -> list[list[int]] | None:
        """The page hides a choice that the game does not leave, so that choice is ignored."""
        seats = range(len(self.names))
        if variant.plays_alone:
            return None
        if len(seats) == _PAIRS:
            alone = self.cleaned_data["alone"] and variant.can_seat((1,) * _PAIRS)
            return [[seat] for seat in seats] if alone else None
        chosen = [seat for seat in seats if seat in self.cleaned_data["together"]]
        others = [seat for seat in seats if seat not in chosen]
        return sorted([chosen, others]) if chosen and others else None
