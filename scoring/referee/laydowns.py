"""Whether a player who lays down his cards is sure to take every trick.

He plays each suit from the top. Another player's card takes a trick from him exactly when it
outranks one of his, and its holder has enough of that suit to follow with others until then.
"""

from collections.abc import Iterator
from itertools import combinations

from scoring.cards import HONOURS, OF_SUIT, SUITS, Card, CardSet, cards_in, set_of
from scoring.entries import Laydown, Show
from scoring.hand import Hand, JudgedLaydown, Threat
from scoring.referee.deduction import possible
from scoring.referee.inquiry import Inquiry
from scoring.referee.statements import Statement
from scoring.table import Seat


def judge_laydown(hand: Hand, entry: int, laydown: Laydown) -> JudgedLaydown:
    inquiry = Inquiry(hand.after(entry, Show(laydown.seat, laydown.cards)))
    return JudgedLaydown(laydown.seat, laydown.cards, next(_threats(inquiry, laydown), None))


def _threats(inquiry: Inquiry, laydown: Laydown) -> Iterator[Threat]:
    table, laid = inquiry.hand.table, set_of(laydown.cards)
    others = [seat for seat in range(table.seats) if seat != laydown.seat]
    for suit in SUITS:
        his, out = cards_in(OF_SUIT[suit] & laid), OF_SUIT[suit] & ~laid & ~inquiry.hand.played
        for card in cards_in(out):
            leads_above = sum(lead.strength > card.strength for lead in his)
            if leads_above == len(his):
                break
            for seat in others:
                if _may_hold(inquiry, seat, card, out, length=leads_above + 1):
                    yield Threat(seat, card, beaten=his[leads_above])


def _may_hold(inquiry: Inquiry, seat: Seat, card: Card, suit: CardSet, length: int) -> bool:
    """Whether that seat may hold this card among at least `length` of `suit`."""
    # Honours also serve declarations of their rank, which a slot cannot share: try each choice.
    honours = cards_in(suit & HONOURS)
    for count in range(min(len(honours), length) + 1):
        for chosen in combinations(honours, count):
            certain = set_of(chosen) | card.bit
            supposed = (
                Statement(seat, some_of=certain, at_least=certain.bit_count()),
                Statement(seat, some_of=suit & ~HONOURS, at_least=length - count),
            )
            if possible(inquiry.facts[-1], (*inquiry.trusted, *supposed)):
                return True
    return False
