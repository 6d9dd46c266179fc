"""An entrant: a pair or a single player."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Attendance(StrEnum):
    EXPECTED = auto()  # Listed, but left out of draws until checked in.
    PRESENT = auto()
    WITHDRAWN = auto()


@dataclass(frozen=True)
class Entrant:
    id: int
    players: tuple[int, ...]
    lot: int  # Drawn on entry. The lower lot wins a tie that nothing else breaks.
    team_name: int | None = None  # A note's id.
    attendance: Attendance = Attendance.PRESENT
    seed: int | None = None
    fixed_table: int | None = None
    former_players: tuple[int, ...] = ()  # Those who gave way to a substitute.
    reserve: int | None = None  # Someone named to sit in for either player.
    club: int | None = None  # A note's id. None: it plays for its players' club.

    @property
    def people(self) -> tuple[int, ...]:
        return self.players if self.reserve is None else (*self.players, self.reserve)

    @property
    def is_present(self) -> bool:
        return self.attendance is Attendance.PRESENT
