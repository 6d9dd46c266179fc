"""A match's paper result typed on one page. Its games are saved together, or none is."""

from dataclasses import dataclass
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.translation import gettext as _

from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.decisions import reason_field
from games.pages.desk.desk import Desk
from games.pages.desk.matches.match_forms import WHY_CHANGED, MatchForm
from games.pages.desk.matches.winners import tapped_leg
from games.pages.table import endings
from games.pages.table.endings import MOST_POINTS
from games.store import typed_results
from games.store.access.roles import Holder
from games.store.tournaments import store
from games.words import terms
from games.words.refusals import refusal_text
from scoring.refusal import Refusal
from scoring.tournament import clock
from scoring.tournament.match import Match
from scoring.tournament.result import NOT_BEGUN, LegResult
from scoring.tournament.results import may_name_winner
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class PaperGame:
    """One line of the form. It takes a score, a winner, or either."""

    leg: int
    title: str
    name: str
    points: list[forms.BoundField]
    winner: forms.BoundField | None


@dataclass(frozen=True)
class TypedGame:
    game: PaperGame
    points: tuple[int, ...]
    winner: int | None

    def repeats(self, result: LegResult | None) -> bool:
        if result is None:
            return False
        return result.counts == self.points if self.points else result.winners == (self.winner,)


