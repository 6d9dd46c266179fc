"""What a decision would do to a game. Nothing is stored."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.reports.games.game_view import GameView
from games.store.access.roles import Role
from games.store.games import limits, reasons
from games.store.tournaments.booking import place_of, to_book
from games.words.cards import points
from games.words.refusals import refusal_text
from games.words.seat_names import SeatNames
from games.words.verdicts import claim_text, winners_text
from games.words.why_won import is_surprising, why_won
from scoring.cards import POINT
from scoring.entries import Claim
from scoring.fields import Json
from scoring.game import Game
from scoring.parsing import read_entry
from scoring.questions import Question, open_question
from scoring.referee.claims import Verdict
from scoring.refusal import Refusal
from scoring.tournament.result import Booking


class SideScore(NamedTuple):
    side: str
    points: str


class Answer(NamedTuple):
    label: str
    preview: "Preview"


class Preview:
    """The game after some entries, or why they would be refused."""

    def __init__(self, game_view: GameView, *entries: Json) -> None:
        game, seat_names = game_view.game, game_view.seat_names
        self.game_view, self.before, self.seat_names = game_view, game, seat_names
        self.entries = list(entries)
        self.after, self.refusal = game, ""
        self.refused: Refusal | None = None
        """What the rules refuse. Any other `refusal` asks for something that is still missing."""
        if None in self.assigned:
            self.refusal = _("Enter this hand's card points.")
            return
        try:
            for entry in entries:
                # The reason comes last, and changes no score.
                read = read_entry(explained(entry, reasons.UNKNOWN), game.table)
                self.after = limits.record_within(self.after, read, Role.REFEREE)
        except Refusal as refusal:
            self.after, self.refused = game, refusal
            self.refusal = refusal_text(refusal, seat_names)

    def asking(self, sentence: str) -> "Preview":
        """One that cannot be made until the page has an answer to this."""
        self.refused, self.refusal = None, sentence
        return self

    @property
    def scores(self) -> list[SideScore]:
        return scores(self.after, self.seat_names)

    @cached_property
    def booking(self) -> Booking | None:
        """None for a friendly game."""
        stored = self.game_view.stored
        if stored.tournament_id is None:
            return None
        place = place_of(stored)
        return to_book(place.match.bookings.get(place.leg) if place else None, stored, self.after)

    @property
    def booked(self) -> list[SideScore]:
        return booked_scores(self.booking, self.seat_names)

    @property
    def card_points(self) -> list[Json]:
        """The totals that it puts in a ruling's place."""
        return [new for new in self.written if new["type"] == "hand"]

    @property
    def assigned(self) -> list[list[int] | None]:
        """The card points of each ruling that sets them: None until they are typed."""
        return [new.get("card_points") for new in self.written if new.get("action") == "assign"]

    @property
    def written(self) -> list[Json]:
        """Each entry that it adds, or puts in another's place."""
        changes = (
            each for entry in self.entries for each in entry.get("changes", [{"with": entry}])
        )
        return [change["with"] for change in changes if change["with"]]

    @cached_property
    def question(self) -> Question | None:
        """Who was first, or took the last trick, if the card points that it gives leave it open."""
        question = None if self.refusal else open_question(self.after.play)
        if question is None or isinstance(question.entry, Claim):
            return None
        changed = {each.get("entry") for entry in self.entries for each in entry.get("changes", ())}
        is_its_own = question.number > self.before.version or question.number in changed
        return question if is_its_own else None

    @cached_property
    def answers(self) -> dict[str, Answer]:
        """To its `question`, by the value that the form sends."""
        if self.question is None:
            return {}
        kind, sides = self.question.kind, self.question.sides
        told: dict[str, tuple[str, Json]]
        told = {str(side): (self.seat_names.side(side), {kind: side}) for side in sides}
        told["unknown"] = (_("Nobody can tell"), {"cannot_say": True})
        return {
            value: Answer(
                label, Preview(self.game_view, *(_told(each, said) for each in self.entries))
            )
            for value, (label, said) in told.items()
        }

    def changing_too(self, number: int, new: Json) -> "Preview":
        """Its last entry must be a correction."""
        *others, last = self.entries
        changes = [*last["changes"], {"entry": number, "with": new}]
        return Preview(self.game_view, *others, last | {"changes": changes})

    @property
    def winners(self) -> str:
        return winners_text(self.after, self.seat_names) or _("The game goes on.")

    @property
    def why(self) -> str | None:
        """Only where the score would name another winner."""
        is_needed = not self.question and is_surprising(self.after)
        return why_won(self.after, self.seat_names) if is_needed else None

    @cached_property
    def turned(self) -> dict[int, str]:
        """The new verdict on each claim that would go from right to wrong, or back, by entry."""
        old = _verdicts(self.before)
        return {
            entry: claim_text(verdict, self.seat_names)
            for entry, verdict in _verdicts(self.after).items()
            if entry in old and old[entry].upheld != verdict.upheld
        }

    @property
    def drops_a_claim(self) -> bool:
        return bool(_verdicts(self.before).keys() - _verdicts(self.after).keys())

    @cached_property
    def without_turned_claims(self) -> "Preview":
        return self.without_claims(self.turned)

    def without_claims(self, numbers: Collection[int]) -> "Preview":
        """They go first, so that a tournament never books the winner that turning them gives."""
        entries = [striking(numbers)]
        for entry in self.entries:
            kept = [each for each in entry.get("changes", ()) if each.get("entry") not in numbers]
            entries.append(entry | {"changes": kept} if kept else entry)
        return Preview(self.game_view, *entries)


def scores(game: Game, seat_names: SeatNames) -> list[SideScore]:
    counts = zip(seat_names.sides, game.total_thirds, strict=True)
    return [SideScore(side, points(thirds)) for side, thirds in counts]


def booked_scores(booking: Booking | None, seat_names: SeatNames) -> list[SideScore]:
    """Empty unless the tournament books other points than those counted at the table."""
    result = booking.result if booking else None
    if result is None or result.points == result.counts:
        return []
    booked = zip(seat_names.sides, result.points, strict=True)
    return [SideScore(side, points(whole * POINT)) for side, whole in booked]


def explained(entry: Json, reason: str) -> Json:
    """A correction that rewrites a ruling gives its reason once, in that ruling."""
    first, *others = entry.get("changes") or [{"with": None}]
    if first["with"] and first["with"]["type"] == "ruling" and "reason" not in first["with"]:
        return entry | {"changes": [first | {"with": explained(first["with"], reason)}, *others]}
    return entry | {"reason": reason}


def _told(entry: Json, said: Json) -> Json:
    if "changes" in entry:
        changes = [
            each | {"with": each["with"] and _told(each["with"], said)} for each in entry["changes"]
        ]
        return entry | {"changes": changes}
    return entry | said if entry["type"] == "hand" or "card_points" in entry else entry


def replacing(number: int, new: Json) -> Json:
    return {"type": "correction", "changes": [{"entry": number, "with": new}]}


def striking(numbers: Iterable[int]) -> Json:
    return {"type": "correction", "changes": [{"entry": each, "with": None} for each in numbers]}


def _verdicts(game: Game) -> dict[int, Verdict]:
    return {hand.verdict.entry: hand.verdict for hand in game.hands if hand.verdict}
