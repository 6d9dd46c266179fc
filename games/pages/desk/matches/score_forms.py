"""A leg's result typed at the desk: a score kept on paper, or only who won."""

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext

from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.decisions import reason_field
from games.pages.desk.desk import Desk
from games.pages.desk.matches.match_forms import WHY_CHANGED, MatchForm
from games.pages.desk.setup.plan_forms import number
from games.pages.table import endings
from games.pages.table.endings import MOST_POINTS
from games.store import typed_results
from games.store.access.roles import Holder
from games.store.tournaments import store
from games.words import terms
from games.words.refusals import refusal_text
from scoring.refusal import Refusal
from scoring.tournament import tables
from scoring.tournament.lineup import game_id
from scoring.tournament.match import Match
from scoring.tournament.result import How, LegResult
from scoring.tournament.state import Tournament


class LegForm(MatchForm):
    verb = "leg"
    reason = reason_field()

    def __init__(self, request: HttpRequest, desk: Desk, match: Match, leg: int) -> None:
        self.action = f"{self.verb}{leg}"
        super().__init__(request, desk, match)
        self.leg = leg
        self.booking = match.bookings.get(leg)
        self.position = terms.leg_title(match.plan, leg)
        self.title = terms.leg_name(match.plan.leg(leg))

    @property
    def result(self) -> LegResult | None:
        return self.booking.result if self.booking else None

    @property
    def replaces_something(self) -> bool:
        return self.booking is not None and bool(self.booking.result or self.booking.game)

    @property
    def standing(self) -> str:
        if (result := self.result) is None:
            return ""
        stands = terms.leg_result(result, self.desk.names.of_sides(self.match))
        return f"{stands} · {terms.HOW[result.how]}" if result.points else stands

    def inputs(self) -> list[forms.BoundField]:
        return [field for field in self if field.name != "reason"]

    def about(self, desk: Desk, match: Match) -> list[Fact]:
        return preconditions.result(desk, match, self.leg)

    def is_needless(self, tournament: Tournament) -> bool:
        booking = tournament.match(self.match.id).bookings.get(self.leg)
        return bool(booking and booking.result and self.repeats(booking.result))

    def carry_out(self, holder: Holder) -> None:
        tournament = store.load(self.desk.id)
        if self.is_needless(tournament):
            return
        self.booking = tournament.match(self.match.id).bookings.get(self.leg)
        if self.replaces_something and not self.cleaned_data["reason"]:
            raise ValidationError({"reason": WHY_CHANGED})
        self.enter(holder)

    def repeats(self, result: LegResult) -> bool:
        raise NotImplementedError

    def enter(self, holder: Holder) -> None:
        raise NotImplementedError


class ScoreForm(LegForm):
    unconfirmed = ""  # A score that play does not end on, while it is being asked about.

    def __init__(self, request: HttpRequest, desk: Desk, match: Match, leg: int) -> None:
        super().__init__(request, desk, match, leg)
        for side, name in self.side_names():
            field = self.fields[f"side{side}"] = number(name, -MOST_POINTS, MOST_POINTS)
            field.widget.attrs |= {"class": "short", "inputmode": "numeric"}
            field.initial = self.result.counts[side] if self.result else None
        is_next = "paper" in request.GET and leg == match.open_leg
        self.fields["side0"].widget.attrs["autofocus"] = is_next

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(self.cleaned_data[field.name] for field in self.inputs())

    def repeats(self, result: LegResult) -> bool:
        """With a reason, the same count on paper overrules an award or a wrong claim."""
        overrules = result.how is not How.PAPER and self.cleaned_data["reason"]
        return result.counts == self.points and not overrules

    def enter(self, holder: Holder) -> None:
        self._ask_if_odd()
        reason = self.cleaned_data["reason"]
        try:
            typed_results.enter_score(self.match.id, self.leg, self.points, holder, reason)
        except Refusal as refusal:
            raise ValidationError(refusal_text(refusal)) from refusal

    def _ask_if_odd(self) -> None:
        """The answer names the score, so that a second slip is asked about too."""
        stored = typed_results.game_of(store.load(self.desk.id), self.match.id, self.leg)
        question = endings.question(stored, self.points)
        score = "–".join(map(str, self.points))
        if question and self.data.get("sure") != score:
            self.unconfirmed = score
            raise ValidationError(question)


class LegWinnerForm(LegForm):
    def __init__(self, request: HttpRequest, desk: Desk, match: Match, leg: int) -> None:
        super().__init__(request, desk, match, leg)
        self.fields["winner"] = forms.TypedChoiceField(
            label=gettext("Who won?"),
            choices=self.side_names(),
            coerce=int,
            initial=self.result.winners[0] if self.result else None,
            widget=forms.RadioSelect({"autofocus": "paper" in request.GET and not self.result}),
        )

    def repeats(self, result: LegResult) -> bool:
        return result.winners == (self.cleaned_data["winner"],)

    def enter(self, holder: Holder) -> None:
        chosen = self.cleaned_data
        typed_results.name_winner(
            self.match.id, self.leg, chosen["winner"], holder, chosen["reason"]
        )


class TapForm(LegWinnerForm):
    """The buttons of a tile, one for each side."""

    verb = "won"


class ClearForm(MatchForm):
    """Takes back what was typed, as at the wrong table: for one leg, or with none for them all."""

    def __init__(self, request: HttpRequest, desk: Desk, match: Match, leg: int | None) -> None:
        self.action = f"clear{leg}" if leg else "clear_all"
        super().__init__(request, desk, match)
        self.leg = leg

    @property
    def is_offered(self) -> bool:
        return bool(self._typed_legs(self.match))

    def about(self, desk: Desk, match: Match) -> list[Fact]:
        return (
            preconditions.result(desk, match, self.leg)
            if self.leg
            else preconditions.result(desk, match)
        )

    def is_needless(self, tournament: Tournament) -> bool:
        match = tournament.match(self.match.id)
        return match.open_leg == self.leg if self.leg else not self._typed_legs(match)

    def carry_out(self, holder: Holder) -> None:
        match_id = self.match.id
        try:
            # From the last, since a leg is out of reach once an earlier one has no result.
            for leg in [self.leg] if self.leg else reversed(self._typed_legs(self.match)):
                if game_id(self.desk.tournament, self.match, leg):
                    typed_results.clear_score(match_id, leg, holder)
                else:
                    typed_results.name_winner(match_id, leg, None, holder)
        except Refusal as refusal:
            raise ValidationError(refusal_text(refusal)) from refusal
        store.act(self.desk.id, lambda now: tables.give_back(now, match_id), actor=holder.actor)

    def _typed_legs(self, match: Match) -> list[int]:
        return [
            leg
            for leg, result in sorted(match.course.decided.items())
            if result.how in (How.PAPER, How.WINNER_ONLY) and self.leg in (None, leg)
        ]


def leg_forms(request: HttpRequest, desk: Desk, match: Match) -> list[LegForm]:
    def form_for(leg: int) -> type[LegForm]:
        """The winner is enough for a game whose points do not count, unless it is being scored."""
        booking = match.bookings.get(leg)
        if booking is not None:
            return ScoreForm if booking.game else LegWinnerForm
        has_points = match.plan.leg(leg).rules and match.plan.counts_points(leg)
        return ScoreForm if has_points else LegWinnerForm

    return [form_for(leg)(request, desk, match, leg) for leg in match.legs_reached]
