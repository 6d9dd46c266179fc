"""Everybody's place: by how far they went in the knockout, then by the standings."""

from itertools import takewhile

from scoring.tournament.entrant import Attendance
from scoring.tournament.events import Place
from scoring.tournament.formats import best_of_tables, bracket, lives
from scoring.tournament.layout import Layout, Takes, Wing
from scoring.tournament.match import Match
from scoring.tournament.participation import has_played
from scoring.tournament.round import Stage
from scoring.tournament.standings import Row, standings
from scoring.tournament.state import Tournament


def places(tournament: Tournament) -> tuple[Place, ...]:
    """Those who went out in the same round share a place, as do equal places in the groups.
    Those who played no game come last, unless that would change who has won a knockout."""
    idle = {entrant for entrant in tournament.drawn if not has_played(tournament, entrant)}
    in_standings = {row.entrant: row.place for table in _tables(tournament, idle) for row in table}
    if tournament.plan.knocks_out_by_tables:
        merit = best_of_tables.how_far(tournament)
    else:
        how_far = lives.how_far if tournament.plan.is_drawn_afresh else _progress_in_bracket
        reached = how_far(tournament)
        merit = {
            entrant: (-reached[entrant][0], -reached[entrant][1])
            if entrant in reached
            else (1, in_standings[entrant])
            for entrant in tournament.drawn
        }
    best = min(merit.values(), default=None)
    furthest = {entrant for entrant in merit if merit[entrant] == best}
    if tournament.rounds_of(Stage.KNOCKOUT) and len(furthest - idle) < 2:
        idle -= furthest
    rank = {entrant: (entrant in idle, *merit[entrant]) for entrant in merit}
    order = sorted(
        rank,
        key=lambda entrant: (
            rank[entrant],
            in_standings.get(entrant, 0),
            tournament.entrants[entrant].lot,
        ),
    )
    first_with: dict[tuple[int, ...], int] = {}
    return tuple(
        Place(entrant, first_with.setdefault(rank[entrant], place))
        for place, entrant in enumerate(order, start=1)
    )


def published_standings(tournament: Tournament) -> list[list[Row]]:
    """The standings, with those last who can no longer play a first game.

    A finished tournament's stored places decide, since the tables must agree with them."""
    if tournament.is_finished:
        from_last = (place.entrant for place in reversed(tournament.places))
        idle = set(takewhile(lambda entrant: not has_played(tournament, entrant), from_last))
    else:
        listed = tournament.entrants.values()
        left = (one.id for one in listed if one.attendance is Attendance.WITHDRAWN)
        idle = {entrant for entrant in left if not has_played(tournament, entrant)}
    return _tables(tournament, idle)


def _tables(tournament: Tournament, last: set[int]) -> list[list[Row]]:
    tables = (sorted(rows, key=lambda row: row.entrant in last) for rows in standings(tournament))
    return [[row._replace(place=at) for at, row in enumerate(rows, start=1)] for rows in tables]


def _progress_in_bracket(tournament: Tournament) -> dict[int, tuple[int, int]]:
    """How far each entrant went, by its last match. Those who can still win are level."""
    layout = tournament.layout
    reached: dict[int, tuple[int, int]] = {}
    for position, match in sorted(tournament.by_position.items()):
        winner = bracket.outcome(tournament, match).winner
        for side, (entrant,) in enumerate(match.sides):
            if match.pairing.third_place:
                semi_final = layout.slots[position].feeds[0].source.round
                reached[entrant] = (semi_final, (side not in match.absent) + (entrant == winner))
            else:
                reached[entrant] = _standing(layout, _round_earned(tournament, match, entrant))
    for entrant, slot in bracket.awaited(tournament).items():
        if layout.column(slot.position.round).wing is Wing.CONSOLATION:
            reached[entrant] = _standing(layout, (slot.position.round, 0))
        elif not slot.third_place:
            reached[entrant] = (layout.columns[-1].round + 1, 0)
    return reached


def _round_earned(tournament: Tournament, match: Match, entrant: int) -> tuple[int, int]:
    """The round that an entrant's last match took it to, and whether it has won that round.

    Whoever left keeps the round that it had earned, unless others played in its place."""
    onward = tournament.layout.onward[match.position]
    slots = [slot for _, slot in onward if not bracket.is_needless(tournament, slot)]
    for slot in slots:
        later = tournament.by_position.get(slot.position)
        is_taken = later and (later.upheld or later.pairing.is_contest)
        feeds = (feed for feed in slot.feeds if feed.source == match.position)
        is_due = entrant in (bracket.sent(tournament, slot, feed) for feed in feeds)
        if is_due and not is_taken and not slot.third_place:
            return slot.position.round, 0
    goes_on = any(takes is Takes.WINNER and slot in slots for takes, slot in onward)
    return match.round, not goes_on and entrant == bracket.outcome(tournament, match).winner


def _standing(layout: Layout, earned: tuple[int, int]) -> tuple[int, int]:
    """A consolation bracket orders those who lost their first match, below all the others."""
    round, has_won = earned
    if layout.column(round).wing is Wing.CONSOLATION:
        return layout.columns[0].round, round + has_won
    return earned
