"""What a decision would do to a game. Nothing is stored."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from games.wording.cards import points
from games.wording.cast import Cast
from games.wording.refusals import refusal_text
from games.wording.verdicts import claim_text, winners_text
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.referee.claims import Verdict
from scoring.refusal import Refusal

Json = dict[str, Any]


class Score(NamedTuple):
    side: str
    points: str


class Preview:
    """The game after some entries, or why they would be refused."""

    def __init__(self, game: Game, cast: Cast, *entries: Json) -> None:
        self.before, self.cast, self.entries = game, cast, entries
        self.after, self.refusal = game, ""
        try:
            for entry in entries:
                # The reason comes last, and changes no score.
                self.after = self.after.record(read_entry(entry | {"reason": "…"}, game.table))
        except Refusal as refusal:
            self.after, self.refusal = game, refusal_text(refusal, cast)

    @property
    def scores(self) -> list[Score]:
        return scores(self.after, self.cast)

    @property
    def winners(self) -> str:
        return winners_text(self.after, self.cast) or _("The game goes on.")

    @cached_property
    def turned(self) -> dict[int, str]:
        """The new verdict on each claim that would go from right to wrong, or back, by entry."""
        old = _verdicts(self.before)
        return {
            entry: claim_text(verdict, self.cast)
            for entry, verdict in _verdicts(self.after).items()
            if entry in old and old[entry].upheld != verdict.upheld
        }

    @property
    def drops_a_claim(self) -> bool:
        return bool(_verdicts(self.before).keys() - _verdicts(self.after).keys())

    @cached_property
    def without_turned_claims(self) -> "Preview":
        return Preview(self.before, self.cast, striking(self.turned), *self.entries)


def scores(game: Game, cast: Cast) -> list[Score]:
    counts = zip(cast.sides, game.total_thirds, strict=True)
    return [Score(side, points(thirds)) for side, thirds in counts]


def striking(numbers: Iterable[int]) -> Json:
    return {"type": "correction", "changes": [{"entry": each, "with": None} for each in numbers]}


def _verdicts(game: Game) -> dict[int, Verdict]:
    return {hand.verdict.entry: hand.verdict for hand in game.hands if hand.verdict}
