"""Loads a tournament by replaying its stream, from where this process last left off."""

from typing import NamedTuple
from uuid import UUID

from games.log import store as log
from games.tournaments.models import TournamentRow
from scoring.tournament.codec import read_event
from scoring.tournament.events import Planned
from scoring.tournament.evolve import replay
from scoring.tournament.state import Tournament

MOST_REMEMBERED = 16


class Replayed(NamedTuple):
    tournament: Tournament
    head: log.Head


_remembered: dict[UUID, Replayed] = {}


def latest(tournament_id: UUID) -> Replayed:
    """Always one query, unless what was remembered has been rolled back or restored over."""
    known = _remembered.get(tournament_id)
    if known is not None:
        stored = log.read(tournament_id, after=known.head.number - 1)
        if stored and stored[0].head == known.head:
            events = (read_event(event.body) for event in stored[1:])
            tournament = replay(known.tournament, events)
            return remember(tournament_id, Replayed(tournament, stored[-1].head))
    return remember(tournament_id, from_the_start(tournament_id))


def from_the_start(tournament_id: UUID) -> Replayed:
    stored = log.read(tournament_id)
    if not stored or stored[0].body.get("type") != "planned":
        raise TournamentRow.DoesNotExist(tournament_id)
    first, *rest = (read_event(event.body) for event in stored)
    assert isinstance(first, Planned)
    return Replayed(replay(Tournament(first.plan), rest), stored[-1].head)


def remember(tournament_id: UUID, replayed: Replayed) -> Replayed:
    _remembered.pop(tournament_id, None)
    _remembered[tournament_id] = replayed
    for oldest in list(_remembered)[:-MOST_REMEMBERED]:
        _remembered.pop(oldest, None)
    return replayed
