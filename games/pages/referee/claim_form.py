"""A claim at a table that kept its score on paper."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from games.words.cards import SUITS_ALONE, card_name, combination, points
from scoring.cards import ALL, CARDS, HONOUR_RANKS, PACK, POINT, Card, set_of
from scoring.entries import Declaration, Pile
from scoring.referee.claims import AddedCard, Verdict, pile_of
from scoring.referee.declarations import JudgedDeclaration
from scoring.rules import NUMBERS, HouseRules

_LOWEST_TARGET, _HIGHEST_TARGET = NUMBERS["target"]
_WHOLE_PACK = pile_of(ALL)


class ClaimForm(forms.Form):
    target = forms.IntegerField(
        label=_("Points to win"),
        min_value=_LOWEST_TARGET,
        max_value=_HIGHEST_TARGET,
        initial=HouseRules().target,
    )
    before = forms.IntegerField(
        label=_("Their score before this hand"),
        min_value=-_HIGHEST_TARGET,
        max_value=_HIGHEST_TARGET,
    )
    carried = forms.TypedChoiceField(
        label=_("Thirds carried from earlier hands"),
        choices={thirds: points(thirds) for thirds in range(POINT)},
        coerce=int,
        initial=0,
        required=False,
        widget=forms.RadioSelect,
    )
    napoletane = forms.MultipleChoiceField(
        label=_("Napoletana in"),
        choices=SUITS_ALONE,
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    aces = forms.IntegerField(label=_("Aces"), min_value=0, max_value=_WHOLE_PACK.aces, initial=0)
    others = forms.IntegerField(
        label=_("Other scoring cards"),
        help_text=_("Each 3, 2, king, knight and jack."),
        min_value=0,
        max_value=_WHOLE_PACK.others,
        initial=0,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["alike"] = forms.MultipleChoiceField(
            label=_("Three or four of a kind"),
            choices={name: combination(declaration) for name, declaration in _ALIKE.items()},
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )
        self.fields["sure"] = forms.MultipleChoiceField(
            label=_("Cards still held that are sure to take a trick"),
            help_text=_("Each adds its own value, and nothing that others might play to it."),
            choices={card.code: card_name(card) for card in PACK if card.thirds},
            required=False,
            widget=forms.CheckboxSelectMultiple,
        )

    def clean_sure(self) -> list[Card]:
        given = self.cleaned_data
        cards = [CARDS[code] for code in dict.fromkeys(given["sure"])]
        held = pile_of(set_of(cards))
        aces, others = held.aces + given.get("aces", 0), held.others + given.get("others", 0)
        if aces > _WHOLE_PACK.aces or others > _WHOLE_PACK.others:
            raise forms.ValidationError(_("With the pile, that is more cards than the pack has."))
        return cards

    def clean_alike(self) -> list[Declaration]:
        chosen = [_ALIKE[name] for name in dict.fromkeys(self.cleaned_data["alike"])]
        if len({declaration.of for declaration in chosen}) < len(chosen):
            raise forms.ValidationError(_("Of one rank, choose three or four, not both."))
        return chosen

    def verdict(self) -> Verdict:
        """Who holds which cards is not known here, so the table is taken at its word."""
        given = self.cleaned_data
        suits = dict.fromkeys(given["napoletane"])
        declarations = [*(Declaration(0, "napoletana", suit) for suit in suits), *given["alike"]]
        return Verdict(
            entry=0,
            seat=0,
            side=0,
            before=given["before"] * POINT + (given["carried"] or 0),
            ruled=0,
            declarations=tuple(
                JudgedDeclaration(0, each, "unverified", scores=True) for each in declarations
            ),
            pile=Pile(given["aces"], given["others"]),
            target=given["target"] * POINT,
            added=tuple(AddedCard(card, beaten_by=None) for card in given["sure"]),
        )


_ALIKE = {
    f"{declaration.kind}-{rank}": declaration
    for rank in HONOUR_RANKS
    for declaration in (Declaration(0, "three", rank), Declaration(0, "four", rank))
}
