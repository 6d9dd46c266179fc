"""Who sits where in a leg, who deals, and which game it is."""

from collections.abc import Iterator
from dataclasses import dataclass
from uuid import UUID, uuid5

from scoring.tournament.match import WALKOVER, Match
from scoring.tournament.result import NOT_BEGUN
from scoring.tournament.state import Tournament


@dataclass(frozen=True)
class Lineup:
    players: tuple[int, ...]  # By seat.
    sides: tuple[tuple[int, ...], ...]  # Seats, in the order of the match's sides.
    dealer: int


def lineup(tournament: Tournament, match: Match, leg: int) -> Lineup:
    """Partners sit opposite each other. The first deal moves on one seat with each leg."""
    people = [
        [person for entrant in side for person in players_in(tournament, match, leg, entrant)]
        for side in match.sides
    ]
    players = tuple(person for row in zip(*people, strict=True) for person in row)
    sides = tuple(tuple(range(side, len(players), len(people))) for side in range(len(people)))
    return Lineup(players, sides, dealer=(leg - 2) % len(players))


def players_in(tournament: Tournament, match: Match, leg: int, entrant: int) -> tuple[int, ...]:
    """Those who began the leg for an entrant, or else those who would play it."""
    if leg in match.bookings:
        return match.played_by[leg][entrant]
    if match.is_walkover:
        return match.played_by[WALKOVER][entrant]
    return match.kept_players.get(entrant, tournament.entrants[entrant].players)


def players_of(tournament: Tournament, match: Match, entrant: int) -> tuple[int, ...]:
    """Everyone who has played or is playing in the match for an entrant, in that order."""
    legs = match.legs_reached or sorted(match.bookings) or [1]
    people = (person for leg in legs for person in players_in(tournament, match, leg, entrant))
    return tuple(dict.fromkeys(people))


def game_id(tournament: Tournament, match: Match, leg: int) -> UUID | None:
    """The leg's game, or None if only its winner is recorded.

    The id is derived, so a phone finds its game again after a restore. A substitute or a refit
    changes it, so that a leg that has not begun gets a fresh scorecard."""
    if leg in match.bookings:
        return match.bookings[leg].game
    if match.plan.leg(leg).rules is None:
        return None
    players = ",".join(map(str, lineup(tournament, match, leg).players))
    return uuid5(match.id, f"{leg}:{players}" + "+" * match.refits)


def games_played(tournament: Tournament) -> Iterator[tuple[UUID, tuple[int, ...]]]:
    """Each game that counts for a match, with its players by seat. A forfeited match has none."""
    for match in tournament.matches.values():
        for leg in match.legs_reached:
            if game := match.bookings.get(leg, NOT_BEGUN).game:
                yield game, lineup(tournament, match, leg).players


def leg_of(tournament: Tournament, match: Match, game: UUID) -> int | None:
    """The leg that a game is, or None if a substitute or a refit has replaced it."""
    legs = range(1, max(max(match.bookings, default=0) + 1, match.open_leg or 0) + 1)
    return next((leg for leg in legs if game_id(tournament, match, leg) == game), None)
