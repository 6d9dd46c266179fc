"""What a position with every card open adds to a hand's record."""

from collections.abc import Sequence

from scoring.cards import Card
from scoring.count import ScoredHand, score_hand
from scoring.entries import Action, PlayedOut, Ruling
from scoring.referee.playout.position import Position, added
from scoring.table import Counts, Side


def with_open_cards(scored: ScoredHand, position: Position, entry: int) -> ScoredHand:
    """The hand once a ruling with that number has recorded them, for what they prove."""
    line, rest = [], position
    while not rest.is_over:  # Any play tells who held what.
        line.append(rest.legal_cards[0])
        rest, _ = rest.play(line[-1])
    play = PlayedOut(position.leader, (*position.trick, *line), trump=position.terms.trump)
    nothing = (0,) * len(position.terms.sides)
    ruling = Ruling(Action.ASSIGN, "", card_points=nothing, played_out=play)
    return score_hand(scored.hand.after(entry, ruling), scored.before, scored.target)


def first_to_the_target(
    scored: ScoredHand, piles: Counts, position: Position, line: Sequence[Card]
) -> Side | None:
    """In that play, after those piles. None also if several sides were there before it."""
    counts = added(scored.before, scored.declared, scored.ruled, piles)
    for card in line:
        if max(counts) >= scored.target:
            break
        position, taken = position.play(card)
        counts = added(counts, taken)
    over = [side for side, count in enumerate(counts) if count >= scored.target]
    return over[0] if len(over) == 1 else None
