"""Sign-ups: taking them, the order in which they wait, and forgetting them."""

import re
from collections.abc import Iterable, Sequence
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.store.notices import fees
from games.store.notices.models import Notice, SignUp
from games.store.people import members, notes
from games.store.people.models import Note
from scoring.tournament import entrants
from scoring.tournament.objection import Objection
from scoring.tournament.state import Tournament

MOST_UNANSWERED = 600

_NOTES = ("player", "partner", "team", "contact")


def kept() -> QuerySet[SignUp]:
    """Oldest first, without those that were erased."""
    return SignUp.objects.select_related(*_NOTES).exclude(player__text="")


def of(tournament_id: UUID) -> QuerySet[SignUp]:
    return kept().filter(tournament=tournament_id)


def unanswered(tournament_id: UUID) -> QuerySet[SignUp]:
    return of(tournament_id).filter(answer=SignUp.Answer.NONE)


def is_open(notice: Notice, tournament: Tournament) -> bool:
    """Until the deadline, or without one until the first draw."""
    try:
        entrants.require_open(tournament)
    except Objection:
        return False
    is_early = timezone.now() < notice.deadline if notice.deadline else not tournament.rounds
    return notice.takes_sign_ups and is_early


def free_places(notice: Notice, tournament: Tournament) -> int:
    """Those that no entrant holds. The oldest unanswered sign-ups have first call on them."""
    plan = tournament.plan
    most = plan.most_entrants * (2 if plan.pairs_by_lot else 1)
    return max(min(notice.most or most, most) - len(fees.payers(tournament)), 0)


def waiting_list(notice: Notice, tournament: Tournament) -> list[SignUp]:
    """It is derived, so it moves up by itself when a place comes free."""
    return list(unanswered(notice.tournament_id))[free_places(notice, tournament) :]


def is_entered(sign_up: SignUp, tournament: Tournament) -> bool:
    return any(set(people) & set(sign_up.people) for people in fees.payers(tournament).values())


def repeated(
    tournament_id: UUID, tournament: Tournament, names: Sequence[str], contact: str
) -> SignUp | None:
    """The sign-up that still stands for these names and this number."""
    for one in of(tournament_id):
        if _likeness(one.names, one.contact.text) == _likeness(names, contact) and (
            one.answer == SignUp.Answer.NONE or is_entered(one, tournament)
        ):
            return one
    return None


def take(tournament_id: UUID, names: Sequence[str], team: str, contact: str) -> SignUp:
    """Call it under the tournament's lock."""
    player, *partner = map(notes.keep, names)
    return SignUp.objects.create(
        tournament_id=tournament_id,
        player_id=player,
        partner_id=partner[0] if partner else None,
        team_id=notes.keep(team) if team else None,
        contact_id=notes.keep(contact),
    )


def forget(chosen: Iterable[SignUp]) -> None:
    """As redacted notes, the names and the number also leave the backups, and stay out."""
    ids = [getattr(one, f"{field}_id") for one in chosen for field in _NOTES]
    Note.objects.filter(pk__in=ids).update(text="", redacted=True)


def _likeness(names: Iterable[str], contact: str) -> tuple[list[str], str]:
    return sorted(map(members.identity, names)), re.sub(r"\D", "", contact)
