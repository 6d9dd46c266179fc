"""A position's JSON, refused with its cause if no hand can come to it."""

from scoring import fields as read
from scoring.cards import OF_SUIT, PACK, POINT, SUITS, Card, cards_in, set_of
from scoring.fields import Fields
from scoring.referee.playout.position import Position, Terms
from scoring.refusal import Refusal, Why
from scoring.rules import NUMBERS, read_rules
from scoring.table import FEWEST_PLAYERS, MOST_PLAYERS, seat_table


def read_position(value: object) -> Position:
    fields = Fields(value, "position")
    fields.only("hands", "leader", "trick", "sides", "trump", "last_trick")
    given = fields.items("hands", FEWEST_PLAYERS, MOST_PLAYERS)
    seats = len(given)
    hands = [_cards(hand, "hands", len(PACK) // seats) for hand in given]
    trick = _cards(fields["trick"], "trick", seats - 1) if "trick" in fields else ()
    leader = fields.index("leader", seats)
    position = Position(_terms(fields, seats), tuple(map(set_of, hands)), leader, trick)
    _check_each_card_once([*trick, *(card for hand in hands for card in hand)])
    _check_even_hands(position)
    _check_suit_followed(position)
    return position


def _cards(value: object, field: str, most: int) -> tuple[Card, ...]:
    return tuple(map(read.card, read.items(value, field, 0, most)))


def _terms(fields: Fields, seats: int) -> Terms:
    last = fields.number("last_trick", *NUMBERS["last_trick"]) if "last_trick" in fields else 1
    return Terms(
        seat_table(read_rules({}), seats, fields.given.get("sides")).sides,
        fields.choice("trump", SUITS) if "trump" in fields else None,
        last * POINT,
    )


def _check_each_card_once(cards: list[Card]) -> None:
    for card in cards:
        if cards.count(card) > 1:
            raise Refusal(Why.CARD_TWICE, card=card)


def _check_even_hands(position: Position) -> None:
    seats, played = position.terms.seats, len(position.trick)
    held = [hand.bit_count() for hand in position.hands]
    before = {
        count + ((seat - position.leader) % seats < played) for seat, count in enumerate(held)
    }
    if len(before) > 1:
        raise Refusal(Why.UNEVEN_HANDS, held=held)
    if position.is_over:
        raise Refusal(Why.NOTHING_TO_PLAY)


def _check_suit_followed(position: Position) -> None:
    for turn, card in enumerate(position.trick, position.leader):
        led = position.trick[0].suit
        kept = cards_in(position.hands[turn % position.terms.seats] & OF_SUIT[led])
        if card.suit != led and kept:
            raise Refusal(Why.SUIT_NOT_FOLLOWED, card=card, kept=kept[0])
