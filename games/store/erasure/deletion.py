"""Deleting a tournament that never came to a result. The log keeps its events."""

from collections.abc import Iterable
from uuid import UUID

from games.store.erasure import scrubbing
from games.store.notices import sign_ups
from games.store.notices.models import SignUp
from games.store.people.models import Note
from games.store.tournaments import store, visibility
from games.store.tournaments.models import TableCode, Visibility
from scoring.tournament import draws
from scoring.tournament.state import Tournament


def has_results(tournament: Tournament) -> bool:
    """A game that has begun counts, and so does a forfeit. A bye does not."""
    matches = tournament.matches.values()
    return tournament.is_finished or any(match.has_begun or match.absent for match in matches)


def delete(tournament_id: UUID, *, actor: str) -> None:
    """Call it under the tournament's lock, for one without results."""
    # With its draws withdrawn, a phone that has joined a table can record nothing more.
    while store.load(tournament_id).draws:
        store.act(tournament_id, lambda now: draws.withdraw(now, now.draws[-1]), actor=actor)
    TableCode.objects.filter(tournament=tournament_id).delete()
    erase_sign_ups(sign_ups.of(tournament_id))
    visibility.change(tournament_id, Visibility.DELETED)


def erase_sign_ups(chosen: Iterable[SignUp]) -> None:
    if found := list(chosen):
        sign_ups.forget(found)
        scrubbing.after_commit(Note)
