"""The forms that seat the players of a friendly game, and name them."""

from collections.abc import Mapping
from typing import Any
from uuid import uuid4

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.store.games.friendly import GivenName
from games.store.people.models import LONGEST_NAME
from games.store.people.names import clean_name
from games.store.people.text import tidy
from games.words.refusals import refusal_text
from games.words.unnamed import StandIns
from scoring.refusal import Refusal
from scoring.rules import HouseRules
from scoring.table import FEWEST_PLAYERS, MOST_PLAYERS, Table, seat_table
from scoring.variants import Variant

SEATS = range(MOST_PLAYERS)
_PAIRS = 4


def _seat_labels() -> list[tuple[int, str]]:
    return [(seat, gettext("Player %(number)d") % {"number": seat + 1}) for seat in SEATS]


class NameField(forms.CharField):
    def __init__(self, **kwargs: Any) -> None:
        typing = {"list": "known", "autocomplete": "off", "autocapitalize": "words"}
        widget = forms.TextInput({**typing, "maxlength": LONGEST_NAME})
        super().__init__(required=False, widget=widget, **kwargs)

    def clean(self, value: Any) -> GivenName:
        name = tidy(super().clean(value))
        return clean_name(name) if name else None


class StartForm(forms.Form):
    # Secret, and new for each page: it makes a second submit open the first one's game.
    token = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)


class PlayersForm(StartForm):
    """Names in order of play. The page hides the seats beyond `seats`, and they are ignored."""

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
        for seat, label in _seat_labels():
            self.fields[f"name_{seat}"] = NameField(label=label)

    def name_fields(self) -> list[forms.BoundField]:
        return [self[f"name_{seat}"] for seat in SEATS]

    def clean(self) -> None:
        seats = self.cleaned_data.get("seats", 0)
        self.names = [self.cleaned_data.get(f"name_{seat}") for seat in SEATS[:seats]]
        for seat in SEATS[seats:]:
            self.errors.pop(f"name_{seat}", None)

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


class NamesForm(forms.Form):
    """Names for a table that has begun. Only what was changed on the page is saved, so a page
    left open on one phone cannot take back the names given on another."""

    def __init__(self, data: Any, names: Mapping[int, GivenName], stand_ins: StandIns) -> None:
        super().__init__(data)
        for player, name in names.items():
            label = stand_ins.player(player)
            self.fields[str(player)] = NameField(
                label=label, initial=name, show_hidden_initial=True
            )

    @property
    def changed_names(self) -> dict[int, GivenName]:
        return {int(player): self.cleaned_data[player] for player in self.changed_data}
