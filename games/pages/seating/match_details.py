"""A match in detail: its seats, its legs, and where its players go next."""

from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext as _

from games.pages.common.stale_forms import Fact
from games.reports.games.game_view import GameView
from games.reports.tournaments.board import Board
from games.reports.tournaments.players import Whereabouts, whereabouts
from games.store.access.roles import Role
from games.store.games import store as stored_games
from games.store.log import events as log
from games.store.tournaments import legs
from games.words import terms
from games.words.cards import dashed
from games.words.why_won import why_won
from scoring.tournament.lineup import lineup
from scoring.tournament.match import Match
from scoring.tournament.result import How, LegResult
from scoring.tournament.round import Stage


class Seat(NamedTuple):
    name: str
    surname: str
    side: int
    deals: bool


class LegLine(NamedTuple):
    number: int
    name: str
    position: str  # Empty unless the match has sets.
    game: UUID | None
    version: int
    score: str
    remark: str
    may_take_back: bool


class Next(NamedTuple):
    entrant: int
    name: str
    whereabouts: Whereabouts


def seats(board: Board, match: Match) -> list[Seat]:
    """In order of play, with the first dealer of the leg that is due."""
    tournament = board.tournament
    seated = lineup(tournament, match, match.open_leg or 1)
    side_of = {seat: side for side, its_seats in enumerate(seated.sides) for seat in its_seats}
    # Once a game has begun, the deal has moved on: its own page says to whom.
    leg = match.open_leg
    is_first_deal = leg is not None and not _has_begun(match, leg) and _fixes_dealer(match, leg)
    return [
        Seat(name.full, name.surname, side_of[seat], deals=is_first_deal and seat == seated.dealer)
        for seat, name in enumerate(board.names.people[person] for person in seated.players)
    ]


def _fixes_dealer(match: Match, leg: int) -> bool:
    """Where the 4 of coins leads, the turn to deal follows from who holds it."""
    rules = match.plan.leg(leg).rules
    return rules is None or rules.first_lead != "four_of_coins"


def leg_lines(board: Board, match: Match) -> list[LegLine]:
    """The legs played, the one due, and those that may still follow."""
    if match.is_walkover:
        return []
    games = legs.game_ids(board.tournament, match)
    planned = 0 if match.open_leg is None or match.last_leg else len(match.plan.legs)
    versions = log.versions(list(games.values()))
    lines = []
    for number in (*match.legs_reached, *range((match.open_leg or 0) + 1, planned + 1)):
        leg, game = match.plan.leg(number), games.get(number)
        result = match.course.decided.get(number)
        is_last = number == max(match.course.decided, default=0)
        is_last_typed = is_last and not _has_begun(match, match.open_leg or number + 1)
        lines.append(
            LegLine(
                number,
                terms.leg_name(leg),
                terms.leg_title(match.plan, number) if match.plan.has_sets else "",
                game,
                version=versions.get(game, 0) if game else 0,
                score=terms.leg_score(result) if result else "",
                remark=_how(board, match, result, game) if result else _prospect(match, number),
                may_take_back=leg.rules is None and is_last_typed and not match.confirmed,
            )
        )
    return lines


def what_next(board: Board, match: Match) -> list[Next]:
    return [
        Next(entrant, str(board.names[entrant]), whereabouts(board, entrant))
        for entrant in match.pairing.entrants
    ]


def result_fact(match: Match) -> Fact:
    """Goes with a form, so that nobody acts on a result that they were not shown."""
    return Fact(match.results, _("The result has changed. Check it again."))


def _has_begun(match: Match, leg: int) -> bool:
    booking = match.bookings.get(leg)
    return booking is not None and booking.game is not None


def _how(board: Board, match: Match, result: LegResult, game: UUID | None) -> str:
    if result.how is How.WINNER_ONLY:
        return terms.leg_result(result, board.names.of_sides(match))
    if result.counts == result.points:
        return str(terms.HOW[result.how])
    facts = {"how": terms.HOW[result.how], "count": dashed(result.counts)}
    remark = _("%(how)s. The count at the table was %(count)s.") % facts
    if game is None or result.how is not How.PLAYED:
        return remark
    played = GameView(stored_games.load(game), Role.STRANGER)
    return f"{remark} {why_won(played.game, played.seat_names) or ''}"


def _prospect(match: Match, leg: int) -> str:
    if leg == match.open_leg:
        is_decider = match.stage is Stage.KNOCKOUT and leg > len(match.plan.legs)
        return _("The decider") if is_decider else _("Now")
    return _("If needed") if not match.plan.is_always_played(leg) else ""
