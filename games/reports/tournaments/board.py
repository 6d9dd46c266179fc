"""A loaded tournament, which every page, paper and JSON form of it is drawn from."""

import hashlib
from collections import deque
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Self
from uuid import UUID

from django.shortcuts import get_object_or_404

from games.reports.tournaments.names import Names, entrant_names
from games.store.log.events import Head
from games.store.tournaments import store
from games.store.tournaments.models import TournamentRow, Visibility
from scoring.tournament import clock
from scoring.tournament.final_places import published_standings
from scoring.tournament.formats import bracket, knockout, lives
from scoring.tournament.round import Stage
from scoring.tournament.standings import Row
from scoring.tournament.state import Tournament

WIDEST_CROSS_TABLE = 64


@dataclass(frozen=True, eq=False)
class Board:
    row: TournamentRow
    tournament: Tournament
    head: Head
    drawn: dict[Hashable, str] = field(default_factory=dict)
    """The parts of pages drawn from it so far."""

    @classmethod
    def of(cls, tournament_id: UUID) -> Self:
        """Raises Http404."""
        row = get_object_or_404(TournamentRow.objects.select_related("name"), pk=tournament_id)
        return cls(row, *store.latest(tournament_id))

    @property
    def id(self) -> UUID:
        return self.row.id

    @cached_property
    def names(self) -> Names:
        return entrant_names(self.tournament)

    @cached_property
    def version(self) -> str:
        """Two boards with the same version draw the same public pages."""
        row = self.row
        # Names live outside the log, so mending or erasing one leaves the head as it was.
        shown = (str(row), row.day, row.season_id, row.visibility, self.names.fingerprint)
        return hashlib.sha256(repr((self.head.hash, *shown)).encode()).hexdigest()

    @property
    def title(self) -> str:
        return str(self.row)

    @cached_property
    def standings(self) -> list[list[Row]]:
        return published_standings(self.tournament) if self.tournament.rounds else []

    @cached_property
    def going_on(self) -> set[int]:
        return knockout.going_on(self.tournament)

    @property
    def consolation_winner(self) -> str:
        winner = bracket.consolation_winner(self.tournament)
        return str(self.names[winner]) if winner else ""

    @cached_property
    def may_buy_a_life(self) -> list[int]:
        return lives.may_buy(self.tournament)

    @cached_property
    def time_was_called(self) -> bool:
        return any(clock.is_called(self.tournament, one) for one in self.tournament.unfinished)

    @property
    def is_in_the_last_hand(self) -> bool:
        """Time was called, however much the clock had left, and no table is still under it."""
        return self.time_was_called and not clock.call_time(self.tournament)

    @property
    def only_tables_called(self) -> list[int]:
        """Those that time was called at, if a match has sat down at another since."""
        seated = {
            one.table: one for one in self.tournament.unfinished if one.table and one.open_leg
        }
        called = [table for table, one in seated.items() if clock.is_called(self.tournament, one)]
        return sorted(called) if len(called) < len(seated) else []

    @property
    def is_in_a_public_season(self) -> bool:
        """An unpublished tournament is not in its season's table, which may not be public."""
        return self.row.season_id is not None and self.row.visibility == Visibility.PUBLIC

    @property
    def has_bracket(self) -> bool:
        """Or rounds that are drawn afresh, which are shown side by side."""
        tournament = self.tournament
        return tournament.plan.knocks_out_by_matches and bool(tournament.rounds_of(Stage.KNOCKOUT))

    @property
    def has_places_of_its_own(self) -> bool:
        """With one table and no knockout, the final places would only repeat it."""
        has_knockout = bool(self.tournament.rounds_of(Stage.KNOCKOUT))
        return has_knockout or len(self.standings) > 1 or self.row.has_only_places

    @property
    def has_standings(self) -> bool:
        return bool(self.tournament.rounds_of(Stage.MAIN)) or self.tournament.is_finished

    @property
    def has_cross_table(self) -> bool:
        return 0 < max(map(len, self.standings), default=0) <= WIDEST_CROSS_TABLE


def load(tournament_id: UUID) -> Board:
    """As `Board.of`, but shared: standings are worked out once a change, not once a reader."""
    board, newest = Board.of(tournament_id), _newest_board(tournament_id)
    version = board.version
    if newest and (kept := newest[0]).version == version:
        return kept
    newest.append(board)
    return board


@lru_cache(maxsize=8)
def _newest_board(tournament_id: UUID) -> deque[Board]:
    """Room for one, since a large tournament's board takes megabytes once it is drawn."""
    return deque(maxlen=1)
