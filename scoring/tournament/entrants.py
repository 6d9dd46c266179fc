"""Decisions on entrants: entering, checking in, leaving, and substitutes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from random import Random
from typing import NamedTuple
from uuid import UUID

from scoring.tournament import draws, evenings, league, results, tables
from scoring.tournament.entrant import Attendance, Entrant
from scoring.tournament.events import Event, LineupKept, Listed, Unlisted
from scoring.tournament.evolve import replay
from scoring.tournament.objection import Ground, Objection, require_range
from scoring.tournament.plan import MOST_ENTRANTS
from scoring.tournament.round import Stage
from scoring.tournament.state import Tournament

LOTS = range(1, 10_000)


class Newcomer(NamedTuple):
    players: Sequence[int]
    team_name: int | None = None


class Leaving(StrEnum):
    """What becomes of the match of an entrant who leaves after the draw."""

    FORFEIT = auto()
    NEW_DRAW = auto()


def enter(
    tournament: Tournament, newcomers: Iterable[Newcomer], rng: Random, *, present: bool = True
) -> list[Event]:
    """Add entrants, at any time before a knockout is drawn. Those already listed are skipped,
    or come back if they had withdrawn."""
    require_open(tournament)
    attendance = Attendance.PRESENT if present else Attendance.EXPECTED
    added: list[Event] = []
    for newcomer in newcomers:
        entrant = _listed_as(tournament, newcomer.players)
        if entrant is None:
            entrant = _new_entrant(tournament, newcomer, rng)
        elif entrant.attendance is not Attendance.WITHDRAWN:
            continue
        require_free(tournament, entrant.people)
        listed = _attend(tournament, entrant, attendance)
        added += listed
        tournament = replay(tournament, listed)
    return added


def remove(tournament: Tournament, entrant_id: int) -> list[Event]:
    """Take off the list an entrant who was never drawn."""
    if entrant_id in tournament.drawn:
        raise Objection(Ground.ALREADY_DRAWN, entrant=entrant_id)
    return [Unlisted(entrant_id)] if entrant_id in tournament.entrants else []


def check_in(tournament: Tournament, entrant_id: int, *, present: bool = True) -> list[Event]:
    """Say whether an entrant is in the next draws. This also brings back one who withdrew."""
    entrant = tournament.entrant(entrant_id)
    if entrant.attendance is Attendance.WITHDRAWN:
        require_free(tournament, entrant.people)
    attendance = Attendance.PRESENT if present else Attendance.EXPECTED
    is_so = entrant_id in evenings.here(tournament) if present else attendance is entrant.attendance
    return [] if is_so else _attend(tournament, entrant, attendance)


def withdraw(
    tournament: Tournament, entrant_id: int, leaving: Leaving | None = None
) -> list[Event]:
    """An entrant leaves. Its results stand, and it is not drawn again unless brought back."""
    entrant = replace(tournament.entrant(entrant_id), attendance=Attendance.WITHDRAWN)
    withdrawn = _relist(tournament, entrant)
    unplayed = [match for match in tournament.matches_of(entrant_id) if match.open_leg]
    if not withdrawn or not unplayed:
        return withdrawn
    if leaving is None:
        raise Objection(Ground.CHOICE_NEEDED, entrant=entrant_id)
    if leaving is Leaving.NEW_DRAW and league.keeps_its_schedule(tournament):
        return withdrawn + league.drop(tournament, entrant_id)
    forfeits = [
        results.giving_up(tournament, match, (match.side_of(entrant_id),))
        for match in unplayed
        if leaving is Leaving.FORFEIT or match.is_fed or match.round < tournament.draws[-1]
    ]
    if len(forfeits) < len(unplayed):
        return withdrawn + forfeits + draws.withdraw(tournament, tournament.draws[-1])
    return withdrawn + forfeits


def substitute(
    tournament: Tournament, entrant_id: int, leaves: int, joins: int, after: Sequence[UUID] = ()
) -> list[Event]:
    """One player takes another's place, from the next leg that has not begun. The matches that
    this comes `after` keep their players: they are being played on paper."""
    entrant = tournament.entrant(entrant_id)
    if leaves not in entrant.players:
        if joins in entrant.players:
            return []
        raise Objection(Ground.NOT_A_PLAYER, entrant=entrant_id)
    if tournament.is_finished:
        raise Objection(Ground.FINISHED)
    reserve = entrant.reserve
    if joins == reserve:
        reserve = leaves
    else:
        require_free(tournament, [joins])
    players = tuple(joins if person == leaves else person for person in entrant.players)
    former = [person for person in entrant.former_players if person != joins]
    begun = (match for match in tournament.matches_of(entrant_id) if match.has_begun)
    lineups = (match.played_by[leg][entrant_id] for match in begun for leg in match.bookings)
    if after or any(leaves in lineup for lineup in lineups):
        former.append(leaves)
    return [
        *(LineupKept(match_id, entrant_id, entrant.players) for match_id in after),
        Listed(replace(entrant, players=players, former_players=tuple(former), reserve=reserve)),
    ]


def name_reserve(tournament: Tournament, entrant_id: int, person: int | None) -> list[Event]:
    """A reserve plays for nobody else, and changes places with the player whom it replaces."""
    entrant = tournament.entrant(entrant_id)
    if person is not None and person != entrant.reserve:
        require_free(tournament, [person, *set(entrant.players) & {person}])
    return _relist(tournament, replace(entrant, reserve=person))


def name_team(tournament: Tournament, entrant_id: int, team_name: int | None) -> list[Event]:
    return _relist(tournament, replace(tournament.entrant(entrant_id), team_name=team_name))


def seed(tournament: Tournament, entrant_id: int, seed: int | None) -> list[Event]:
    """Seed 1 is the strongest. Those without a seed are drawn after the seeds."""
    if seed is not None:
        require_range("seed", seed, 1, MOST_ENTRANTS)
    return _relist(tournament, replace(tournament.entrant(entrant_id), seed=seed))


def fix_table(tournament: Tournament, entrant_id: int, table: int | None) -> list[Event]:
    """Keep an entrant at one table in every draw from now on, whoever it meets."""
    if table is not None:
        tables.require_table(tournament, table)
        for other in tournament.entrants.values():
            if other.id != entrant_id and other.fixed_table == table and other.is_present:
                raise Objection(Ground.TABLE_TAKEN, table=table)
    return _relist(tournament, replace(tournament.entrant(entrant_id), fixed_table=table))


def _attend(tournament: Tournament, entrant: Entrant, attendance: Attendance) -> list[Event]:
    back = league.bring_back(tournament, entrant.id) if attendance is Attendance.PRESENT else ()
    return [Listed(replace(entrant, attendance=attendance)), *back]


def _relist(tournament: Tournament, entrant: Entrant) -> list[Event]:
    return [] if entrant == tournament.entrants[entrant.id] else [Listed(entrant)]


def _listed_as(tournament: Tournament, players: Sequence[int]) -> Entrant | None:
    listed = tournament.entrants.values()
    return next((entrant for entrant in listed if sorted(entrant.players) == sorted(players)), None)


def _new_entrant(tournament: Tournament, newcomer: Newcomer, rng: Random) -> Entrant:
    if len(newcomer.players) != tournament.plan.entrant_size:
        raise Objection(Ground.WRONG_SIZE, size=tournament.plan.entrant_size)
    if len(tournament.entrants) >= tournament.plan.most_entrants:
        raise Objection(Ground.TOO_MANY_ENTRANTS, most=tournament.plan.most_entrants)
    taken = {entrant.lot for entrant in tournament.entrants.values()}
    lot = rng.choice(LOTS)
    while lot in taken:
        lot = rng.choice(LOTS)
    return Entrant(tournament.last_entrant_id + 1, tuple(newcomer.players), lot, newcomer.team_name)


def require_free(tournament: Tournament, people: Iterable[int]) -> None:
    """Someone whose pair has withdrawn is free to sit in for another."""
    playing = {
        person
        for entrant in tournament.entrants.values()
        if entrant.attendance is not Attendance.WITHDRAWN
        for person in entrant.people
    }
    for person in people:
        if person in playing:
            raise Objection(Ground.ALREADY_ENTERED, person=person)
        playing.add(person)


def require_open(tournament: Tournament) -> None:
    if tournament.is_finished or tournament.rounds_of(Stage.KNOCKOUT):
        raise Objection(Ground.ENTRIES_CLOSED)
