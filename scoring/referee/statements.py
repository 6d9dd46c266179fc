"""What a hand's record holds: facts (who had which card) and what players said of the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from scoring.cards import HONOURS, OF_SUIT, Card, CardSet, set_of
from scoring.entries import Declaration, Show
from scoring.hand import Hand, JudgedLaydown, PlayedTrick
from scoring.table import Seat


class Discard(NamedTuple):
    trick: int
    card: Card
    led: str


class Signalled(NamedTuple):
    trick: int
    card: Card
    kind: str


class Statement(NamedTuple):
    """That seat's cards include none of `none_of`, and `at_least` of `some_of`."""

    seat: Seat
    none_of: CardSet = 0
    some_of: CardSet = 0
    at_least: int = 0


class Said(NamedTuple):
    """A statement, with where and how it was made."""

    step: int
    entry: int
    how: Declaration | Discard | Signalled
    statement: Statement


class Facts(NamedTuple):
    """What is certain after one step of the hand."""

    step: int
    owned: tuple[CardSet, ...]
    """The cards that each seat has played or shown."""
    played: CardSet
    held: int
    """How many cards each seat holds."""


def hear(hand: Hand) -> tuple[list[Facts], list[Said]]:
    """The facts at the deal and after each step that tells something, and all that was said."""
    table = hand.table
    owned, played, held = [0] * table.seats, 0, table.held_after(0)
    facts = [Facts(-1, tuple(owned), played, held)]
    said: list[Said] = []
    for step, (entry, what) in enumerate(hand.steps):
        if isinstance(what, PlayedTrick):
            for turn, card in enumerate(what.cards, what.leader):
                owned[turn % table.seats] |= card.bit
            played, held = played | what.taken, table.held_after(what.number)
            # A player who is still drawing may get the suit back at any moment.
            if table.stock_is_empty_after(what.number - 1):
                said += _said_in(what, step, entry, unplayed=~played)
        elif isinstance(what, Declaration):
            dealt = Statement(what.seat, some_of=what.cards, at_least=what.points)
            said.append(Said(step, entry, what, dealt))
        elif isinstance(what, Show | JudgedLaydown) and set_of(what.cards) & ~owned[what.seat]:
            owned[what.seat] |= set_of(what.cards)
        elif hand.assigned and step == hand.assigned.step and hand.assigned.tricks:
            for seat, card in hand.assigned.plays():
                owned[seat] |= card.bit
            held = table.tricks - played.bit_count() // table.seats  # any stock has been drawn
        else:
            continue
        facts.append(Facts(step, tuple(owned), played, held))
    return facts, said


def _said_in(trick: PlayedTrick, step: int, entry: int, unplayed: CardSet) -> Iterator[Said]:
    led = trick.cards[0].suit
    for turn, card in enumerate(trick.cards, trick.leader):
        if card.suit != led:
            void = Statement(turn % len(trick.cards), none_of=OF_SUIT[led] & unplayed)
            yield Said(step, entry, Discard(trick.number, card, led), void)
    for seat, kind in trick.signals:
        card = trick.card_of(seat)
        suit, how = OF_SUIT[card.suit] & unplayed, Signalled(trick.number, card, kind)
        if kind == "volo":
            yield Said(step, entry, how, Statement(seat, none_of=suit))
        elif kind == "striscio":
            yield Said(step, entry, how, Statement(seat, suit & HONOURS, suit & ~HONOURS, 1))
