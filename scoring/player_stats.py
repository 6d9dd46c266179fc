"""What the hands tell of each player: points a hand, declarations, cappotti and claims.

A player has the figures of their side, since a table of totals records no more than that.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from scoring.cards import POINT
from scoring.count import ScoredHand
from scoring.game import Game
from scoring.table import Side


class Stats(NamedTuple):
    """Counts, each after the number of hands that it rests on."""

    counted_hands: int = 0
    """Those whose cards were counted to the end: not stopped by a claim, and not forfeited."""
    thirds: int = 0
    cappotti: int = 0
    declaring_hands: int = 0
    """Those played by rules that allow declarations."""
    declarations: int = 0
    claiming_hands: int = 0
    """Those played by rules that allow claims."""
    right_claims: int = 0
    wrong_claims: int = 0

    @property
    def points_a_hand(self) -> float:
        """Card points, without declarations or penalties. It needs a counted hand."""
        return self.thirds / POINT / self.counted_hands


class GameKind(NamedTuple):
    """Points compare only within one game, and among as many sides sharing the pack."""

    variant: str
    sides: int


class PlayerStats(NamedTuple):
    player: int
    kind: GameKind
    stats: Stats


def stats_of(game: Game, players: Sequence[int]) -> list[PlayerStats]:
    """From the hands that count and have ended, so nothing of an open hand. `players` is by seat.

    Games without tricks give none: their counts are not card points."""
    table = game.table
    if not table.rules.variant.has_tricks:
        return []
    kind = GameKind(table.rules.variant.name, table.totals_in_a_hand)
    return summed(
        PlayerStats(player, kind, _of_a_hand(scored, side))
        for scored in game.hands
        if scored.hand.ended
        for player, side in zip(players, table.side_of, strict=True)
    )


def summed(parts: Iterable[PlayerStats]) -> list[PlayerStats]:
    """One for each player and kind of game, in the order in which they first appear."""
    found: defaultdict[tuple[int, GameKind], list[Stats]] = defaultdict(list)
    for player, kind, stats in parts:
        found[player, kind].append(stats)
    return [
        PlayerStats(player, kind, Stats(*map(sum, zip(*each, strict=True))))
        for (player, kind), each in found.items()
    ]


def _of_a_hand(scored: ScoredHand, side: Side) -> Stats:
    hand, rules, verdict = scored.hand, scored.hand.table.rules, scored.verdict
    team = hand.teams[hand.team_of[side]]
    is_counted = scored.complete and not scored.offenders
    upheld = verdict.upheld if verdict and verdict.side in team else None
    return Stats(
        counted_hands=int(is_counted),
        thirds=scored.cards[side] if is_counted else 0,
        cappotti=int(is_counted and scored.cappotto in team),
        declaring_hands=int(rules.declarations),
        declarations=sum(declarer in team for declarer in _declarers(scored)),
        claiming_hands=int(rules.allows_claims),
        right_claims=int(upheld is True),
        wrong_claims=int(upheld is False),
    )


def _declarers(scored: ScoredHand) -> Iterator[Side]:
    """The side of each declaration that scored."""
    side_of = scored.hand.table.side_of
    sides = [side_of[each.declaration.seat] for each in scored.declarations if each.scores]
    sides += [declared.side for _entry, declared in scored.hand.plain_declarations]
    return (side for side in sides if side not in scored.offenders)
