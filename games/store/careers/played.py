"""The statistics of a tournament's players, from the logs of its games."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from games.store.database.outages import DamageError
from games.store.games import store as games
from games.store.log import events as log
from scoring.player_stats import GameKind, PlayerStats, Stats, stats_of, summed
from scoring.stored.formats import UnknownFormatError
from scoring.tournament.lineup import games_played
from scoring.tournament.state import Tournament


def stats_in(tournament: Tournament) -> list[PlayerStats]:
    return summed(_of_each_game(tournament))


def read_stats(stored: Iterable[Any]) -> Iterator[PlayerStats]:
    """From a JSON column, which keeps tuples as lists."""
    return (PlayerStats(player, GameKind(*kind), Stats(*stats)) for player, kind, stats in stored)


def _of_each_game(tournament: Tournament) -> Iterator[PlayerStats]:
    for game_id, players in games_played(tournament):
        # One unreadable game must not close every member's page. `verify` reports it.
        with suppress(DamageError, UnknownFormatError):
            # Not `games.load`, which would push tonight's games out of the remembered replays.
            if events := log.read(game_id):
                yield from stats_of(games.replayed(game_id, None, events).game, players)
