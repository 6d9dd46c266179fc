"""What friends are called until they give their names. None of it is stored, so each reader
has it in their own language."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _
from django.utils.translation import pgettext, pgettext_lazy

from games.store.games.sittings import SittingNote
from scoring.sitting import Partnering, Player, Players, SeatedGame
from scoring.table import Side

US_AND_THEM = (pgettext_lazy("a side", "Us"), pgettext_lazy("a side", "Them"))
_MOST_WIDE_COLUMNS = 3


@dataclass(frozen=True)
class StandIns:
    company: Players
    sides: Sequence[Players] = ()
    """Us and Them. Empty where those words would not mean the same people in every game."""

    @classmethod
    def at(cls, seated: SeatedGame, note: SittingNote) -> "StandIns":
        # People are made in the order of their first seats, and then those who wait.
        sit_as_at_first = list(seated.players) == sorted(note.company)
        are_steady = sit_as_at_first and note.terms.partners is Partnering.FIXED
        are_two = len(seated.sides) == len(US_AND_THEM)
        return cls(note.company, seated.sides if are_steady and are_two else ())

    def player(self, player: Player) -> str:
        """It names the side if it can, since a claim in the wrong name gives the wrong winner."""
        for side, players in enumerate(self.sides):
            if player in players:
                return f"{US_AND_THEM[side]} {players.index(player) + 1}"
        place = {"number": sorted(self.company).index(player) + 1}
        if len(self.company) > _MOST_WIDE_COLUMNS:
            return pgettext("on a narrow tab", "Player %(number)d") % place
        return _("Player %(number)d") % place

    def filled(self, names: Mapping[Player, str]) -> dict[Player, str]:
        return {player: name or self.player(player) for player, name in names.items()}

    def unnamed_sides(self, names: Mapping[Player, str]) -> dict[Players, Side]:
        """Those that go by Us or Them, because none of their players has a name."""
        sides = enumerate(self.sides)
        return {players: side for side, players in sides if not any(map(names.get, players))}
