"""Sign-ups: taking them, the order in which they wait, and forgetting them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games import host
from games.store.notices import fees
from games.store.notices.models import Notice, SignUp
from games.store.people import members, notes
from games.store.people.models import Note
from games.store.people.names import names_of
from scoring.tournament import entrants
from scoring.tournament.entrant import Attendance
from scoring.tournament.objection import Objection
from scoring.tournament.state import Tournament

MOST_UNANSWERED = 600

_NOTES = ("player", "partner", "team", "contact")


class Repeats(NamedTuple):
    """Which of a sign-up's names are an entrant's, and which else are in an earlier sign-up."""

    entered: list[str]
    asked: list[str]
    is_duplicate: bool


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
    return notice.takes_sign_ups and is_early and host.current().has_other_phones


def free_places(notice: Notice, tournament: Tournament) -> int:
    """Those that no entrant holds. The oldest unanswered sign-ups have first call on them."""
    plan = tournament.plan
    most = plan.most_entrants * (2 if plan.pairs_by_lot else 1)
    return max(min(notice.most or most, most) - len(fees.payers(tournament)), 0)


def waiting_list(notice: Notice, tournament: Tournament) -> list[SignUp]:
    """It is derived, so it moves up by itself when a place comes free."""
    return list(unanswered(notice.tournament_id))[free_places(notice, tournament) :]


def turn(sign_up: SignUp, notice: Notice, tournament: Tournament) -> int | None:
    """Its number on the waiting list."""
    waiting = waiting_list(notice, tournament)
    return waiting.index(sign_up) + 1 if sign_up in waiting else None


def people_entered(tournament: Tournament) -> set[int]:
    return {person for people in fees.payers(tournament).values() for person in people}


def is_entered(sign_up: SignUp, tournament: Tournament) -> bool:
    return not people_entered(tournament).isdisjoint(sign_up.people)


def is_named_in_public(sign_up: SignUp, tournament: Tournament) -> bool:
    """Whether entrants have these names. Singles who await the lot are on no public page."""
    entrants = tournament.entrants.values()
    sides = [one.players for one in entrants if one.attendance is not Attendance.WITHDRAWN]
    names = names_of(person for side in sides for person in side)
    wanted = set(_plain(sign_up.names))
    return any(wanted <= set(_plain(names[person] for person in side)) for side in sides)


def repeats(everyone: Sequence[SignUp], tournament: Tournament) -> dict[UUID, Repeats]:
    """For each unanswered sign-up. Only the desk may see this."""
    playing = people_entered(tournament)
    entered = set(_plain(names_of(playing).values()))
    # An accepted name may be spelt otherwise than its member's.
    asked = {name for one in everyone if playing & set(one.people) for name in _plain(one.names)}
    found = {}
    for one in everyone:
        if one.answer == SignUp.Answer.NONE:
            names = [(name, members.identity(name)) for name in one.names]
            found[one.pk] = Repeats(
                [name for name, plain in names if plain in entered],
                [name for name, plain in names if plain in asked and plain not in entered],
                all(plain in entered or plain in asked for _name, plain in names),
            )
            asked.update(_plain(one.names))
    return found


def repeated(
    tournament_id: UUID, tournament: Tournament, names: Sequence[str], contact: str
) -> SignUp | None:
    """The sign-up that still stands for these names and this number."""
    for one in of(tournament_id):
        if (
            _plain(one.names) == _plain(names)
            and _is_same_number(one.contact.text, contact)
            and (one.answer == SignUp.Answer.NONE or is_entered(one, tournament))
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


def _plain(names: Iterable[str]) -> list[str]:
    return sorted(map(members.identity, names))


def _is_same_number(one: str, other: str) -> bool:
    """Only a country's prefix may be left out: a number's last few digits do not match it."""
    short, long = sorted((_dialled(one), _dialled(other)), key=len)
    at_home = re.escape(short.removeprefix("0"))
    return long in (short, f"+{short}") or bool(re.fullmatch(rf"\+[0-9]{{1,3}}{at_home}", long))


def _dialled(number: str) -> str:
    return re.sub(r"^00", "+", re.sub(r"\(0\)|[^+0-9]", "", number))
