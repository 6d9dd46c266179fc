"""How far the tournament has come: the next step, what follows by itself, and the end."""

from datetime import date
from enum import StrEnum, auto

from scoring.tournament import advancing, buy_backs, clock, league, reversals, tables
from scoring.tournament.events import Event, Finished, Listed, Reopened
from scoring.tournament.evolve import replay
from scoring.tournament.final_places import places
from scoring.tournament.formats import best_of_tables, knockout, round_robin
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.plan import Format
from scoring.tournament.round import Stage
from scoring.tournament.state import Tournament


class NextStep(StrEnum):
    """What the desk's one button does."""

    ENTER = auto()  # Too few are present for a draw.
    DRAW = auto()
    PUBLISH = auto()
    WAIT = auto()  # Results are missing.
    DECIDE = auto()  # A reversed result has put a knockout match in doubt.
    FINISH = auto()
    DONE = auto()


def next_step(tournament: Tournament) -> NextStep:
    if tournament.is_finished:
        return NextStep.DONE
    if _lacks_entrants(tournament):
        return NextStep.ENTER
    if reversals.doubts(tournament):
        return NextStep.DECIDE
    if tournament.draft and not tournament.draft_is_outdated:
        return NextStep.PUBLISH
    stage = next_stage(tournament)
    if tournament.unfinished and not (tournament.plan.is_drawn_at_once and stage is Stage.MAIN):
        return NextStep.WAIT
    return NextStep.DRAW if stage else NextStep.FINISH


def _lacks_entrants(tournament: Tournament) -> bool:
    """Too few are present for the first draw, or for the next in a league of evenings."""
    plan, drawn = tournament.plan, len(tournament.rounds)
    awaits_draw = not drawn or (_has_evenings_left(tournament) and not tournament.unfinished)
    return awaits_draw and len(tournament.present) < plan.least_entrants


def next_stage(tournament: Tournament) -> Stage | None:
    """The stage of the next round, or None if every round has been drawn."""
    plan = tournament.plan
    if plan.format is Format.KNOCKOUT or tournament.rounds_of(Stage.KNOCKOUT):
        is_over = knockout.is_complete(tournament) or _lacks_a_table(tournament)
        return None if is_over else Stage.KNOCKOUT
    if not tournament.rounds or _main_stage_goes_on(tournament):
        return Stage.MAIN
    qualified = knockout.qualifiers(tournament, tournament.present) if plan.qualifiers else []
    return Stage.KNOCKOUT if sum(map(len, qualified)) > 1 else None


def qualifiers_away(tournament: Tournament) -> list[int]:
    """Who would be in the knockout round that is due, if only they were checked in."""
    is_due = (
        tournament.rounds and not tournament.unfinished and next_stage(tournament) is Stage.KNOCKOUT
    )
    return knockout.not_checked_in(tournament) if is_due else []


def _lacks_a_table(tournament: Tournament) -> bool:
    """So many have left that those who go on from their tables cannot make another."""
    plan = tournament.plan
    if not (plan.knocks_out_by_tables and tournament.rounds) or tournament.unfinished:
        return False
    return len(best_of_tables.field(tournament)) < plan.least_entrants


def require_results(tournament: Tournament) -> None:
    if doubts := reversals.doubts(tournament):
        raise Objection(Ground.BRACKET_IN_DOUBT, matches=[doubt.match.id for doubt in doubts])
    if tournament.unfinished:
        raise Objection(
            Ground.RESULTS_MISSING, matches=[match.id for match in tournament.unfinished]
        )


def finish(tournament: Tournament, *, early: bool = False) -> list[Event]:
    """Declare the final places. `early` leaves out the rounds not yet drawn, but nothing excuses
    a missing result. A result that changes afterwards reopens the tournament."""
    if tournament.is_finished:
        return []
    called_off = advancing.call_off(tournament) if early else []
    tournament = replay(tournament, called_off)
    require_results(tournament)
    if not tournament.rounds or (next_stage(tournament) and not early):
        raise Objection(Ground.ROUNDS_LEFT)
    return [*called_off, Finished(places(tournament))]


def reopen(tournament: Tournament) -> list[Event]:
    """Take back the final places. The tournament goes on from where it was finished."""
    return [Reopened()] if tournament.is_finished else []


def carry_out(
    tournament: Tournament, decided: list[Event], today: date = date.min
) -> tuple[Tournament, list[Event]]:
    """Apply a decision's events, with those that follow from them without anyone being asked."""
    before = tournament
    # A place that an entrant comes back to is the organiser's to give.
    is_a_return = any(isinstance(event, Listed) and event.entrant.is_present for event in decided)
    happened: list[Event] = []
    while decided:
        tournament = replay(tournament, decided)
        happened += decided
        mended = reversals.mend_unbegun(tournament, tournament if is_a_return else before)
        decided = (
            mended
            or buy_backs.give_back_needless(tournament)
            or (league.put_off_missed(before, tournament, today) if is_a_return else [])
            or advancing.advance(tournament, today)
            or tables.seat_queue(tournament)
            or clock.run_out(tournament)
        )
    return tournament, happened


def _has_evenings_left(tournament: Tournament) -> bool:
    plan = tournament.plan
    return plan.rounds_an_evening is not None and len(tournament.rounds) < plan.rounds


def _main_stage_goes_on(tournament: Tournament) -> bool:
    plan = tournament.plan
    if plan.rounds_an_evening:
        return _has_evenings_left(tournament)
    if plan.all_play_all:
        return not round_robin.is_complete(tournament)
    return len(tournament.rounds) < plan.rounds and len(tournament.present) >= plan.least_entrants
