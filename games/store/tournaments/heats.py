"""The tournaments and seasons whose first places a tournament can take its entrants from."""

from collections.abc import Collection, Iterator
from uuid import UUID
from zlib import crc32

from games.store.people import joins, notes
from games.store.people.models import Person
from games.store.tournaments import seasons, store
from games.store.tournaments.models import Season, TournamentRow
from scoring.tournament.entrant import Attendance
from scoring.tournament.participation import has_played
from scoring.tournament.qualifying import Candidate, Heat
from scoring.tournament.state import Tournament

Origin = TournamentRow | Season


def origins(ids: Collection[UUID] | None = None) -> dict[UUID, Origin]:
    """These, or all that there are. The tournaments come in the order of play."""
    rows = TournamentRow.objects.kept().select_related("name").order_by("day", "created")
    found: dict[UUID, Origin] = {
        row.id: row for row in (rows if ids is None else rows.filter(pk__in=ids))
    }
    tables = {seasons.topic(one.pk): one for one in Season.objects.select_related("name")}
    return found | {key: one for key, one in tables.items() if ids is None or key in ids}


def load(origin: Origin, *, singly: bool) -> Heat:
    """With `singly`, each player of a pair is a candidate."""
    if isinstance(origin, Season):
        candidates = [Candidate((person,), place) for person, place in _placed(origin)]
        return Heat(seasons.topic(origin.pk), _version(origin), _as_members(candidates))
    heat = store.load(origin.id)
    candidates, each = list(_finishers(heat)), heat.plan.entrant_size if singly else 1
    if each > 1:
        candidates = [
            one._replace(people=(person,), team_name=None)
            for one in candidates
            for person in one.people
        ]
    return Heat(origin.id, _version(origin), _as_members(candidates), each)


def has_pairs(origin: Origin) -> bool:
    return isinstance(origin, TournamentRow) and store.load(origin.id).plan.entrant_size == 2


def changed(tournament: Tournament) -> list[Origin]:
    """The sources whose places are no longer those that the entrants were taken from."""
    versions = {source.id: source.version for source in tournament.sources}
    found = origins(versions) if versions else {}
    return [origin for key, origin in found.items() if _version(origin) != versions[key]]


def _version(origin: Origin) -> int:
    places = _placed(origin) if isinstance(origin, Season) else origin.finishers
    return crc32(repr(places).encode())


def _placed(season: Season) -> list[tuple[int, int]]:
    return [(row.person, row.place) for row in seasons.table(season).rows if row.place]


def _finishers(heat: Tournament) -> Iterator[Candidate]:
    clubs = notes.texts(one.club for one in heat.entrants.values() if one.club)
    for place in heat.places:
        one = heat.entrants[place.entrant]
        has_left = one.attendance is Attendance.WITHDRAWN or not has_played(heat, one.id)
        club = one.club if clubs.get(one.club or 0) else None
        yield Candidate(one.players, place.place, has_left, one.team_name, club)


def _as_members(candidates: list[Candidate]) -> list[Candidate]:
    """Under the record that stands for each player. Somebody who was erased enters nothing."""
    joined = joins.current()
    erased = set(Person.objects.filter(erased=True).values_list("pk", flat=True))
    return [
        one._replace(people=tuple(joined[person] for person in one.people))
        for one in candidates
        if erased.isdisjoint(one.people)
    ]
