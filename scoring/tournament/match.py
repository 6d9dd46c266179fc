"""A published match: its legs so far, and who has won it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import cached_property
from uuid import UUID

from scoring.tournament.plan import MatchPlan
from scoring.tournament.result import Booking, How, LegResult, unplayed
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
    time_called_in: int | None = None  # That leg is the last, unless a knockout is then level.
    closed_by: int | None = None  # The round whose draw ended the time for protests.
    upheld: bool = False  # It stands, although the result that led to it was reversed.
    # Who played each leg that has begun, whoever has sat in since.
    played_by: Mapping[int, Players] = field(default_factory=dict, hash=False)
    has_own_day: bool = False  # A fixture that was given another day than its round's.
    forfeited_by_leaving: bool = False
    refits: int = 0  # How often its games were changed before it began.

    @property
    def id(self) -> UUID:
        return self.pairing.id

    @property
    def sides(self) -> tuple[Side, ...]:
        return self.pairing.sides

    @property
    def table(self) -> int | None:
        return self.pairing.table

    @property
    def has_begun(self) -> bool:
        return bool(self.bookings)

    @property
    def is_walkover(self) -> bool:
        return bool(self.absent) or not self.pairing.is_contest

    @cached_property
    def results(self) -> tuple[LegResult, ...]:
        """The legs decided so far, those in review included. A correction can make a later leg
        needless: it is then left out."""
        if self.is_walkover:
            return self._walkover()
        results: list[LegResult] = []
        while not self._is_decided_by(results):
            booking = self.bookings.get(len(results) + 1)
            if booking is None or booking.result is None:
                break
            results.append(booking.result)
        return tuple(results)

    @cached_property
    def open_leg(self) -> int | None:
        """The leg to play now, or None when none is left."""
        if self.is_walkover or self._is_decided_by(list(self.results)):
            return None
        return len(self.results) + 1

    @property
    def legs_reached(self) -> range:
        """The numbers of the legs that were played or are being played."""
        return range(1, 1 if self.is_walkover else (self.open_leg or len(self.results)) + 1)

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
    def legs_won(self) -> tuple[int, ...]:
        return self._legs_won(list(self.results))

    @cached_property
    def winners(self) -> tuple[int, ...]:
        """The winning sides of a finished match. Several have drawn it."""
        if not self.is_finished:
            return ()
        won = self.legs_won
        return tuple(side for side, legs in enumerate(won) if legs and legs == max(won))

    def side_of(self, entrant: int) -> int:
        return next(number for number, side in enumerate(self.sides) if entrant in side)

    def opponents_of(self, entrant: int) -> list[int]:
        return [other for side in self.sides if entrant not in side for other in side]

    def _legs_won(self, results: list[LegResult]) -> tuple[int, ...]:
        sides = range(len(self.sides))
        return tuple(sum(side in result.winners for result in results) for side in sides)

    def _is_decided_by(self, results: list[LegResult]) -> bool:
        first, second, *_ = sorted(self._legs_won(results), reverse=True)
        legs = min(len(self.plan.legs), self.time_called_in or len(self.plan.legs))
        legs_left = legs - len(results)
        if legs_left > 0:
            return self.plan.best_of and first - second > legs_left
        return first > second or self.stage is not Stage.KNOCKOUT

    def _walkover(self) -> tuple[LegResult, ...]:
        if not self.sides:
            return ()
        winners = [side for side in range(len(self.sides)) if side not in self.absent]
        how = How.FORFEIT if winners else How.NO_SHOW
        if not self.pairing.is_contest:
            how = How.BYE
        legs = self.plan.legs[: self.plan.legs_to_win]
        return tuple(unplayed(leg, winners, max(len(self.sides), 2), how) for leg in legs)
