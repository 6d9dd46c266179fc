"""The cards that are left, who leads, and the score and piles where they matter."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext

from games.pages.playout.jobs import cards_of, codes
from games.pages.playout.piles import counted_piles
from games.store.people.models import LONGEST_NAME
from games.store.people.text import tidy
from games.words.cards import SUITS_ALONE, the_card
from games.words.playouts import players_by_team
from games.words.refusals import refusal_text
from games.words.seat_names import SeatNames
from scoring.cards import ACES, CARDS, OTHER_SCORING, PACK, POINT, Card, CardSet, cards_in
from scoring.checks import check_holds
from scoring.entries import Pile
from scoring.hand import Hand
from scoring.parsing import LARGEST
from scoring.referee.playout.parsing import read_position
from scoring.referee.playout.position import IllegalCard, Position
from scoring.referee.playout.review import teams_of, terms_of
from scoring.refusal import Refusal
from scoring.table import Counts


class Situation(NamedTuple):
    position: Position
    piles: Counts | None
    """The thirds that each team has taken, if they are known."""
    tried: tuple[Card, ...]
    """A doubter's play from that position."""


class CardsField(forms.Field):
    """Codes run together, in the order in which they were tapped."""

    widget = forms.HiddenInput

    def to_python(self, value: str | None) -> tuple[Card, ...]:
        given = re.findall("..?", (value or "").upper(), re.DOTALL)
        if len(given) > len(PACK) or not CARDS.keys() >= set(given):
            raise forms.ValidationError(_("Those cards could not be read. Tap them again."))
        return cards_of(given)


class PositionForm(forms.Form):
    leader = forms.TypedChoiceField(
        label=gettext_lazy("Who leads this trick?"),
        coerce=int,
        widget=forms.RadioSelect,
        error_messages={"required": gettext_lazy("Choose who leads.")},
    )
    trump = forms.ChoiceField(
        label=gettext_lazy("Trumps"), choices=SUITS_ALONE, required=False, widget=forms.RadioSelect
    )
    trick = CardsField(required=False)
    tried = CardsField(required=False)

    def __init__(
        self, query: QueryDict, hand: Hand, seat_names: SeatNames, held: tuple[CardSet, ...] = ()
    ) -> None:
        initial: dict[str, Any] = {"leader": hand.leader if hand.played else None}
        for seat, cards in enumerate(held):
            initial[f"held{seat}"] = "".join(codes(cards_in(cards)))
        super().__init__(query if "held0" in query else None, initial=initial)
        self.hand, self.seat_names, self.teams = (
            hand,
            seat_names,
            players_by_team(teams_of(hand), seat_names),
        )
        fields: dict[str, Any] = self.fields
        fields["leader"].choices = list(enumerate(seat_names.seats))
        fields["trump"].required = self.needs_trump
        for seat, name in enumerate(seat_names.seats):
            fields[f"held{seat}"] = CardsField(label=_on_a_tab(name, seat), required=False)
        for team in range(len(self.teams)):
            fields[f"aces{team}"] = _number(_("Aces"), ACES.bit_count())
            fields[f"others{team}"] = _number(_("Other scoring cards"), OTHER_SCORING.bit_count())

    @property
    def needs_trump(self) -> bool:
        return self.hand.table.rules.variant.has_trumps and not self.hand.trump

    @property
    def holders(self) -> list[forms.BoundField]:
        return [self[f"held{seat}"] for seat in range(self.hand.table.seats)]

    @property
    def piles(self) -> list[tuple[str, forms.BoundField, forms.BoundField]]:
        return [(name, self[f"aces{t}"], self[f"others{t}"]) for t, name in enumerate(self.teams)]

    @property
    def has_a_pile(self) -> bool:
        return any(aces.value() or others.value() for _name, aces, others in self.piles)

    @property
    def typed_piles(self) -> list[Pile | None]:
        given = self.cleaned_data
        counts = [(given[f"aces{t}"], given[f"others{t}"]) for t in range(len(self.teams))]
        return [None if each == (None, None) else Pile(*(n or 0 for n in each)) for each in counts]

    def clean(self) -> None:
        if self.errors:
            return
        given, position = self.cleaned_data, self._position()
        piles, odd_thirds = counted_piles(self.hand, position, self.typed_piles, self.teams)
        terms = terms_of(self.hand, odd_thirds)
        position = replace(
            position, terms=replace(terms, trump=terms.trump or given["trump"] or None)
        )
        try:
            position.play_all(given["tried"])
        except IllegalCard as illegal:
            facts = {"name": self.seat_names.seat(illegal.seat), "card": the_card(illegal.card)}
            raise forms.ValidationError(_("%(name)s cannot play %(card)s there.") % facts) from None
        self.situation = Situation(position, piles, given["tried"])

    def _position(self) -> Position:
        given, table = self.cleaned_data, self.hand.table
        hands, most = [given[field.name] for field in self.holders], table.held_after(0)
        if max(map(len, hands)) > most:
            sentence = _("That is more cards than a player holds, which is %(held)d.")
            raise forms.ValidationError(sentence % {"held": most})
        if len(given["trick"]) >= table.seats:
            raise forms.ValidationError(_("The trick on the table is whole. Put it in its pile."))
        sent = {"hands": [*map(codes, hands)], "trick": codes(given["trick"])}
        try:
            held = [(seat, card) for seat, cards in enumerate(hands) for card in cards]
            on_table = enumerate(given["trick"], given["leader"])
            for turn, card in (*held, *on_table):
                check_holds(self.hand, turn % table.seats, [card])
            return read_position(sent | {"leader": given["leader"]})
        except Refusal as refusal:
            raise forms.ValidationError(refusal_text(refusal, self.seat_names)) from None


class PaperForm(forms.Form):
    """What a game would have known, for a table that has none."""

    def __init__(self, query: QueryDict, hand: Hand) -> None:
        super().__init__(query)
        self.table = table = hand.table
        for seat in range(table.seats):
            self.fields[f"name{seat}"] = forms.CharField(
                label=_("Player %(number)d") % {"number": seat + 1},
                max_length=LONGEST_NAME,
                required=False,
            )
        for side in range(len(table.sides)):
            self.fields[f"before{side}"] = _number("", LARGEST)
        self.full_clean()
        names = [tidy(self.cleaned_data.get(each.name, "")) or each.label for each in self.names]
        self.seat_names = SeatNames(table, tuple(map(str, names)), tuple(map(str, names)))
        for field, name in zip(
            self.scores, players_by_team(table.sides, self.seat_names), strict=True
        ):
            field.label = name

    @property
    def names(self) -> list[forms.BoundField]:
        return [self[f"name{seat}"] for seat in range(self.table.seats)]

    @property
    def scores(self) -> list[forms.BoundField]:
        return [self[f"before{side}"] for side in range(len(self.table.sides))]

    @property
    def before(self) -> list[int | None]:
        typed = (self.cleaned_data.get(field.name) for field in self.scores)
        return [None if points is None else points * POINT for points in typed]


def _number(label: str, most: int) -> forms.IntegerField:
    return forms.IntegerField(label=label, min_value=0, max_value=most, required=False)


def _on_a_tab(name: str, seat: int) -> str:
    """Five tabs share a phone's width, and in Italian an unnamed player's would be cut off."""
    facts = {"number": seat + 1}
    if name != _("Player %(number)d") % facts:
        return name
    return pgettext("on a narrow tab", "Player %(number)d") % facts
