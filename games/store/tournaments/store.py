"""The one road of a tournament's events: lock, replay, decide, append, summarise, notify."""

from collections.abc import Callable
from datetime import date
from random import SystemRandom
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from django.utils import timezone

from games.store.log import events as log
from games.store.log import locks, notify
from games.store.log.replays import Replays
from games.store.people import notes
from games.store.tournaments import joined, legs
from games.store.tournaments.models import ONLY_PLACES, MatchRow, Season, TournamentRow, Visibility
from scoring.tournament import planning, progress
from scoring.tournament.codec import read_event, write_event
from scoring.tournament.events import Event, Planned
from scoring.tournament.evolve import begin, replay
from scoring.tournament.match import Match
from scoring.tournament.participation import finishers, has_only_places
from scoring.tournament.plan import Plan
from scoring.tournament.state import Tournament

Decision = Callable[[Tournament], list[Event]]

RNG = SystemRandom()  # For lots and draws.
_SHOWN_EVERYWHERE = ("plan", "draws", "clock_ends", "places")


class StoredTournament(NamedTuple):
    tournament: Tournament
    head: log.Head


def create(
    name: str, plan: Plan, *, actor: str, day: date | None = None, season: Season | None = None
) -> TournamentRow:
    planning.check(plan)
    tournament_id = uuid4()
    with locks.writing(tournament_id):
        head = _append(tournament_id, Planned(plan), None, actor)
        return TournamentRow.objects.create(
            id=tournament_id,
            name_id=notes.keep(name),
            day=day or plan.first_day or timezone.localdate(),
            season=season,
            visibility=Visibility.PRIVATE,
            **summary(Tournament(plan), head),
        )


def load(tournament_id: UUID) -> Tournament:
    """Raises TournamentRow.DoesNotExist."""
    return latest(tournament_id).tournament


def latest(tournament_id: UUID) -> StoredTournament:
    """The tournament with the head that gave it, in one query."""
    stored = _replays.load(tournament_id)
    if stored is None:
        raise TournamentRow.DoesNotExist(tournament_id)
    return stored


def tournament_of(match_id: UUID) -> UUID:
    """Raises MatchRow.DoesNotExist. The match itself may be gone, with a withdrawn draw."""
    return MatchRow.objects.values_list("tournament_id", flat=True).get(pk=match_id)


def act(tournament_id: UUID, decide: Decision, *, actor: str) -> Tournament:
    """Take a decision on the tournament as it stands, and return it as it then is.

    `decide` runs inside the lock and the transaction: if it raises, nothing that it stored stays.
    """
    with locks.writing(tournament_id):
        return act_on(tournament_id, latest(tournament_id), decide, actor=actor)


def act_on(
    tournament_id: UUID, stored: StoredTournament, decide: Decision, *, actor: str
) -> Tournament:
    """`act`, for a caller that holds the lock and has read `stored` under it."""
    before, head = stored
    decided = decide(before)
    after, events = progress.carry_out(before, decided, timezone.localdate())
    if not events:
        return before
    joined.require_each_once(before, after, events)
    for index, event in enumerate(events):
        head = _append(tournament_id, event, head, actor if index < len(decided) else "system")
    _replays.keep(tournament_id, head, StoredTournament(after, head))
    TournamentRow.objects.filter(pk=tournament_id).update(**summary(after, head))
    if after.rounds and not before.rounds:
        unannounced = TournamentRow.objects.filter(pk=tournament_id, visibility=Visibility.PRIVATE)
        unannounced.update(visibility=Visibility.PUBLIC)
    _keep_matches(tournament_id, before, after)
    notify.changed(*_topics(tournament_id, before, after))
    return after


def summary(tournament: Tournament, head: log.Head) -> dict[str, Any]:
    """The cached fields of a tournament's row."""
    return {
        "head": head.hash,
        "format": ONLY_PLACES if has_only_places(tournament) else tournament.plan.format.value,
        "entrants": len(tournament.entrants),
        "rounds": len(tournament.rounds),
        "finished": tournament.is_finished,
        "finishers": [[list(people), place] for people, place in finishers(tournament)],
    }


def replayed(
    tournament_id: UUID, known: StoredTournament | None, stored: list[log.Stored]
) -> StoredTournament:
    """`known` after these events; without it, they are the tournament's events from its first."""
    if known is None and stored[0].body.get("type") != "planned":  # It is a game's stream.
        raise TournamentRow.DoesNotExist(tournament_id)
    events = [read_event(event.body) for event in stored]
    start = known.tournament if known else begin(events[0])
    return StoredTournament(replay(start, events), stored[-1].head)


_replays = Replays(replayed, size=16)


def _append(tournament_id: UUID, event: Event, head: log.Head | None, actor: str) -> log.Head:
    # Decisions are safe to repeat, so an event needs no id from a client.
    number = str(head.number + 1 if head else 0)
    body = write_event(event)
    return log.append(tournament_id, body, after=head, actor=actor, client_id=number).head


def _keep_matches(tournament_id: UUID, before: Tournament, after: Tournament) -> None:
    """Give new matches their rows and open legs their games."""
    changed = _changed(after, before)
    MatchRow.objects.bulk_create(
        MatchRow(match.id, tournament_id) for match in changed if match.id not in before.matches
    )
    legs.open_games(tournament_id, after, changed)


def _topics(tournament_id: UUID, before: Tournament, after: Tournament) -> set[UUID]:
    """What to redraw. A match's page also shows the clock, and where its players go next."""
    if any(getattr(before, field) != getattr(after, field) for field in _SHOWN_EVERYWHERE):
        return {notify.EVERYTHING}
    changed = _changed(before, after)
    new = (match for match in after.matches.values() if match.id not in before.matches)
    entrants = {entrant for match in (*changed, *new) for entrant in match.pairing.entrants}
    return {
        tournament_id,
        *(match.id for entrant in entrants for match in before.matches_of(entrant)),
        *(game for match in changed for game in legs.game_ids(before, match).values()),
    }


def _changed(tournament: Tournament, other: Tournament) -> list[Match]:
    """The matches that the other state lacks, has differently, or has with other players."""
    relisted = {
        entrant.id
        for entrant in tournament.entrants.values()
        if other.entrants.get(entrant.id) is not entrant
    }
    return [
        match
        for match in tournament.matches.values()
        if other.matches.get(match.id) is not match or relisted.intersection(match.pairing.entrants)
    ]
