"""A published match: its legs so far, and who has won it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from uuid import UUID

from scoring.tournament.course import Course, follow
from scoring.tournament.layout import Position
from scoring.tournament.match_plan import MatchPlan
from scoring.tournament.plan import MatchPoints
from scoring.tournament.result import NOT_BEGUN, Booking, How, LegResult, unplayed
from scoring.tournament.round import Pairing, Side, Stage

Players = Mapping[int, tuple[int, ...]]  # Each entrant's people.
WALKOVER = 0  # Stands for the leg in a match that was decided without play.


class Status(StrEnum):
    QUEUED = auto()
    NOT_BEGUN = auto()
    PLAYING = auto()
    DISPUTED = auto()
    FINISHED = auto()


@dataclass(frozen=True)
class Match:
    pairing: Pairing
    round: int
    stage: Stage
    plan: MatchPlan  # As it stood at the draw, or at the last refit.
    bookings: Mapping[int, Booking] = field(default_factory=dict, hash=False)  # By leg, from 1.
    absent: tuple[int, ...] = ()  # Sides that forfeit.
    confirmed: bool = False
    timed_legs: frozenset[int] = frozenset()  # Games whose own clock has been called.
    # Time has ended the match in one of these, unless a knockout is then level.
    last_legs: tuple[int, ...] = ()
    closed_by: int | None = None  # The round whose draw, or play, ended the time for protests.
    upheld: bool = False  # It stands, although the result that led to it was reversed.
    # Who played each leg that has begun, whoever has sat in since.
    played_by: Mapping[int, Players] = field(default_factory=dict, hash=False)
    kept_players: Players = field(default_factory=dict, hash=False)  # Whom no substitute replaces.
    has_own_day: bool = False  # A fixture that was given another day than its round's.
    forfeited_by_leaving: bool = False
    refits: int = 0  # How often its games were changed before it began.
    worth: MatchPoints = field(default_factory=MatchPoints)  # Today's: what a walkover books.
    slot: int = 0  # Its place in its round of a knockout, from the top.
    is_fed: bool = False  # Earlier results made it, and no draw.

    @property
    def id(self) -> UUID:
        return self.pairing.id

    @property
    def position(self) -> Position:
        return Position(self.round, self.slot)

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.pairing.sides

    @property
    def table(self) -> int | None:
        return self.pairing.table

    @property
    def has_begun(self) -> bool:
        """As far as is recorded: a table that scores on paper plays without a sign."""
        return bool(self.bookings)

    @property
    def may_have_begun(self) -> bool:
        """Its players have been told where or when to play."""
        is_placed = self.table is not None or self.pairing.day is not None
        return self.has_begun or (is_placed and not self.is_walkover)

    @property
    def is_settled(self) -> bool:
        """It has been played in, or the desk has booked a forfeit."""
        return self.has_begun or (bool(self.absent) and not self.forfeited_by_leaving)

    @property
    def is_at_a_known_leg(self) -> bool:
        """A phone is keeping the open leg, or kept the last one that had a scorecard."""
        scored = [leg for leg in self.legs_reached if self.bookings.get(leg, NOT_BEGUN).game]
        result = self.bookings[scored[-1]].result if scored else None
        return bool(scored) and (result is None or result.how is not How.PAPER)

    @property
    def is_walkover(self) -> bool:
        return bool(self.absent) or not self.pairing.is_contest

    @cached_property
    def course(self) -> Course:
        if self.is_walkover:
            return self._walkover()
        booked = {leg: one.result for leg, one in self.bookings.items() if one.result}
        last = min(len(self.plan.legs), self.last_leg or len(self.plan.legs))
        course = follow(self.plan, booked, len(self.sides), 1, last)
        needs_a_winner = self.stage is Stage.KNOCKOUT and not self.plan.each_alone
        while needs_a_winner and not course.open_leg and not course.lead:
            last += 1
            course = course.then(follow(self.plan.leg(last), booked, len(self.sides), last, last))
        return course

    @cached_property
    def results(self) -> tuple[LegResult, ...]:
        """The legs decided so far, those in review included. A correction can make a later leg
        needless: it is then left out."""
        return tuple(self.course.decided.values())

    @property
    def open_leg(self) -> int | None:
        """The leg to play now, or None when none is left."""
        return self.course.open_leg

    @property
    def legs_reached(self) -> tuple[int, ...]:
        """The numbers of the legs that were played or are being played."""
        if self.is_walkover:
            return ()
        return (*self.course.decided, *filter(None, [self.open_leg]))

    @cached_property
    def is_disputed(self) -> bool:
        return any(self.bookings[leg].disputed for leg in self.legs_reached if leg in self.bookings)

    @property
    def is_finished(self) -> bool:
        """Only a finished match counts."""
        return self.open_leg is None and not self.is_disputed

    @property
    def status(self) -> Status:
        if self.is_finished:
            return Status.FINISHED
        if self.is_disputed:
            return Status.DISPUTED
        if self.has_begun:
            return Status.PLAYING
        if self.table is None and self.pairing.day is None:
            return Status.QUEUED
        return Status.NOT_BEGUN

    @property
    def last_leg(self) -> int | None:
        """The latest leg that time allows."""
        stopped = (leg for leg in self.last_legs if self._was_stopped(leg))
        return next(stopped, max(self.last_legs, default=None))

    def is_timed(self, leg: int) -> bool:
        """Whether time ends this game, if it is the one in play."""
        return leg in self.timed_legs or (leg in self.last_legs and leg <= (self.last_leg or 0))

    @cached_property
    def set_scores(self) -> tuple[tuple[int, ...], ...]:
        """The games that each side has won in each set that has a result. Empty without sets."""
        if self.is_walkover or not self.plan.has_sets:
            return ()
        decided, last = self.course.decided, self.last_leg or len(self.plan.legs)
        sets = (
            follow(part, decided, len(self.sides), first, last)
            for first, part in self.plan.numbered()
        )
        return tuple(course.score for course in sets if course.decided)

    @cached_property
    def winners(self) -> tuple[int, ...]:
        """The winning sides of a finished match. Several have drawn it."""
        return self.course.leaders if self.is_finished else ()

    def side_of(self, entrant: int) -> int:
        return next(number for number, side in enumerate(self.sides) if entrant in side)

    def opponents_of(self, entrant: int) -> list[int]:
        return [other for side in self.sides if entrant not in side for other in side]

    def _was_stopped(self, leg: int) -> bool:
        """A phone that played it was told of the call. On paper, a short last score shows it."""
        result, game = self.bookings.get(leg, NOT_BEGUN).result, self.plan.leg(leg)
        if result is None or result.how is How.WINNER_ONLY:
            return False
        if result.how is not How.PAPER:
            return True
        later = (one.result for number, one in self.bookings.items() if number > leg)
        if any(one and one.how is How.PAPER for one in later):
            return False
        return bool(game.rules and not game.rules.hands and max(result.counts) < game.target)

    def _walkover(self) -> Course:
        if not self.sides:
            return Course({}, ())
        winners = [side for side in range(len(self.sides)) if side not in self.absent]
        how = How.FORFEIT if winners else How.NO_SHOW
        if not self.pairing.is_contest:
            how = How.BYE
        sides = len(self.sides)
        booked = self.worth.bye_score if how is How.BYE else self.worth.forfeit_score
        results = {
            leg: unplayed(self.plan.leg(leg), winners, max(sides, 2), how, booked)
            for leg in self.plan.shortest_win()
        }
        score = tuple(self.plan.parts_to_win * (side in winners) for side in range(sides))
        return Course(results, score)
