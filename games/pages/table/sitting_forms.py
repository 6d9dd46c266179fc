"""The forms for a sitting: at its first game, and between two games."""

from django import forms
from django.utils.translation import gettext_lazy as _

from games.pages.table.forms import NameField
from games.store.games.friendly import Gathering
from games.words.sittings import LENGTHS, PARTNERS
from scoring.sitting import Partnering, SittingTerms


class TermsForm(forms.Form):
    best_of = forms.TypedChoiceField(
        label=_("How many games?"),
        choices=[(games or "", words) for games, words in LENGTHS.items()],
        coerce=int,
        empty_value=None,
        required=False,
        widget=forms.RadioSelect,
    )
    partners = forms.TypedChoiceField(
        label=_("Who plays with whom?"),
        choices=list(PARTNERS.items()),
        coerce=Partnering,
        initial=Partnering.FIXED,
        empty_value=Partnering.FIXED,
        required=False,
        widget=forms.RadioSelect,
    )

    @property
    def terms(self) -> SittingTerms:
        return SittingTerms(self.cleaned_data["partners"], self.cleaned_data["best_of"])


class GatheringForm(TermsForm):
    waiting_0 = NameField(
        label=_("One more player, who rests first"),
        help_text=_("After each game, the next in turn gives up their seat."),
    )
    waiting_1 = NameField(label=_("And another"))

    @property
    def gathering(self) -> Gathering:
        names = (self.cleaned_data["waiting_0"], self.cleaned_data["waiting_1"])
        return Gathering(self.terms, tuple(filter(None, names)))


class NextGameForm(TermsForm):
    opens = forms.BooleanField(label=_("Start the tally again from nothing"), required=False)
