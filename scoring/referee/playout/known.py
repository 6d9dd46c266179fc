"""What a hand's record tells of a position: who holds what, and what each team has taken."""

from scoring.cards import ALL, CardSet
from scoring.hand import Hand
from scoring.referee.inquiry import Inquiry
from scoring.referee.unseen import possible_holders


def cards_held(inquiry: Inquiry) -> tuple[CardSet, ...]:
    """Those shown, and those that only one seat can hold."""
    hand = inquiry.hand
    if not hand.played:  # With no tricks recorded, a declared card may be long gone.
        return (0,) * hand.table.seats
    held = list(hand.shown)
    if (ALL & ~hand.played).bit_count() == hand.held * hand.table.seats:  # no stock or odd card
        for card, seats in possible_holders(inquiry).items():
            if len(seats) == 1:
                held[seats[0]] |= card.bit
    return tuple(held)


def piles_after(hand: Hand, tricks: int) -> tuple[CardSet, ...]:
    """Each team's cards from that many of the recorded tricks."""
    piles = [0] * len(hand.teams)
    for trick in hand.tricks[:tricks]:
        piles[hand.team_of[hand.table.side_of[trick.winner]]] |= trick.taken
    return tuple(piles)
