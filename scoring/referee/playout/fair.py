"""A score that repairs a revoke: the innocent lose nothing by it, and keep what they gained."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from scoring.hand import Hand, PlayedTrick
from scoring.referee.findings import Disproof, Finding
from scoring.referee.playout.position import Position
from scoring.referee.playout.review import can_play_out
from scoring.referee.statements import Discard
from scoring.table import Counts, Seat, Side


class Revoke(NamedTuple):
    """A hand's first revoke."""

    trick: PlayedTrick
    seat: Seat
    innocent: tuple[int, ...]
    """The teams that made no revoke in the hand."""


def revoke_to_repair(hand: Hand, findings: Iterable[Finding]) -> Revoke | None:
    """None also for one made while there was a stock, whose order nobody knows."""
    table = hand.table
    proofs = [each.grounds for each in findings if isinstance(each.grounds, Disproof)]
    by_entry = dict(hand.steps)
    revokes = [
        (trick, proof.said.statement.seat)
        for proof in proofs
        if isinstance(proof.said.how, Discard)
        and isinstance(trick := by_entry[proof.said.entry], PlayedTrick)
    ]
    if not revokes or not can_play_out(table):
        return None
    trick, seat = min(revokes, key=lambda each: (each[0].number, _turn(*each)))
    if not table.stock_is_empty_after(trick.number - 1):
        return None
    guilty = {hand.team_of[table.side_of[offender]] for _, offender in revokes}
    return Revoke(trick, seat, tuple(t for t in range(len(hand.teams)) if t not in guilty))


def just_before(revoke: Revoke, hand: Hand, now: Position) -> Position:
    """`now` has every card that the recorded tricks do not."""
    hands, trick = list(now.hands), revoke.trick
    on_table = trick.cards[: _turn(trick, revoke.seat)]
    plays = [play for later in hand.tricks[trick.number - 1 :] for play in later.plays()]
    plays += [(turn % len(hands), card) for turn, card in enumerate(now.trick, now.leader)]
    for seat, card in plays[len(on_table) :]:
        hands[seat] |= card.bit
    return replace(now, hands=tuple(hands), leader=trick.leader, trick=on_table)


def table_score_stands(revoke: Revoke, at_best: Counts, at_table: Counts) -> bool:
    """Whether the innocent did better at the table, or the revoke changed nothing."""
    gain = sum(at_table[team] - at_best[team] for team in revoke.innocent)
    return gain > 0 or at_table == at_best


def standing_of_the_innocent(revoke: Revoke, hand: Hand, winners: tuple[Side, ...]) -> int:
    """1 if the game is theirs, -1 if it is lost. That weighs more than any points."""
    if not winners:
        return 0
    return 1 if any(hand.team_of[side] in revoke.innocent for side in winners) else -1


def _turn(trick: PlayedTrick, seat: Seat) -> int:
    return (seat - trick.leader) % len(trick.cards)
