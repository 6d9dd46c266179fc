"""The costliest game that the limits accept: false cards everywhere, and every ruling on hand 1."""

from random import Random
from uuid import uuid4

from games.store.games import friendly, limits
from games.store.log import events as log
from games.store.log import locks
from scoring.cards import HONOUR_RANKS
from tests.scoring.dealing import Deal
from tests.scoring.notation import NAMES, correct, hand, play, protest, ruling, then, three

RULES = {"target": 1000}
_HOSTILE_HAND = 23
_SPLITS = hand(3, 2, 2, 2, 2), hand(2, 3, 2, 2, 2)


def entries(most=limits.MOST_ENTRIES, corrections=limits.MOST_CORRECTIONS, hands=limits.MOST_HANDS):
    """Each correction is followed by a ruling or protest while they last, which forces a replay."""
    afterwards = [ruling("points", side=0, points=1, hand=1)] * limits.MOST_RULINGS
    afterwards += [protest(0, hand=1)] * limits.MOST_PROTESTS
    room = most - corrections - len(afterwards)
    hostile = (room - hands) // (_HOSTILE_HAND - 1)
    sent = [_SPLITS[0], *_hostile_hands(hostile), *[_SPLITS[0]] * (hands - hostile - 1)]
    for turn in range(corrections):
        sent += [correct({1: _SPLITS[turn % 2]}), *afterwards[turn : turn + 1]]
    return sent


def record(**room):
    return {"players": NAMES, "rules": RULES, "entries": entries(**room)}


def written_to_the_log(sent):
    """Unjudged, to save time, and so that no process has it in memory."""
    with locks.writing(uuid4()):
        stored = friendly.start_game(play(seats=5, **RULES).table, NAMES, actor="system")
        head = stored.head
        for number, entry in enumerate(sent):
            body = {"entry": entry}
            head = log.append(
                stored.id, body, after=head, actor="system", client_id=str(number)
            ).head
    return stored.id


def _hostile_hands(count):
    rng, game = Random(1), play(_SPLITS[0], seats=5, **RULES)
    for _ in range(count):
        deal = Deal(rng, 5, game.play.hand.leader, cheating=0.2, signalling=1)
        sent = [three(seat, rank) for seat in range(5) for rank in HONOUR_RANKS]
        sent += deal.entries(declarations=False)
        game = then(game, *sent)
        yield from sent
