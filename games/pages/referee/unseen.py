"""What is known, at one moment, of the cards that are not yet played."""

from collections import defaultdict
from typing import NamedTuple

from games.pages.referee.exhibits import Face, faces
from games.words.seat_names import SeatNames
from scoring.cards import Card
from scoring.hand import Hand
from scoring.referee.inquiry import Inquiry
from scoring.referee.unseen import possible_holders
from scoring.table import Seat


class Holding(NamedTuple):
    """Cards that no other players can hold."""

    players: list[str]
    faces: list[Face]


class Unseen(NamedTuple):
    known: list[Holding]
    anywhere: list[Face]
    some_are_undealt: bool
    """There is a stock or an odd card, so a card that only one player can hold may be nobody's."""
    facts_only: bool


def unseen_cards(deal: Hand | None, seat_names: SeatNames) -> Unseen | None:
    """None if no cards are held, or the game keeps no record of them."""
    if deal is None or not deal.table.rules.variant.has_tricks:
        return None
    inquiry = Inquiry(deal)
    held = inquiry.facts[-1].held
    if not held:
        return None
    holders = possible_holders(inquiry)
    groups: defaultdict[tuple[Seat, ...], list[Card]] = defaultdict(list)
    for card, seats in holders.items():
        groups[seats].append(card)
    anywhere = groups.pop(tuple(range(deal.table.seats)), [])
    known = [
        Holding([seat_names.seat(seat) for seat in seats], faces(groups[seats]))
        for seats in sorted(groups, key=lambda seats: (len(seats), seats))
    ]
    undealt = len(holders) > held * deal.table.seats
    return Unseen(known, faces(anywhere), undealt, any(inquiry.contradictions()))
