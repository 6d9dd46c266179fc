"""Which ruling is meant, a hand's card points, and the reason for a decision."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.pages.referee import rulings
from games.reports.games.game_view import GameView
from games.store.games.reasons import LONGEST_REASON
from games.store.people.text import tidy
from games.words.cards import declared
from games.words.entries import team_names
from scoring.cards import ALL, HONOUR_RANKS, SUITS
from scoring.entries import Action, Declaration, Declared
from scoring.game import Game
from scoring.parsing import LARGEST, read_entry
from scoring.referee.claims import pile_of
from scoring.rules import NUMBERS

MOST_POINTS = NUMBERS["target"][1]
_LONGEST_COMMON_REASON = 100


class RulingChoice(forms.Form):
    hand = forms.IntegerField(widget=forms.HiddenInput)
    action = forms.TypedChoiceField(
        choices={action: action for action in Action},
        coerce=Action,
        widget=forms.HiddenInput,
    )
    side = forms.IntegerField(required=False, widget=forms.HiddenInput)
    points = forms.IntegerField(
        label=pgettext_lazy("in a game", "Points"),
        help_text=_("A number below zero takes points away."),
        min_value=-MOST_POINTS,
        max_value=MOST_POINTS,
        required=False,
    )

    def __init__(self, data: QueryDict, game: Game, usual_hand: int | None = None) -> None:
        super().__init__(data)
        self.query = data
        self.game, self.usual_hand = game, usual_hand or rulings.hand_in_dispute(game)
        if game.table.rules.variant.counts_deals:
            self.fields["points"].label = _("Deals")
            self.fields["points"].help_text = _("A number below zero takes deals away.")

    def clean_hand(self) -> int:
        hand: int = self.cleaned_data["hand"]
        if not 1 <= hand <= len(self.game.hands_within_reach):
            raise forms.ValidationError(_("This game has no hand %(hand)s.") % {"hand": hand})
        return hand

    def clean_points(self) -> int | None:
        points: int | None = self.cleaned_data["points"]
        if self.cleaned_data.get("action") is Action.POINTS and not points:
            raise forms.ValidationError(_("Choose how many points."))
        return points

    def is_chosen(self) -> bool:
        """Whether it names a ruling that this game can have. Its points may still be wrong."""
        if self.errors.keys() - {"points"}:
            return False
        sides = range(len(self.game.table.sides))
        return not self.cleaned_data["action"].names_a_side or self.cleaned_data["side"] in sides

    def was_previewed(self) -> bool:
        """On a slow connection the points can be sent before their result has been drawn."""
        if self.errors or self.cleaned_data["action"] is not Action.POINTS:
            return not self.errors
        if self.data.get("previewed") != str(self.cleaned_data["points"]):
            self.add_error("points", _("Check the result of these points first."))
        return not self.errors

    @property
    def chosen_hand(self) -> int:
        hand: int = self.cleaned_data.get("hand") or self.usual_hand
        return hand

    def entry(self) -> dict[str, Any]:
        chosen = self.cleaned_data
        points = chosen.get("points") or 0
        return rulings.entry(chosen["action"], chosen["hand"], chosen["side"], points)


class CardPointsForm(forms.Form):
    """A hand's totals, as the referee gives them. The rules judge whether they can be."""

    def __init__(
        self, data: QueryDict, game_view: GameView, hand: int, name: str = "taken"
    ) -> None:
        super().__init__(data)
        rules = game_view.game.table.rules
        self.in_thirds = rules.thirds == "carry"
        self.takes_any = rules.variant.takes_any_totals
        least = -LARGEST if self.takes_any else 0
        teams = team_names(game_view.seat_names, game_view.game.play.dealt[hand - 1])
        for team, label in enumerate(teams):
            self.fields[f"{name}{team}"] = forms.IntegerField(
                label=label, min_value=least, max_value=LARGEST, required=False
            )

    def totals(self) -> list[int] | None:
        """None while nothing is typed."""
        self.full_clean()
        typed = [self.cleaned_data.get(name) for name in self.fields]
        is_typed = any(typed) or (self.takes_any and None not in typed)
        return [each or 0 for each in typed] if is_typed or self.errors else None

    def entry(self) -> dict[str, Any] | None:
        totals = self.totals()
        unit = "thirds" if self.in_thirds else "points"
        return {"type": "hand", unit: totals} if totals else None


class PileForm(forms.Form):
    aces = forms.IntegerField(label=_("Aces"), min_value=0, max_value=pile_of(ALL).aces)
    others = forms.IntegerField(
        label=_("Other scoring cards"), min_value=0, max_value=pile_of(ALL).others
    )


class DeclarationForm(forms.Form):
    """The cards behind a declaration that was recorded by its points alone."""

    seat = forms.TypedChoiceField(label=_("Who declared?"), coerce=int, widget=forms.RadioSelect)
    cards = forms.ChoiceField(label=_("Which cards?"))

    def __init__(self, data: QueryDict | None, game_view: GameView, plain: Declared) -> None:
        super().__init__(data)
        seats = game_view.game.table.sides[plain.side]
        named: list[dict[str, Any]] = [
            *({"kind": "napoletana", "suit": suit} for suit in SUITS),
            *({"kind": "four", "rank": rank} for rank in HONOUR_RANKS),
            *(
                {"kind": "three", "rank": rank, "missing": missing}
                for rank in HONOUR_RANKS
                for missing in (None, *SUITS)
            ),
        ]
        self.named, labels = {}, {"": "–"}
        for each in named:
            entry = {"type": "declaration", "seat": seats[0], **each}
            read = read_entry(entry, game_view.game.table)
            if isinstance(read, Declaration) and read.points == plain.points:
                value = f"{read.of}{read.missing or ''}"
                self.named[value], labels[value] = entry, declared(read)
        fields: dict[str, Any] = self.fields
        fields["seat"].choices = [(seat, game_view.seat_names.seat(seat)) for seat in seats]
        fields["cards"].choices = list(labels.items())

    def entry(self) -> dict[str, Any]:
        return self.named[self.cleaned_data["cards"]] | {"seat": self.cleaned_data["seat"]}


class ReasonForm(forms.Form):
    after = forms.IntegerField(min_value=0, max_value=LARGEST)
    strike = forms.RegexField(r"^[0-9]{1,5}( [0-9]{1,5})*$", required=False)
    """The entries of the claims to strike out with it."""
    answer = forms.CharField(required=False)
    """To the question that the decision leaves open."""
    common = forms.CharField(required=False, max_length=_LONGEST_COMMON_REASON)
    own = forms.CharField(
        label=_("In your own words"),
        required=False,
        max_length=LONGEST_REASON - _LONGEST_COMMON_REASON - len(": "),
        widget=forms.Textarea({"rows": 2}),
    )

    def __init__(self, data: QueryDict | None, common_reasons: list[str]) -> None:
        super().__init__(data)
        self.common_reasons = common_reasons

    def clean_strike(self) -> list[int]:
        return [int(number) for number in self.cleaned_data["strike"].split()]

    def clean(self) -> None:
        if self.errors.keys() - {"own"}:
            raise forms.ValidationError(_("That could not be read. Check it, and try again."))
        parts = [tidy(self.cleaned_data.get(name, "")) for name in ("common", "own")]
        self.cleaned_data["reason"] = ": ".join(filter(None, parts))
        if not self.cleaned_data["reason"] and not self.errors:
            self.add_error("own", _("Tap a reason, or write one."))
