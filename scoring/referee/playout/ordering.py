"""Guesses at which card is best, so that it is tried first.

Nothing here is part of the proof: a bad guess costs time, and cannot change an answer.
The weights were tuned on random deals other than the benchmark's.
"""

from scoring.table import Seat

Pattern = tuple[tuple[Seat, int], ...]
"""The holder and the thirds of each card left in a suit, from the highest down."""
Team = tuple[bool, ...]
"""For each seat, whether it is on the side whose sure thirds are sought."""

_DISCARDS = 4
"""About how many cards a seat with none of the suit chooses from."""


def team_takes(
    pattern: Pattern, team: Team, seat: Seat, above: int, winning: bool, later: int
) -> bool:
    """Whether that seat's team takes the trick, if the `later` seats play their highest."""
    for holder, _ in pattern[:above]:
        if 0 < (holder - seat) % len(team) <= later:
            return team[holder] == team[seat]
    return winning


def lead(pattern: Pattern, place: int, team: Team) -> float:
    """Cash a winner or lead to a partner's, in a suit that leaves the others few replies."""
    seat, thirds = pattern[place]
    holders = [holder for holder, _ in pattern]
    others = [other for other, ours in enumerate(team) if ours != team[seat]]
    merit = -0.9 * sum(holders.count(other) or _DISCARDS for other in others)
    if holders[:place].count(seat) == place:
        return merit + 5 + 0.3 * thirds
    if team_takes(pattern, team, seat, place, True, len(team) - 1):
        return merit + 5 + thirds + 0.1 * place
    return merit - 1.5 * thirds + 0.1 * place


def follow(
    pattern: Pattern, place: int, team: Team, above: int, winning: bool, later: int
) -> float:
    """Put value on the team's trick without wasting a winner, and none on the others'."""
    seat, thirds = pattern[place]
    merit = 0.3 * place
    if team_takes(pattern, team, seat, min(place, above), winning or place < above, later):
        is_winner = all(team[holder] == team[seat] for holder, _ in pattern[:place])
        return merit + 10 + thirds - 2.5 * is_winner
    return merit - 2 * thirds


def discard(pattern: Pattern, place: int, team: Team, above: int, winning: bool) -> float:
    """Trump only the others' trick, throw value only to the team, and keep winners and guards."""
    seat, thirds = pattern[place]
    if place < above:
        return (-4 if winning else 5) + thirds + 0.1 * place
    holders = [holder for holder, _ in pattern]
    merit = 0.2 * place + (1.5 if winning else -1.5) * thirds
    if holders[:place].count(seat) == place:
        return merit - 3
    longest = max(holders.count(other) for other, ours in enumerate(team) if ours != team[seat])
    is_guard = holders.count(seat) == holders.index(seat) + 1 <= longest
    return merit - 2 * is_guard
