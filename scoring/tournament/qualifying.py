"""Taking entrants from the first places of other tournaments, or of a season."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from enum import StrEnum, auto
from itertools import groupby
from random import Random
from typing import NamedTuple
from uuid import UUID

from scoring.tournament import clubs, entrants, singles
from scoring.tournament.entrant import Attendance, Entrant
from scoring.tournament.events import Event, Source, SourcesChosen
from scoring.tournament.evolve import replay
from scoring.tournament.state import Tournament

People = tuple[int, ...]
RESERVES = 2  # So many who have missed the cut are offered, and any who share their places.


class Candidate(NamedTuple):
    people: People
    place: int
    has_left: bool = False
    team_name: int | None = None
    club: int | None = None


class Heat(NamedTuple):
    id: UUID
    version: int  # Changes with its places.
    candidates: list[Candidate]  # Best first. Empty until it is finished.
    each: int = 1  # How many candidates hold one place: 2 where its pairs go on as two players.


class Claim(StrEnum):
    QUALIFIES = auto()
    SHARES = auto()  # More share this place than there is room for.
    RESERVE = auto()
    TWICE = auto()  # One of them is in by an earlier heat, or with another partner.
    LEFT = auto()  # The heat.
    WITHDREW = auto()  # From this tournament, or was taken off its list.


class Offer(NamedTuple):
    candidate: Candidate
    claim: Claim
    is_in: bool

    @property
    def is_proposed(self) -> bool:
        return self.claim in (Claim.QUALIFIES, Claim.SHARES)

    @property
    def is_possible(self) -> bool:
        return self.claim is not Claim.TWICE


class Selection:
    """Who the first `places` of these heats are, as the tournament's list now stands.

    `same` gives the one id by which a person with several records is known."""

    def __init__(
        self, tournament: Tournament, heats: Sequence[Heat], places: int, same: Callable[[int], int]
    ) -> None:
        self.tournament, self.heats, self.places, self._same = tournament, heats, places, same
        self._sources = {source.id: source for source in tournament.sources}
        self._listed = dict(self._listings())
        self._waiting = {self._key([person]): person for person in tournament.singles}
        # A heat that is open again keeps those whom it sent, until it is finished.
        self._open = {heat.id for heat in heats if not heat.candidates}
        self._sent = [
            people
            for source in tournament.sources
            if source.id not in self._open
            for people in source.taken
            if self.is_in(people)
        ]
        self._taken = {self._key(one) for source in tournament.sources for one in source.taken}
        self._playing = self._staying_anyway()
        self._chosen: set[int] = set()
        self.offers = {heat.id: list(self._offers(heat)) for heat in heats}

    def is_in(self, people: People) -> bool:
        entrant = self._listed.get(self._key(people))
        return self._key(people) in self._waiting or bool(entrant and _stays(entrant))

    def is_removable(self, people: People) -> bool:
        """Not once they have been drawn: for a match, or with a partner."""
        if self._key(people) in self._waiting:
            return True
        entrant = self._listed[self._key(people)]
        return len(entrant.players) == len(people) and entrant.id not in self.tournament.drawn

    def displaced(self, chosen: Iterable[People]) -> list[People]:
        """Those whom an earlier choice entered, and who are not among these."""
        kept = set(map(self._key, chosen))
        return [people for people in self._sent if self._key(people) not in kept]

    def take(
        self, chosen: Collection[tuple[UUID, Candidate]], rng: Random, *, present: bool
    ) -> list[Event]:
        """Enter these, and take off the list those whom they displace."""
        gone = filter(self.is_removable, self.displaced(one.people for _, one in chosen))
        events: list[Event] = []
        now = self.tournament
        for people in gone:
            events += (removal := self._remove(now, people))
            now = replay(now, removal)
        for candidate in (one for _, one in chosen if not self.is_in(one.people)):
            events += (entry := _enter(now, candidate, rng, present))
            now = replay(now, entry)
        return [*events, *self._remember(chosen)]

    def _remember(self, chosen: Collection[tuple[UUID, Candidate]]) -> list[Event]:
        def taken(heat: Heat) -> tuple[People, ...]:
            if heat.id in self._open and heat.id in self._sources:
                return self._sources[heat.id].taken
            return tuple(one.people for source, one in chosen if source == heat.id)

        sources = tuple(Source(one.id, self.places, one.version, taken(one)) for one in self.heats)
        return [] if sources == self.tournament.sources else [SourcesChosen(sources)]

    def _remove(self, tournament: Tournament, people: People) -> list[Event]:
        if person := self._waiting.get(self._key(people)):
            return singles.remove(tournament, person)
        return entrants.remove(tournament, self._listed[self._key(people)].id)

    def _offers(self, heat: Heat) -> Iterator[Offer]:
        """Whoever cannot take up a place gives way to the next."""
        settled = [one for one in self._settled(heat) if self._bar(one) is None]
        room, reserves = self.places * heat.each - len(settled), 0
        for _, sharing in groupby(heat.candidates, key=lambda one: one.place):
            bars = {one: self._bar(one) for one in sharing}
            if room <= 0 and reserves >= RESERVES and not any(one in settled for one in bars):
                continue
            free = [one for one, bar in bars.items() if bar is None and one not in settled]
            # Of those who share the last place, the organiser may have chosen already.
            entered = [one for one in free if self.is_in(one.people)]
            going = [] if room <= 0 else entered if len(entered) >= room else free
            claim = Claim.SHARES if len(going) > room else Claim.QUALIFIES
            room, reserves = room - len(going), reserves + len(free) - len(going)
            claims = dict.fromkeys(settled, Claim.QUALIFIES) | dict.fromkeys(going, claim)
            for one, bar in bars.items():
                offer = Offer(one, bar or claims.get(one, Claim.RESERVE), self.is_in(one.people))
                self._chosen.update(self._key(one.people) if offer.is_proposed else ())
                yield offer

    def _settled(self, heat: Heat) -> list[Candidate]:
        """The organiser's own choice stands, while the heat is as it was."""
        source = self._sources.get(heat.id)
        if source is None or (source.version, source.places) != (heat.version, self.places):
            return []
        taken = {self._key(people) for people in source.taken if self.is_in(people)}
        return [one for one in heat.candidates if self._key(one.people) in taken]

    def _bar(self, candidate: Candidate) -> Claim | None:
        people, is_in = self._key(candidate.people), self.is_in(candidate.people)
        if people & self._chosen or (people & self._playing and not is_in):
            return Claim.TWICE
        if is_in:
            return None
        if people in self._listed or people in self._taken:
            return Claim.WITHDREW
        return Claim.LEFT if candidate.has_left else None

    def _staying_anyway(self) -> frozenset[int]:
        """The people on the list, but for those whom this choice could take off it."""
        listed = filter(_stays, self.tournament.entrants.values())
        movable = (person for people in filter(self.is_removable, self._sent) for person in people)
        return self._key(person for one in listed for person in one.people) - self._key(movable)

    def _listings(self) -> Iterator[tuple[frozenset[int], Entrant]]:
        """An entrant is also known by the players that it had before a substitute came."""
        tournament = self.tournament
        for entrant in sorted(tournament.entrants.values(), key=_stays):
            for listing in (*tournament.earlier_listings.get(entrant.id, ()), entrant):
                yield self._key(listing.players), entrant
            if tournament.plan.pairs_by_lot:
                yield from ((self._key([person]), entrant) for person in entrant.players)

    def _key(self, people: Iterable[int]) -> frozenset[int]:
        return frozenset(map(self._same, people))


def _stays(entrant: Entrant) -> bool:
    return entrant.attendance is not Attendance.WITHDRAWN


def _enter(tournament: Tournament, candidate: Candidate, rng: Random, present: bool) -> list[Event]:
    if tournament.plan.pairs_by_lot:
        return singles.enter(tournament, candidate.people)
    newcomer = entrants.Newcomer(candidate.people, candidate.team_name)
    entered = entrants.enter(tournament, [newcomer], rng, present=present)
    after = replay(tournament, entered)
    if candidate.club and after.last_entrant_id > tournament.last_entrant_id:
        entered += clubs.assign(after, {after.last_entrant_id: candidate.club})
    return entered
