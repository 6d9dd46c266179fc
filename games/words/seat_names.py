"""Who the seats and sides are, for sentences about them."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from django.utils.translation import gettext as _

from games.store.games.sittings import SittingNote
from games.store.games.store import StoredGame
from games.store.people.names import as_typed, short_names
from games.words.unnamed import US_AND_THEM, StandIns
from scoring.sitting import SeatedGame
from scoring.table import Seat, Side, Table


@dataclass(frozen=True)
class SeatNames:
    table: Table
    players: tuple[str, ...]
    """Full names, by seat."""
    seats: tuple[str, ...]
    """What each is called at the table."""
    reasons: Mapping[str, str] = field(default_factory=dict)
    """The text of reasons that the log holds only a reference for."""
    unnamed_sides: frozenset[Side] = frozenset()
    """Those that go by Us or Them."""
    lacks_names: bool = False

    @classmethod
    def of(
        cls, table: Table, players: Sequence[str], reasons: Mapping[str, str] | None = None
    ) -> "SeatNames":
        return cls(table, tuple(players), tuple(as_typed(players)), reasons or {})

    @classmethod
    def at(
        cls, stored: StoredGame, players: Sequence[str], reasons: Mapping[str, str] | None = None
    ) -> "SeatNames":
        """A tournament calls its players by surname. A friend may have given no name."""
        table = stored.game.table
        if stored.tournament_id:
            return cls(table, tuple(players), tuple(short_names(players)), reasons or {})
        given = dict(zip(stored.players, players, strict=True))
        stand_ins = StandIns.at(SeatedGame(table, stored.players), SittingNote.of(stored.opening))
        return replace(
            cls.of(table, list(stand_ins.filled(given).values()), reasons),
            unnamed_sides=frozenset(stand_ins.unnamed_sides(given).values()),
            lacks_names=not all(players),
        )

    @property
    def sides(self) -> list[str]:
        return [self.side(side) for side in range(len(self.table.sides))]

    def seat(self, seat: Seat) -> str:
        return self.seats[seat]

    def claimant(self, seat: Seat) -> str:
        """A claim is its side's, and players with no names are not asked which of them made it."""
        for side in self.unnamed_sides:
            if seat in self.table.sides[side] and self.size(side) > 1:
                return (_("One of us"), _("One of them"))[side]
        return self.seat(seat)

    def side(self, side: Side) -> str:
        return " / ".join(self.in_short(side))

    def in_short(self, side: Side) -> list[str]:
        return self._of_side(side, self.seats)

    def in_full(self, side: Side) -> list[str]:
        return self._of_side(side, self.players)

    def size(self, side: Side) -> int:
        """How many players a side has, which its verb must agree with."""
        return len(self.table.sides[side])

    def reason(self, reason: str) -> str:
        return self.reasons.get(reason, reason)

    def _of_side(self, side: Side, names: Sequence[str]) -> list[str]:
        if side in self.unnamed_sides:
            return [str(US_AND_THEM[side])]
        return [names[seat] for seat in self.table.sides[side]]


def listed(items: Iterable[object]) -> str:
    """As in "a, b and c"."""
    *others, last = map(str, items)
    if not others:
        return last
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last}