class WholeMatchForm(MatchForm):
    action = "whole"
    reason = reason_field()
    unconfirmed = ""  # The scores that play does not end on, while they are being asked about.

    def __init__(self, request: HttpRequest, desk: Desk, match: Match) -> None:
        super().__init__(request, desk, match)
        self.games = [self._line(leg) for leg in _legs_left(match)]
        self.questions: list[str] = []
        if self.games and "paper" in request.GET:
            first = next(field for field in self if field.name != "reason")
            first.field.widget.attrs["autofocus"] = True

    @property
    def is_offered(self) -> bool:
        """One game that is typed in one way has a shorter form of its own."""
        if len(self.games) == 1 and tapped_leg(self.desk.tournament, self.match):
            return False
        return len(self.games) > 1 or any(game.points and game.winner for game in self.games)

    @property
    def ends_the_match(self) -> bool:
        return len(self.games) > 1 and clock.awaits_its_sheet(self.match)

    @property
    def replaces_play(self) -> bool:
        return any(self.match.bookings.get(game.leg, NOT_BEGUN).game for game in self.games)

    @property
    def kept(self) -> list[str]:
        """Results beyond the game that is due, as when a correction has reopened an earlier set."""
        match, sides = self.match, self.desk.names.of_sides(self.match)
        return [
            f"{terms.leg_title(match.plan, leg)}: {terms.leg_result(booking.result, sides)}"
            for leg, booking in sorted(match.bookings.items())
            if booking.result and match.open_leg and leg > match.open_leg
        ]

    def about(self, desk: Desk, match: Match) -> list[Fact]:
        games = Fact(("games", match.refits), _("The games of this match have changed."))
        return [*preconditions.result(desk, match), games]

    def clean(self) -> dict[str, Any]:
        if self.errors:
            return self.cleaned_data
        typed = [one for game in self.games if (one := self._read(game))]
        if not typed:
            raise ValidationError(_("Type the result of at least one game."))
        return self.cleaned_data | {"typed": typed}

    def is_needless(self, tournament: Tournament) -> bool:
        decided = tournament.match(self.match.id).course.decided
        return all(one.repeats(decided.get(one.game.leg)) for one in self.cleaned_data["typed"])

    def carry_out(self, holder: Holder) -> None:
        """Each game decides which is due next, so they are entered in turn and undone together."""
        odd, last = [], self.cleaned_data["typed"][-1].game.leg
        match_id = self.match.id
        store.act(self.desk.id, lambda now: clock.end_with(now, match_id, last), actor=holder.actor)
        for typed in self.cleaned_data["typed"]:
            tournament = store.load(self.desk.id)
            self._require_due(tournament.match(self.match.id), typed.game)
            if question := self._question(tournament, typed):
                odd.append((typed.game.leg, typed.points))
                self.questions.append(f"{typed.game.title}: {question}")
            self._enter(typed, holder)
        # The answer names the scores, so that a second slip is asked about too.
        if odd and self.data.get("sure") != repr(odd):
            self.unconfirmed = repr(odd)
            raise ValidationError(self.questions)

    def _line(self, leg: int) -> PaperGame:
        plan, game = self.match.plan, self.match.plan.leg(leg)
        is_scored = self.match.bookings.get(leg, NOT_BEGUN).game is not None
        points, winner = [], None
        if is_scored or (game.rules and plan.counts_points(leg)):
            for side, name in self.side_names():
                self.fields[f"leg{leg}-side{side}"] = forms.IntegerField(
                    label=name,
                    min_value=-MOST_POINTS,
                    max_value=MOST_POINTS,
                    required=False,
                    widget=forms.NumberInput({"inputmode": "numeric"}),
                )
                points.append(self[f"leg{leg}-side{side}"])
        if may_name_winner(self.desk.tournament, self.match, leg) and not is_scored:
            self.fields[f"leg{leg}-winner"] = forms.TypedChoiceField(
                label=_("Or only who won") if points else _("Who won?"),
                choices=[("", "–"), *self.side_names()],
                coerce=int,
                empty_value=None,
                required=False,
            )
            winner = self[f"leg{leg}-winner"]
        return PaperGame(leg, terms.leg_title(plan, leg), terms.leg_name(game), points, winner)

    def _read(self, game: PaperGame) -> TypedGame | None:
        given = (self.cleaned_data[field.name] for field in game.points)
        points = tuple(score for score in given if score is not None)
        winner = self.cleaned_data[game.winner.name] if game.winner else None
        if points and len(points) < len(game.points):
            raise _refusal(game.title, _("Type every side's score."))
        if points and winner is not None:
            raise _refusal(game.title, _("Give the score or the winner, not both."))
        return TypedGame(game, points, winner) if points or winner is not None else None

    def _require_due(self, match: Match, game: PaperGame) -> None:
        if match.open_leg is None or match.open_leg > game.leg:
            cause = _("The games before it leave no need for it. Check them, or leave it empty.")
            raise _refusal(game.title, cause)
        if match.open_leg < game.leg:
            cause = _("Its result is missing, and a later game has one.")
            raise _refusal(terms.leg_title(match.plan, match.open_leg), cause)
        if match.bookings.get(game.leg, NOT_BEGUN).game and not self.cleaned_data["reason"]:
            raise ValidationError({"reason": WHY_CHANGED})

    def _question(self, tournament: Tournament, typed: TypedGame) -> str | None:
        if not typed.points:
            return None
        stored = typed_results.game_of(tournament, self.match.id, typed.game.leg)
        return endings.question(stored, typed.points)

    def _enter(self, typed: TypedGame, holder: Holder) -> None:
        leg, reason = typed.game.leg, self.cleaned_data["reason"]
        try:
            if typed.points:
                typed_results.enter_score(self.match.id, leg, typed.points, holder, reason)
            else:
                typed_results.name_winner(self.match.id, leg, typed.winner, holder, reason)
        except Refusal as refusal:
            raise _refusal(typed.game.title, refusal_text(refusal)) from refusal


def _legs_left(match: Match) -> list[int]:
    """The leg that is due, and every later one that may be played and has no result."""
    if match.open_leg is None:
        return []
    is_decider = match.last_legs and not clock.awaits_its_sheet(match)
    last = match.open_leg if is_decider else max(match.open_leg, len(match.plan.legs))
    legs = range(match.open_leg, last + 1)
    return [leg for leg in legs if not match.bookings.get(leg, NOT_BEGUN).result]


def _refusal(game: str, cause: str) -> ValidationError:
    return ValidationError(f"{game}: {cause}")
