"""A drawn round: who meets whom, and where."""

from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum, auto
from functools import cached_property
from uuid import UUID, uuid5

Side = tuple[int, ...]  # Entrants' ids: one, or two partners in the individual format.


class Stage(StrEnum):
    MAIN = auto()  # Ranked by standings.
    KNOCKOUT = auto()


@dataclass(frozen=True)
class Pairing:
    """One match as drawn. With one side it is a bye; with none, an empty place in a bracket."""

    id: UUID
    sides: tuple[Side, ...]
    table: int | None = None  # None: waiting for one, or a league's fixture.
    day: date | None = None
    rematch: bool = False
    third_place: bool = False
    instead_of: int | None = None  # A round robin's bye: the opponent who is away.

    @cached_property
    def entrants(self) -> tuple[int, ...]:
        return tuple(entrant for side in self.sides for entrant in side)

    @property
    def is_contest(self) -> bool:
        return len(self.sides) > 1

    @property
    def replacement_id(self) -> UUID:
        """The id of a pairing that takes this one's place."""
        return uuid5(self.id, "replaced")


@dataclass(frozen=True)
class Round:
    """A bracket's round holds its slots that are filled so far, in order, and may be empty."""

    number: int
    stage: Stage
    pairings: tuple[Pairing, ...]
    # A round robin's members, in the order of its schedule. Whoever has no pairing rests.
    groups: tuple[tuple[int, ...], ...] = ()

    @property
    def contests(self) -> list[Pairing]:
        return [pairing for pairing in self.pairings if pairing.is_contest]

    @property
    def shape(self) -> tuple[bool, ...]:
        """Whether each pairing is a match, or a bye."""
        return tuple(pairing.is_contest for pairing in self.pairings)

    @property
    def byes(self) -> list[int]:
        return [pairing.entrants[0] for pairing in self.pairings if len(pairing.sides) == 1]

    @property
    def entrants(self) -> set[int]:
        return {entrant for pairing in self.pairings for entrant in pairing.entrants}

    @property
    def contending(self) -> set[int]:
        """Its entrants, without those who play for third place."""
        return {one for each in self.pairings if not each.third_place for one in each.entrants}

    @property
    def resting(self) -> list[int]:
        playing = self.entrants
        return [entrant for group in self.groups for entrant in group if entrant not in playing]

    def without(self, entrant: int) -> "Round":
        kept = (one for one in self.pairings if entrant not in (*one.entrants, one.instead_of))
        groups = (tuple(one for one in group if one != entrant) for group in self.groups)
        return replace(self, pairings=tuple(kept), groups=tuple(groups))
