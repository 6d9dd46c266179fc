"""Decisions on draws: a draft, changes by hand, publishing, and taking a draw back.

Each names the round that the organiser was looking at, so a second press does nothing.
"""

from dataclasses import replace
from datetime import date
from itertools import combinations
from random import Random
from uuid import UUID

from scoring.tournament import advancing, progress, reversals, tables
from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Drafted, Drawn, DrawWithdrawn, Event
from scoring.tournament.evolve import evolve
from scoring.tournament.formats import clubmates, individual, lives
from scoring.tournament.formats.next_draw import next_draw
from scoring.tournament.formats.round_robin import meetings_in
from scoring.tournament.match import Match
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import Format
from scoring.tournament.round import Pairing, Round, Stage
from scoring.tournament.state import Tournament


def draft(
    tournament: Tournament,
    round: int,
    rng: Random,
    *,
    anyway: bool = False,
    again: bool = False,
    today: date = date.min,
    clubs: clubmates.Clubs | None = None,
) -> list[Event]:
    """Draw the next round for the organiser to look at.

    `anyway` pairs although results are missing, which a knockout cannot. `again` replaces a draft
    that is still good."""
    if round != tournament.next_round:
        return []
    has_good_draft = tournament.draft and not tournament.draft_is_outdated
    if has_good_draft and not again:
        return []
    if tournament.is_finished:
        raise Objection(Ground.FINISHED)
    stage = progress.next_stage(tournament)
    plan = tournament.plan
    needs_a_field = not tournament.rounds or (plan.rounds_an_evening and stage is Stage.MAIN)
    if needs_a_field and len(tournament.present) < plan.least_entrants:
        raise Objection(Ground.TOO_FEW_ENTRANTS, least=plan.least_entrants)
    if stage is None:
        raise Objection(Ground.NO_MORE_ROUNDS)
    if stage is Stage.KNOCKOUT or not (anyway or plan.is_drawn_at_once or has_good_draft):
        progress.require_results(tournament)
    if tournament.layout.columns:
        return advancing.advance(tournament, today, anyway=True)
    still_in = set(lives.still_in(tournament)) if plan.is_drawn_afresh else set()
    if still_in and len(still_in.intersection(tournament.present)) < 2:
        raise Objection(Ground.TOO_FEW_ENTRANTS, least=2)
    clubs = clubs if plan.clubmates_apart else None
    apart = clubmates.yet_to_play(tournament, clubs) if clubs and tournament.rounds else ()
    rounds = next_draw(tournament, stage, rng, today, apart)
    if clubs and not tournament.rounds:
        exchange = clubmates.exchanges(tournament, rounds[0], clubs, rng)
        rounds = tuple(_exchanged(tournament, one, exchange) for one in rounds)
    return [Drafted(_finished_off(tournament, rounds))]


def pass_byes(tournament: Tournament, rng: Random) -> list[Event]:
    """Publish the rounds that are due and hold no match, so that nobody has to draw them."""
    passed: list[Event] = []
    while (stage := progress.next_stage(tournament)) and _may_hold_no_match(tournament, stage):
        rounds = next_draw(tournament, stage, rng, date.min)
        if any(round.contests for round in rounds):
            break
        passed.append(Drawn(rounds))
        tournament = evolve(tournament, passed[-1])
    return passed


def follows_from_results(tournament: Tournament) -> bool:
    """Whether the draft is a round of a knockout in which nothing is left to the draw."""
    if tournament.plan.is_drawn_afresh:
        return any(one.third_place for round in tournament.draft for one in round.pairings)
    return bool(tournament.rounds_of(Stage.KNOCKOUT))


def swap(tournament: Tournament, one: int, other: int) -> list[Event]:
    """Two entrants change places in the draft. In a round robin's first draw they change places
    in the whole schedule, and so in the groups."""
    rounds = _good_draft(tournament)
    for entrant in (one, other):
        if not any(entrant in (*round.entrants, *round.resting) for round in rounds):
            raise Objection(Ground.NOT_IN_DRAW, entrant=entrant)
    if follows_from_results(tournament):
        raise Objection(Ground.SWAP_FORBIDDEN)
    exchange = {one: other, other: one}
    rounds = tuple(_exchanged(tournament, round, exchange) for round in rounds)
    if rounds[0].groups and tournament.rounds:
        _require_owed(tournament, rounds)
    return [Drafted(_finished_off(tournament, rounds))]


def move(tournament: Tournament, match_id: UUID, table: int) -> list[Event]:
    """Give a match of the draft another table. The match that had it takes the one it leaves."""
    first, *later = _good_draft(tournament)
    tables.require_table(tournament, table)
    moved = next((pairing for pairing in first.contests if pairing.id == match_id), None)
    if moved is None:
        raise Objection(Ground.UNKNOWN_MATCH)
    if any(match.table == table for match in tournament.unfinished):
        raise Objection(Ground.TABLE_TAKEN, table=table)
    new_table = {pairing.id: moved.table for pairing in first.pairings if pairing.table == table}
    new_table[match_id] = table
    pairings = tuple(
        replace(pairing, table=new_table.get(pairing.id, pairing.table))
        for pairing in first.pairings
    )
    return [Drafted((replace(first, pairings=pairings), *later))]


