"""Brings the cache of careers up to date. Its readers do that, so a table's entry never does.

Nothing has to announce a change: the cache names the heads and late entries, their order and the
joins that it rests on, and is worked out again from the first tournament where they differ.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from hashlib import sha256
from itertools import starmap
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet

from games import host
from games.store.careers.models import Appearance, RatedTournament
from games.store.careers.played import read_stats, stats_in
from games.store.log import events as log
from games.store.log import locks
from games.store.people import joins
from games.store.people.joins import Joins
from games.store.tournaments import store
from games.store.tournaments.models import TournamentRow
from scoring.player_stats import PlayerStats, summed
from scoring.tournament import rating
from scoring.tournament.rating import Contest, Skill
from scoring.tournament.season import best_places, champions

LOCK = UUID(int=0xCA5EE5)
_WON, _DRAWN, _LOST = range(3)


class _Play(NamedTuple):
    """What a tournament's logs hold for the cache, by their own ids."""

    contests: list[Contest]
    stats: list[PlayerStats]


def is_behind() -> bool:
    revisions = "".join(starmap(_revision, _in_order().values_list("head", "late_entries")))
    last = RatedTournament.objects.order_by("-position").values_list("basis", flat=True).first()
    return last != (next(_bases(joins.current(), [revisions])) if revisions else None)


def catch_up() -> None:
    """Call it outside `locks.writing`: it may wait for another caller, who needs to write."""
    with _one_at_a_time():
        _rate_what_differs()


def rebuild() -> None:
    """Read every tournament from its log again, and rate them all."""
    with _one_at_a_time():
        RatedTournament.objects.update(head="", basis="")
        _rate_what_differs()


def _one_at_a_time() -> AbstractContextManager[object]:
    """SQLite has one writer for the whole club, which is taken only to store each tournament."""
    if connection.vendor == "postgresql":
        return locks.writing(LOCK)
    return host.current().lock(Path(settings.DATA_DIR, "ratings.lock"))


def _in_order() -> QuerySet[TournamentRow]:
    return TournamentRow.objects.counted().order_by("day", "created")


def _revision(head: str, late_entries: int) -> str:
    return f"{head}+{late_entries};"


def _bases(joined: Joins, revisions: Iterable[str]) -> Iterator[str]:
    """For each revision, a digest of the method, the joins and all up to it, run together."""
    so_far = sha256(str((rating.METHOD, sorted(joined.items()))).encode())
    for revision in revisions:
        so_far.update(revision.encode())
        yield so_far.hexdigest()


def _rate_what_differs() -> None:
    rows, joined = list(_in_order()), joins.current()
    stored = dict(RatedTournament.objects.values_list("pk", "basis"))
    due: list[tuple[int, TournamentRow, str]] = []
    bases = _bases(joined, (_revision(row.head, row.late_entries) for row in rows))
    for position, (row, basis) in enumerate(zip(rows, bases, strict=True)):
        if due or stored.get(row.id) != basis:
            due.append((position, row, basis))
    sound = len(rows) - len(due)
    with locks.writing(LOCK):  # so that work cut short is taken up again
        RatedTournament.objects.filter(position__gte=sound).update(basis="")
    for gone in stored.keys() - {row.id for row in rows}:
        _forget(gone)
    skills, titles = _after_the_first(sound)
    for position, row, basis in due:
        play = _play_in(row)
        appearances = list(_appearances(row, position, play, joined, skills, titles))
        with locks.writing(LOCK):
            _forget(row.id)
            Appearance.objects.bulk_create(appearances)
            RatedTournament.objects.create(
                tournament=row,
                head=row.head,
                late_entries=row.late_entries,
                position=position,
                basis=basis,
                **play._asdict(),
            )


def _forget(tournament_id: UUID) -> None:
    with locks.writing(LOCK):
        Appearance.objects.filter(tournament=tournament_id).delete()
        RatedTournament.objects.filter(pk=tournament_id).delete()


def _after_the_first(tournaments: int) -> tuple[dict[int, Skill], Counter[int]]:
    earlier = Appearance.objects.filter(position__lt=tournaments).order_by("position")
    skills = {
        member: Skill(*skill) for member, *skill in earlier.values_list("member", "mu", "sigma")
    }
    return skills, Counter(earlier.filter(title__isnull=False).values_list("member", flat=True))


def _play_in(row: TournamentRow) -> _Play:
    same = RatedTournament.objects.filter(pk=row.id, head=row.head, late_entries=row.late_entries)
    if known := same.first():
        return _Play(list(starmap(Contest, known.contests)), list(read_stats(known.stats)))
    # Not `store.load`, which would push tonight's tournament out of the remembered replays.
    tournament = store.replayed(row.id, None, log.read(row.id)).tournament
    return _Play(list(rating.contests(tournament)), stats_in(tournament))


def _appearances(
    row: TournamentRow,
    position: int,
    play: _Play,
    joined: Joins,
    skills: dict[int, Skill],
    titles: Counter[int],
) -> Iterator[Appearance]:
    """Also moves `skills` and `titles` on to the end of this tournament."""
    played = [
        Contest([joined.of(side) for side in sides], winners) for sides, winners in play.contests
    ]
    finishers = row.finishers_as(joined)
    winners, company = champions(finishers), _company(played)
    stats = defaultdict(list)
    for own in summed(one._replace(player=joined[one.player]) for one in play.stats):
        stats[own.player].append(own)
    skills.update(rating.rate(skills, played))
    titles.update(winners)
    for member, place in best_places(finishers).items():
        yield Appearance(
            tournament_id=row.id,
            position=position,
            member=member,
            place=place,
            title=titles[member] if member in winners else None,
            company=company[member],
            stats=stats[member],
            **skills.get(member, Skill())._asdict(),
        )


def _company(played: Iterable[Contest]) -> dict[int, list[list[list[int]]]]:
    """Each person's `Appearance.company`."""
    company: dict[int, list[list[list[int]]]] = defaultdict(lambda: [[[], [], []], [[], [], []]])
    for sides, winners in played:
        side_of = {person: side for side, people in enumerate(sides) for person in people}
        for person, side in side_of.items():
            outcome = _LOST if side not in winners else _DRAWN if len(winners) > 1 else _WON
            partners, opponents = company[person]
            for other in side_of.keys() - {person}:
                (partners if side_of[other] == side else opponents)[outcome].append(other)
    return company
