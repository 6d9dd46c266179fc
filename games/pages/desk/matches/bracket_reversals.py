"""What a reversed result does to the bracket, and the organiser's answer if play may be on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.pages.common.stale_forms import Fact
from games.pages.desk import preconditions
from games.pages.desk.decisions import reason_field
from games.pages.desk.desk import Desk
from games.pages.desk.matches.match_forms import MatchForm
from games.words import terms
from scoring.tournament import entrants, reversals
from scoring.tournament.events import Event
from scoring.tournament.evolve import replay
from scoring.tournament.match import Match
from scoring.tournament.result import How
from scoring.tournament.state import Tournament


class Replacement(NamedTuple):
    drawn: str
    rightful: str  # Empty for a match that would be taken back.
    has_begun: bool
    may_have_begun: bool


class DoubtForm(MatchForm):
    """One answer settles every match that shares an entrant with this one."""

    action = "doubt"
    answer = forms.ChoiceField(
        label=_("What becomes of this match?"),
        choices={
            "replay": _("Start it again with those who earned it"),
            "uphold": _("Let it stand as drawn"),
        },
        widget=forms.RadioSelect,
    )
    reason = reason_field()

    def corrections(self) -> list[Replacement]:
        """Empty unless the match is in doubt."""
        return [
            Replacement(
                _named(self.desk, doubt.match.pairing.entrants),
                "" if doubt.is_void else _named(self.desk, doubt.rightful),
                doubt.match.has_begun,
                doubt.match.may_have_begun,
            )
            for doubt in reversals.question_on(self.desk.tournament, self.match.id)
            if doubt.match.pairing.is_contest or not doubt.is_void
        ]

    def about(self, desk: Desk, match: Match) -> list[Fact]:
        knot = reversals.question_on(desk.tournament, match.id)
        words = gettext("The match stands as drawn.")
        if knot:
            sides = "; ".join(_named(desk, doubt.rightful) for doubt in knot if doubt.rightful)
            words = gettext("It should be: %(sides)s.") % {"sides": sides}
        question = Fact(("doubt", [doubt.rightful for doubt in knot]), words)
        return [
            question,
            *(fact for doubt in knot for fact in preconditions.result(desk, doubt.match)),
        ]

    def decide(self, tournament: Tournament) -> list[Event]:
        replays = self.cleaned_data["answer"] == "replay"
        answer = reversals.replay_match if replays else reversals.uphold
        return answer(tournament, self.match.id, self.keep_reason())


def asked_about(tournament: Tournament) -> list[Match]:
    """For each question, the match whose page asks it: one that has begun, if any has."""
    return [
        max((doubt.match for doubt in knot), key=lambda one: (one.has_begun, len(one.sides)))
        for knot in reversals.questions(tournament)
    ]


def return_displaces(tournament: Tournament, entrant: int) -> bool:
    back = replay(tournament, entrants.check_in(tournament, entrant))
    return any(entrant in doubt.rightful for doubt in reversals.doubts(back))


def consequences(before: Tournament, desk: Desk) -> Iterator[str]:
    """What a changed result has done by itself, for whoever changed it."""
    after = desk.tournament
    if before.is_finished and not after.is_finished:
        yield gettext("The tournament is open again.")
    held = {match.position: match.id for match in before.by_position.values()}
    new = [one for at, one in after.by_position.items() if held.get(at, one.id) != one.id]
    if new:
        matches = "; ".join(_named(desk, match.pairing.entrants) for match in new)
        in_a_bracket = gettext("The bracket has changed: %(matches)s.")
        at_tables = gettext("The tables have changed: %(matches)s.")
        yield (in_a_bracket if after.plan.has_bracket else at_tables) % {"matches": matches}


def _named(desk: Desk, playing: Iterable[int]) -> str:
    names = [str(desk.names[entrant]) for entrant in playing]
    if len(names) == 1:
        return f"{names[0]} ({terms.HOW[How.BYE]})"
    return " – ".join(names) or "–"
