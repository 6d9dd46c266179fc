"""Several games among the same friends: who rests, who plays with whom, and who has won how many.

A player is any number that tells one from another.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import combinations, permutations
from random import Random
from typing import NamedTuple

from scoring.rules import HouseRules
from scoring.table import Side, Table, seat_table

Player = int
Players = tuple[Player, ...]
Teams = frozenset[frozenset[Player]]


class Partnering(StrEnum):
    FIXED = "fixed"
    ROTATING = "rotating"
    DRAWN = "drawn"


class SittingTerms(NamedTuple):
    partners: Partnering = Partnering.FIXED
    best_of: int | None = None
    """None for a sitting that goes on for as long as they like."""


@dataclass(frozen=True)
class SeatedGame:
    table: Table
    players: Players
    """By seat."""
    winners: tuple[Side, ...] = ()

    @property
    def sides(self) -> list[Players]:
        return [tuple(self.players[seat] for seat in seats) for seats in self.table.sides]

    @property
    def teams(self) -> Teams:
        return frozenset(map(frozenset, self.sides))

    @property
    def won_by(self) -> Players:
        """Nobody, if every side shares the win."""
        if len(self.winners) == len(self.sides):
            return ()
        return tuple(player for side in self.winners for player in self.sides[side])


class Tally(NamedTuple):
    wins: dict[Player, int]
    winners: Players
    """Empty until the sitting is decided."""
    counted: int
    """How many games count. A correction may have decided the sitting before its last."""


def tally(company: Players, games: Sequence[SeatedGame], best_of: int | None) -> Tally:
    """A best of three ends after three games with a winner, or once nobody can catch up."""
    wins, decisive = dict.fromkeys(company, 0), 0
    for number, game in enumerate(games, 1):
        for player in game.won_by:
            wins[player] += 1
        decisive += bool(game.won_by)
        if best_of and (winners := _out_of_reach(wins, best_of - decisive, game.teams)):
            return Tally(wins, winners, number)
    return Tally(wins, (), len(games))


def _out_of_reach(wins: dict[Player, int], games_left: int, teams: Teams) -> Players:
    most = max(wins.values())
    leaders = tuple(player for player in wins if wins[player] == most)
    if not games_left:
        return leaders
    are_one_side = any(team.issuperset(leaders) for team in teams)
    is_safe = all(won + games_left < most for won in wins.values() if won < most)
    return leaders if are_one_side and is_safe else ()


def company_of(first: SeatedGame, waiting: Players) -> Players:
    """Everybody, in the order in which they rest. Partners are neighbours, to rest together."""
    return waiting + tuple(player for side in first.sides for player in side)


def first_game(asked: SeatedGame, partners: Partnering, lot: Random) -> SeatedGame:
    """Whoever was to deal still does, wherever a draw seats them."""
    if partners is not Partnering.DRAWN:
        return asked
    drawn = _reseated(asked, _drawn(asked, lot))
    dealer = drawn.players.index(asked.players[asked.table.dealer])
    return replace(drawn, table=replace(drawn.table, dealer=dealer))


def next_game(
    company: Players,
    earlier: Sequence[SeatedGame],
    *,
    rules: HouseRules,
    dealer: int,
    partners: Partnering,
    lot: Random,
) -> SeatedGame:
    """Raises `Refusal` if these players cannot play by those rules."""
    game = SeatedGame(_table_for(rules, earlier, dealer), _after_the_rest(company, earlier))
    match partners:
        case Partnering.FIXED:
            return game
        case Partnering.ROTATING:
            return _reseated(game, _longest_apart(game, earlier))
        case Partnering.DRAWN:
            return _reseated(game, _drawn(game, lot))


def by_other_rules(game: SeatedGame, rules: HouseRules) -> SeatedGame:
    """Raises `Refusal` if these players cannot play by them."""
    return SeatedGame(_table_for(rules, [game], game.table.dealer), game.players)


def _table_for(rules: HouseRules, earlier: Sequence[SeatedGame], dealer: int) -> Table:
    """The sides last chosen, if this game allows them. A game played alone chose none."""
    tables = (game.table for game in reversed(earlier))
    for table in tables:
        fits = rules.variant.can_seat(tuple(map(len, table.sides)))
        if fits and not table.rules.variant.plays_alone:
            return replace(table, rules=rules, dealer=dealer)
    return seat_table(rules, earlier[-1].table.seats, dealer=dealer)


def _after_the_rest(company: Players, earlier: Sequence[SeatedGame]) -> Players:
    """Those who rested take the seats of those whose turn it is."""
    seated = earlier[-1].players
    spare = len(company) - len(seated)
    resting = {company[(len(earlier) * spare + place) % len(company)] for place in range(spare)}
    returning = (player for player in company if player not in {*seated, *resting})
    return tuple(next(returning) if player in resting else player for player in seated)


def _seatings(game: SeatedGame) -> list[SeatedGame]:
    """Every way to seat these players, from the one in which fewest have to move."""

    def moves(players: Players) -> int:
        return sum(new != old for new, old in zip(players, game.players, strict=True))

    return [replace(game, players=each) for each in sorted(permutations(game.players), key=moves)]


def _reseated(game: SeatedGame, teams: Teams) -> SeatedGame:
    return next(seating for seating in _seatings(game) if seating.teams == teams)


def _drawn(game: SeatedGame, lot: Random) -> Teams:
    return lot.choice(_seatings(game)).teams


def _longest_apart(game: SeatedGame, earlier: Sequence[SeatedGame]) -> Teams:
    together = {pair: number for number, each in enumerate(earlier, 1) for pair in _pairs(each)}

    def latest(seating: SeatedGame) -> list[int]:
        return sorted((together.get(pair, 0) for pair in _pairs(seating)), reverse=True)

    return min(_seatings(game), key=latest).teams


def _pairs(game: SeatedGame) -> list[tuple[Player, Player]]:
    return [pair for side in game.sides for pair in combinations(sorted(side), 2)]
