"""Counting a claim's pile again: the claim is corrected, and the protest against it is closed."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.pages.referee import rulings
from games.pages.referee.disputes import JudgedClaim, judged_claim
from games.pages.referee.forms import PileForm
from games.pages.referee.previews import Preview, replacing
from games.reports.games.game_view import GameView
from games.reports.games.question import claim_as_sent
from games.words.cards import card_name
from games.words.findings import finding_text
from games.words.questions import question_text
from scoring.cards import ALL, cards_in
from scoring.count import ScoredHand
from scoring.entries import Action, Claim
from scoring.fields import Json
from scoring.game import Game
from scoring.questions import Question, open_question
from scoring.referee.claims import Verdict
from scoring.referee.findings import Finding, Kind
from scoring.table import Side


@dataclass(frozen=True)
class MadeClaim:
    entry: Claim
    verdict: Verdict
    hand: int
    scored: ScoredHand
    question: Question | None
    """What is still to be asked about it."""

    @classmethod
    def find(cls, game: Game, number: int) -> "MadeClaim | None":
        """None unless a claim that counts stands under that number."""
        entry = next((line.entry for line in game.lines if line.number == number), None)
        question = open_question(game.play)
        own = question if question and question.number == number else None
        for hand, scored in enumerate(game.hands, 1):
            if isinstance(entry, Claim) and scored.verdict and scored.verdict.entry == number:
                return cls(entry, scored.verdict, hand, scored, own)
        return None

    @property
    def is_by_tricks(self) -> bool:
        """Nobody counted its pile, since the recorded tricks gave it."""
        return self.entry.pile is None and bool(self.scored.hand.played)

    @property
    def open_findings(self) -> list[Finding]:
        return [finding for finding in self.scored.findings if finding.open]

    @property
    def protests_to_close(self) -> list[Finding]:
        """A ruling closes every finding of its hand, and a recount must not excuse a revoke."""
        are_protests = all(finding.kind is Kind.PROTEST for finding in self.open_findings)
        return self.open_findings if are_protests else []


class RecountForm(forms.Form):
    """It opens on the claim as it was entered. The rules judge whether the piles can be."""

    seat = forms.TypedChoiceField(
        label=gettext_lazy("Who claims?"), coerce=int, widget=forms.RadioSelect
    )

    def __init__(self, data: QueryDict, game_view: GameView, claim: MadeClaim) -> None:
        self.claim, self.table, self.seat_names = claim, game_view.game.table, game_view.seat_names
        entered = self._as_entered()
        super().__init__(data if "seat" in data else entered, initial=entered)
        fields: dict[str, Any] = self.fields
        fields["seat"].choices = list(enumerate(game_view.seat_names.seats))
        for side in self.sides:
            for name, field in PileForm().fields.items():
                field.required = len(self.sides) == 1
                fields[f"{name}{side}"] = field
        if len(self.sides) > 1:
            label = _("The cards are mixed up")
            fields["cannot_say"] = forms.BooleanField(label=label, required=False)
        if self.table.rules.claims == "sure_cards":
            unplayed = cards_in(ALL & ~claim.scored.hand.played)
            fields["cards"] = forms.MultipleChoiceField(
                label=_("Cards still held that are sure to take a trick"),
                choices={card.code: card_name(card) for card in unplayed},
                required=False,
                widget=forms.CheckboxSelectMultiple,
            )

    @cached_property
    def sides(self) -> list[Side]:
        """The claimant's, and then the others if their piles can decide who wins."""
        own = self.claim.verdict.side
        others = [side for side in range(len(self.table.sides)) if side != own]
        can_decide = len(others) > 1 and self.table.rules.wrong_claim == "game"
        return [own, *others] if can_decide else [own]

    def piles(self) -> list[tuple[str, list[forms.BoundField]]]:
        """The heading and the fields of each."""
        is_alone = len(self.sides) == 1
        return [
            (
                _("Their pile in this hand") if is_alone else self.seat_names.side(side),
                [self[f"{name}{side}"] for name in PileForm.base_fields],
            )
            for side in self.sides
        ]

    def entry(self) -> Json | None:
        """None if the claim stays as it is."""
        given, claim = self.cleaned_data, self.claim
        is_pile_due = claim.question is not None and claim.question.kind == "pile"
        if not self.has_changed() and not is_pile_due:
            return None
        entry: Json = {"type": "claim", "seat": given["seat"]}
        if cards := given.get("cards"):
            entry["cards"] = list(dict.fromkeys(cards))
        if given.get("cannot_say"):
            entry["cannot_say"] = True
        if claim.is_by_tricks and set(self.changed_data) <= {"seat", "cards"}:
            return entry
        piles = self._counted()
        own = self.table.side_of[given["seat"]] if len(self.sides) > 1 else self.sides[0]
        if own in piles:
            entry["pile"] = piles.pop(own)
            if piles:
                entry["other_piles"] = [{"side": side, **pile} for side, pile in piles.items()]
        return entry

    def _counted(self) -> dict[Side, Json]:
        """A pile that is left empty was not counted."""
        typed = {
            side: {name: self.cleaned_data[f"{name}{side}"] for name in PileForm.base_fields}
            for side in self.sides
        }
        return {
            side: {name: count or 0 for name, count in pile.items()}
            for side, pile in typed.items()
            if set(pile.values()) != {None}
        }

    def _as_entered(self) -> Json:
        entry, verdict = self.claim.entry, self.claim.verdict
        entered = claim_as_sent(entry)
        for side, pile in ((verdict.side, verdict.pile), *entry.other_piles):
            entered |= {f"{name}{side}": count for name, count in pile._asdict().items()}
        return entered


class Recount(Preview):
    """The game after the claim is counted again."""

    def __init__(self, game_view: GameView, form: RecountForm) -> None:
        old = form.claim
        self.number = old.verdict.entry
        new = form.entry() if form.is_valid() else None
        # The protest is closed last, so that a tournament never books the old verdict.
        entries = [replacing(self.number, new)] if new else []
        corrected = Preview(game_view, *entries).after
        self.new = MadeClaim.find(corrected, self.number) or old
        if self.new.protests_to_close:
            entries.append(rulings.entry(Action.STANDS, old.hand, side=0, points=0))
        super().__init__(game_view, *entries)
        if form.errors:
            self.asking(next(str(errors[0]) for errors in form.errors.values()))
        elif self.new.question and not self.refusal:
            self.asking(question_text(self.new.question, game_view.seat_names))
        elif not entries:
            self.asking(_("Change what was miscounted."))

    @cached_property
    def turned(self) -> dict[int, str]:
        """To turn its own claim is what it is for, so that needs no warning."""
        return {entry: text for entry, text in super().turned.items() if entry != self.number}

    @property
    def verdict(self) -> JudgedClaim:
        return judged_claim(self.new.verdict)

    @property
    def closes(self) -> list[str]:
        return [finding_text(each, self.seat_names) for each in self.new.protests_to_close]

    @property
    def leaves_findings_open(self) -> bool:
        return any(finding.open for finding in self.after.findings)
