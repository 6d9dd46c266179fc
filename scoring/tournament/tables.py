"""Tables: which match sits where, and who waits for the next free one."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from uuid import UUID

from scoring.tournament import schedule
from scoring.tournament.events import Event, Moved, Undrawn
from scoring.tournament.formats.bracket import resting_on
from scoring.tournament.objection import Ground, Objection, require_range
from scoring.tournament.plan import MOST_TABLES
from scoring.tournament.round import Pairing, Round
from scoring.tournament.state import Tournament


def seat_round(tournament: Tournament, round: Round) -> Round:
    """Give tables to a round that is not published yet, after the matches still being played.
    A pairing keeps the table that it has, if that is free."""
    if round.groups and tournament.plan.groups_play_apart:
        return round  # Its matches take tables when their day comes.
    earlier = [match.pairing for match in tournament.unfinished]
    busy = {pairing.table for pairing in earlier}
    held = {entrant for pairing in earlier for entrant in pairing.entrants}
    pairings = [
        replace(pairing, table=None)
        if pairing.table in busy or held.intersection(pairing.entrants)
        else pairing
        for pairing in round.pairings
    ]
    tables = _tables_for(tournament, earlier + pairings)
    seated = (replace(pairing, table=tables.get(pairing.id, pairing.table)) for pairing in pairings)
    return replace(round, pairings=tuple(seated))


def seat_queue(tournament: Tournament) -> list[Event]:
    """Send waiting matches to the tables that have come free."""
    tables = _tables_for(tournament, schedule.due_now(tournament))
    return [Moved(match_id, table) for match_id, table in tables.items()]


def give_back(tournament: Tournament, match_id: UUID) -> list[Event]:
    """A match whose result was a slip never left its table, so one sent there waits again.
    Nor has it led to any match of a bracket, unless something is recorded in one."""
    match = tournament.match(match_id)
    if match.is_finished:
        return []
    is_in_a_bracket = match.position in tournament.layout.slots
    led_to = list(resting_on(tournament, match.position)) if is_in_a_bracket else []
    if not all(one.is_fed and not one.is_settled for one in led_to):
        led_to = []
    undrawn: list[Event] = [Undrawn(tuple(one.id for one in led_to))] if led_to else []
    sent = tournament.match_at(match.table or 0)
    if sent is None or sent is match or sent in led_to or sent.has_begun or sent.is_finished:
        return undrawn
    if sent.round != match.round and not tournament.layout.columns:
        return []
    return [*undrawn, Moved(sent.id, None)]


def move(tournament: Tournament, match_id: UUID, table: int) -> list[Event]:
    """Move a published match to a table. A match that is playing there takes the one it leaves."""
    match = tournament.match(match_id)
    require_table(tournament, table)
    if not match.pairing.is_contest:
        raise Objection(Ground.UNKNOWN_MATCH)
    if match.table == table:
        return []
    displaced = [other for other in tournament.unfinished if other.table == table]
    if displaced and (match.table is None or match.is_finished):
        raise Objection(Ground.TABLE_TAKEN, table=table)
    swapped: list[Event] = [Moved(other.id, match.table, other.pairing.day) for other in displaced]
    return [*swapped, Moved(match_id, table, match.pairing.day)]


def reschedule(tournament: Tournament, match_id: UUID, day: date) -> list[Event]:
    """Give a league's fixture another day."""
    match = tournament.match(match_id)
    first, last = (tournament.plan.day_of(round) for round in (1, len(tournament.rounds)))
    if first is None or last is None:
        raise Objection(Ground.LEAGUE_FORMAT)
    latest = max(last, match.pairing.day or last)
    require_range("first_day", day.year, first.year - 1, latest.year + 1)
    return [] if match.pairing.day == day else [Moved(match_id, match.table, day)]


def require_table(tournament: Tournament, table: int) -> None:
    require_range("table", table, 1, tournament.plan.tables or MOST_TABLES)


def tables_in_use(tournament: Tournament) -> list[int]:
    """The tables that need a card: those that the entrants fill, and any other that is used."""
    plan = tournament.plan
    if plan.is_league:
        return sorted(tournament.seated)
    filled = len(tournament.entrants) // plan.least_entrants
    fixed = {entrant.fixed_table for entrant in tournament.entrants.values()}
    drafted = {pairing.table for round in tournament.draft for pairing in round.pairings}
    tables = {*range(1, min(filled, plan.tables or filled) + 1), *tournament.seated}
    return sorted(table for table in tables | fixed | drafted if table is not None)


def _tables_for(tournament: Tournament, pairings: Sequence[Pairing]) -> dict[UUID, int]:
    """Tables for those of these unfinished pairings that can sit down now, earliest first."""
    if tournament.plan.is_league:
        return {}
    busy = {pairing.table for pairing in pairings}
    count = tournament.plan.tables or MOST_TABLES
    free = [table for table in range(1, count + 1) if table not in busy]
    ready = _ready(pairings)
    tables: dict[UUID, int] = {}
    others = []
    for pairing in ready:
        fixed = [tournament.entrants[entrant].fixed_table for entrant in pairing.entrants]
        wanted = min((table for table in fixed if table and table <= count), default=None)
        if wanted is None:
            others.append(pairing)
        elif wanted in free:
            tables[pairing.id] = wanted
            free.remove(wanted)
    return tables | {pairing.id: table for pairing, table in zip(others, free, strict=False)}


def _ready(pairings: Sequence[Pairing]) -> list[Pairing]:
    """Those without a table whose entrants have no other match to finish first."""
    held = {entrant for pairing in pairings if pairing.table for entrant in pairing.entrants}
    ready = []
    for pairing in pairings:
        if pairing.is_contest and held.isdisjoint(pairing.entrants):
            ready.append(pairing)
        held.update(pairing.entrants)
    return ready
