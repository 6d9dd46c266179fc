"""The part of the set-up form that says what results are worth, for entrants and for clubs."""

from dataclasses import replace
from typing import Any

from django import forms
from django.db.models import TextChoices
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.pages.desk.setup.plan_forms import number
from games.words import terms
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import (
    MOST_ENTRANTS,
    MOST_ROUNDS,
    USUAL_TIE_BREAKS,
    Format,
    MatchPoints,
    Plan,
    ScoreWorth,
    TieBreak,
    Walkover,
)
from scoring.tournament.planning import MOST_BOOKED, MOST_MATCH_POINTS

RESULTS = ("win", "draw", "loss", "bye")
USUAL_SCORES = ((2, 0), (2, 1), (1, 1), (1, 2), (0, 2))
WALKOVERS = {
    "bye": (_("A bye: the winner's score"), _("A bye: the score against")),
    "forfeit": (_("A forfeit: the winner's score"), _("A forfeit: the score against")),
}


class Scheme(TextChoices):
    RESULT = "result", _("For a win, a draw or a loss")
    BY_SCORE = "by_score", _("By the final score, such as 2–0 or 2–1")
    PER_GAME = "per_game", _("A point for each game won")
    BY_LEGS = "by_legs", _("A point for each game won, and to the winner for any not needed")
    TOTAL = "total", _("Places go by total points instead")


class RankingForm(forms.Form):
    scheme = forms.ChoiceField(label=_("Match points"), choices=Scheme, widget=forms.RadioSelect)
    win = number(_("For a win"), 0, MOST_MATCH_POINTS)
    draw = number(_("For a draw"), 0, MOST_MATCH_POINTS)
    loss = number(_("For a loss"), 0, MOST_MATCH_POINTS)
    bye = number(_("For a bye"), 0, MOST_MATCH_POINTS)
    rounds_dropped = number(
        _("Worst rounds dropped"), 0, MOST_ROUNDS - 1, _("Leave it empty to count them all.")
    )
    clubmates_apart = forms.BooleanField(
        label=_("Keep clubmates apart in their first match"), required=False
    )
    club_table = forms.BooleanField(label=_("A table of clubs or districts"), required=False)
    counted_for_a_club = number(
        _("Best entrants counted for a club"),
        1,
        MOST_ENTRANTS,
        _("Leave it empty to count them all."),
    )

    def __init__(self, data: Any, plan: Plan) -> None:
        worth = plan.points
        chosen = {"scheme": _scheme_of(plan).value, "rounds_dropped": plan.rounds_dropped or None}
        super().__init__(data, initial=vars(plan) | vars(worth) | chosen)
        stored = {(row.won, row.lost): row.points for row in worth.by_score}
        self._scores = {
            f"score_{won}_{lost}": (won, lost)
            for won, lost in sorted({*_final_scores(plan.match), *stored}, key=_best_first)
        }
        for name, (won, lost) in self._scores.items():
            self._add_number(name, f"{won}–{lost}", MOST_MATCH_POINTS, stored.get((won, lost)))
        for kind, labels in WALKOVERS.items():
            score = getattr(worth, f"{kind}_score")
            for side, label in zip(("winner", "loser"), labels, strict=True):
                self._add_number(f"{kind}_{side}", label, MOST_BOOKED, getattr(score, side, None))
        choices = [("", pgettext_lazy("tie-break", "None")), *terms.TIE_BREAKS.items()]
        for place in range(max(len(USUAL_TIE_BREAKS), len(plan.tie_breaks))):
            self.fields[f"tie_break_{place}"] = forms.ChoiceField(
                label=gettext("Tie-break %(number)d") % {"number": place + 1},
                choices=choices,
                required=False,
                initial=plan.tie_breaks[place] if place < len(plan.tie_breaks) else "",
            )

    def points(self) -> list[forms.BoundField]:
        return [self[name] for name in RESULTS]

    def scores(self) -> list[forms.BoundField]:
        return [self[name] for name in self._scores]

    def walkovers(self) -> list[forms.BoundField]:
        return [self[f"{kind}_{side}"] for kind in WALKOVERS for side in ("winner", "loser")]

    @property
    def has_walkovers(self) -> bool:
        return any(field.value() not in (None, "") for field in self.walkovers())

    def tie_breaks(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("tie_break")]

    def clean(self) -> None:
        for kind in WALKOVERS:
            names = (f"{kind}_winner", f"{kind}_loser")
            empty = [name for name in names if self.cleaned_data.get(name, 0) is None]
            if len(empty) == 1:
                self.add_error(empty[0], gettext("Give both scores, or neither."))
        if self.cleaned_data.get("scheme") == Scheme.BY_SCORE and not self._table():
            self.add_error("scheme", gettext("Give the points for at least one final score."))

    def applied_to(self, plan: Plan) -> Plan:
        chosen = self.cleaned_data
        points = MatchPoints(
            **{name: chosen[name] for name in RESULTS},
            by_legs=chosen["scheme"] == Scheme.BY_LEGS,
            per_game=chosen["scheme"] == Scheme.PER_GAME,
            by_score=self._table() if chosen["scheme"] == Scheme.BY_SCORE else (),
            bye_score=self._walkover("bye"),
            forfeit_score=self._walkover("forfeit"),
        )
        order = filter(None, (chosen[field.name] for field in self.tie_breaks()))
        has_standings = plan.format is not Format.KNOCKOUT
        club_table = has_standings and chosen["club_table"]
        return replace(
            plan,
            points=points,
            tie_breaks=tuple(map(TieBreak, order)),
            by_total_points=has_standings and chosen["scheme"] == Scheme.TOTAL,
            rounds_dropped=(has_standings and chosen["rounds_dropped"]) or 0,
            clubmates_apart=chosen["clubmates_apart"],
            club_table=club_table,
            counted_for_a_club=chosen["counted_for_a_club"] if club_table else None,
        )

    def _add_number(self, name: str, label: Any, most: int, initial: int | None) -> None:
        self.fields[name] = number(label, 0, most, help_text="")
        self.fields[name].initial = initial

    def _table(self) -> tuple[ScoreWorth, ...]:
        typed = ((score, self.cleaned_data.get(name)) for name, score in self._scores.items())
        return tuple(ScoreWorth(*score, points) for score, points in typed if points is not None)

    def _walkover(self, kind: str) -> Walkover | None:
        winner, loser = (self.cleaned_data[f"{kind}_{side}"] for side in ("winner", "loser"))
        return None if winner is None else Walkover(winner, loser)


def _scheme_of(plan: Plan) -> Scheme:
    worth = plan.points
    if plan.by_total_points:
        return Scheme.TOTAL
    if worth.per_game or worth.by_legs:
        return Scheme.PER_GAME if worth.per_game else Scheme.BY_LEGS
    return Scheme.BY_SCORE if worth.by_score else Scheme.RESULT


def _final_scores(match: MatchPlan) -> set[tuple[int, int]]:
    """How the match can end. A short one gets the usual scores: its shape is on the same page."""
    parts = len(match.parts)
    if match.parts_to_win <= 2:
        return set(USUAL_SCORES)
    if not match.best_of:
        return {(won, parts - won) for won in range(parts + 1)}
    wins = {(match.parts_to_win, lost) for lost in range(parts - match.parts_to_win + 1)}
    level = {(parts // 2, parts // 2)} if parts % 2 == 0 else set()
    return wins | {(lost, won) for won, lost in wins} | level


def _best_first(score: tuple[int, int]) -> tuple[int, int]:
    return -score[0], score[1]
