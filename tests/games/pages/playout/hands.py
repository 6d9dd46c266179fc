"""Positions and recorded hands for these tests."""

import json
import random
from urllib.parse import urlencode

from scoring.cards import CARDS
from tests.scoring.dealing import Deal

# Anna does best to lead low: Bruno must then lead cups to Carla's ace, for the last trick.
LAST_TWO = {"held0": "3D4D", "held1": "2D5C", "held2": "AC6C", "held3": "AD7D", "leader": 0}
LAST_FOUR = {
    "held0": "3D2DKC4S",
    "held1": "AD5D2CJB",
    "held2": "3CAC7SQB",
    "held3": "4DAS3B6C",
    "leader": 0,
}
NAMED = {"name0": "Anna", "name1": "Bruno", "name2": "Carla", "name3": "Dario"}


def query(position, **more):
    return "?" + urlencode(position | more)


def whole_hand(seed, seats=4):
    cards = random.Random(seed).sample(sorted(CARDS), 40)
    each = 40 // seats
    held = {f"held{seat}": "".join(cards[seat * each :][:each]) for seat in range(seats)}
    return held | {"leader": 0, "seats": seats}


def tricks(seed, seats=4, cheating=0.0):
    deal = Deal(random.Random(seed), seats, cheating=cheating, signalling=0)
    return list(deal.entries(declarations=False))


def left_after(hand, count):
    """The form's answers for a recorded hand, as it stood after that many tricks."""
    held = {f"held{seat}": "" for seat in range(hand.table.seats)}
    for trick in hand.tricks[count:]:
        for seat, card in trick.plays():
            held[f"held{seat}"] += card.code
    return held | {"leader": hand.tricks[count].leader}


def news(client, address):
    lines = client.get(address, headers={"X-Search": "1"}).streaming_content
    return [json.loads(line) for line in lines]