def discard(tournament: Tournament) -> list[Event]:
    return [Drafted(())] if tournament.draft else []


def publish(tournament: Tournament, round: int) -> list[Event]:
    if round < tournament.next_round:
        return []
    rounds = _good_draft(tournament)
    if round != tournament.next_round:
        raise Objection(Ground.NO_DRAFT)
    if reversals.doubts(tournament):
        progress.require_results(tournament)
    return [Drawn(_finished_off(tournament, rounds))]


def withdraw(
    tournament: Tournament, round: int, reason: int | None = None, *, anyway: bool = False
) -> list[Event]:
    """Take back the last published draw. With `anyway`, whatever was played in it is void."""
    if round >= tournament.next_round:
        return []
    if tournament.is_finished:
        raise Objection(Ground.FINISHED)
    if [round] != list(tournament.draws[-1:]):
        raise Objection(Ground.NOT_THE_LAST_DRAW)
    matches = tournament.matches.values()
    begun = [match.id for match in matches if match.round >= round and _is_on(tournament, match)]
    if begun and not anyway:
        raise Objection(Ground.PLAY_BEGUN, matches=begun)
    return [DrawWithdrawn(round, reason)]


def _is_on(tournament: Tournament, match: Match) -> bool:
    """A table that scores on paper shows no play, but the clock does."""
    is_timed = tournament.clock_ends or match.timed_legs or match.last_legs
    return match.has_begun or bool(is_timed and match.may_have_begun)


def _may_hold_no_match(tournament: Tournament, stage: Stage) -> bool:
    """Not while somebody has only to check in."""
    if tournament.unfinished or progress.next_step(tournament) is not progress.NextStep.DRAW:
        return False
    attendance = {tournament.entrants[entrant].attendance for entrant in tournament.drawn}
    if Attendance.EXPECTED in attendance:
        return False
    is_a_round_robin = stage is Stage.MAIN and tournament.plan.all_play_all
    return is_a_round_robin and Attendance.WITHDRAWN in attendance


def _good_draft(tournament: Tournament) -> tuple[Round, ...]:
    if not tournament.draft:
        raise Objection(Ground.NO_DRAFT)
    if tournament.draft_is_outdated:
        raise Objection(Ground.DRAFT_OUTDATED)
    return tournament.draft


def _finished_off(tournament: Tournament, rounds: tuple[Round, ...]) -> tuple[Round, ...]:
    return tuple(tables.seat_round(tournament, _marked(tournament, round)) for round in rounds)


def _marked(tournament: Tournament, round: Round) -> Round:
    """Mark the rematches, or in the individual format the partners who are together again."""
    plan = tournament.plan
    if round.stage is Stage.KNOCKOUT or plan.format not in (Format.SWISS, Format.INDIVIDUAL):
        return round
    met = (individual.partners_in if plan.changes_partners else individual.opponents_in)(tournament)

    def is_rematch(pairing: Pairing) -> bool:
        together = pairing.sides if plan.changes_partners else [pairing.entrants]
        return any(met[pair] for entrants in together for pair in combinations(entrants, 2))

    pairings = tuple(replace(pairing, rematch=is_rematch(pairing)) for pairing in round.pairings)
    return replace(round, pairings=pairings)


def _exchanged(tournament: Tournament, round: Round, exchange: dict[int, int]) -> Round:
    def swapped(rows: tuple[tuple[int, ...], ...]) -> tuple[tuple[int, ...], ...]:
        return tuple(tuple(exchange.get(entrant, entrant) for entrant in row) for row in rows)

    pairings = [replace(pairing, sides=swapped(pairing.sides)) for pairing in round.pairings]
    changed = [new for new in pairings if exchange.keys() & set(new.entrants)]
    if any(tournament.entrants[entrant].fixed_table for new in changed for entrant in new.entrants):
        pairings = [replace(pairing, table=None) for pairing in pairings]
    groups = round.groups if tournament.rounds else swapped(round.groups)
    return replace(round, pairings=tuple(pairings), groups=groups)


def _require_owed(tournament: Tournament, rounds: tuple[Round, ...]) -> None:
    """Once a round robin has begun, a change may only bring forward a meeting that is due."""
    group_of = {entrant: group for group in rounds[0].groups for entrant in group}
    times = 2 if tournament.plan.double else 1
    met = meetings_in((*tournament.rounds, *rounds))
    all_present = all(round.entrants.issubset(tournament.present) for round in rounds)
    if not all_present or any(
        count > times or other not in group_of[one] for (one, other), count in met.items()
    ):
        raise Objection(Ground.SWAP_FORBIDDEN)
