"""Positions as text, random ones, and searches that share no code with the solver."""

from scoring.cards import PACK, SUITS, cards_in
from scoring.referee.playout.parsing import read_position


def position(hands, leader=0, trick="", **more):
    """Hands are written "3D 4C | AD 5C"."""
    held = [hand.split() for hand in hands.split("|")]
    return read_position({"hands": held, "leader": leader, "trick": trick.split(), **more})


def random_position(rng, seats, tricks):
    """Any sides, trump and moment. Fewer suits make the cards meet more often."""
    suits = rng.sample(SUITS, rng.randint(-(-seats * tricks // 10), 4))
    dealt = rng.sample([card.code for card in PACK if card.suit in suits], seats * tricks)
    order, count = rng.sample(range(seats), seats), rng.choice([2, rng.randint(2, seats)])
    start = read_position(
        {
            "hands": [dealt[seat::seats] for seat in range(seats)],
            "leader": rng.randrange(seats),
            "sides": [order[side::count] for side in range(count)],
            "trump": rng.choice([None, rng.choice(suits)]),
            "last_trick": rng.randint(0, 1),
        }
    )
    for _ in range(rng.randrange(seats)):
        start, _ = start.play(rng.choice(start.legal_cards))
    return start


def _moves(terms, side, hands, leader, trick):
    """Each legal card, the thirds that it brings the side, and the state after it."""
    seat = (leader + len(trick)) % len(hands)
    following = [card for card in hands[seat] if trick and card.suit == trick[0].suit]
    for card in following or hands[seat]:
        rest, played = list(hands), [*trick, card]
        rest[seat] = [other for other in hands[seat] if other is not card]
        if len(played) < len(hands):
            yield card, 0, (rest, leader, played)
            continue
        best = played[0]
        for each in played:
            if (
                each.strength > best.strength
                if each.suit == best.suit
                else each.suit == terms.trump
            ):
                best = each
        winner = (leader + played.index(best)) % len(hands)
        thirds = sum(each.thirds for each in played) + (0 if rest[seat] else terms.last_thirds)
        yield card, thirds * (winner in terms.sides[side]), (rest, winner, [])


def _state(start):
    return [cards_in(hand) for hand in start.hands], start.leader, list(start.trick)


def minimax(start, side):
    def value(hands, leader, trick):
        moves = _moves(start.terms, side, hands, leader, trick)
        ours = (leader + len(trick)) % len(hands) in start.terms.sides[side]
        return (max if ours else min)((won + value(*after) for _, won, after in moves), default=0)

    return value(*_state(start))


def alpha_beta(start, side):
    def value(hands, leader, trick, low, high):
        if not any(hands):
            return 0
        ours = (leader + len(trick)) % len(hands) in start.terms.sides[side]
        for _, won, after in _moves(start.terms, side, hands, leader, trick):
            found = won + value(*after, low - won, high - won)
            low, high = (max(low, found), high) if ours else (low, min(high, found))
            if low >= high:
                break
        return low if ours else high

    return value(*_state(start), -1, start.thirds_left + 1)


def replayed(start, line, side):
    """The thirds that a line gives a side. It must be legal, and play every card."""
    state, taken = _state(start), 0
    for card in line:
        legal = {each: (won, after) for each, won, after in _moves(start.terms, side, *state)}
        won, state = legal[card]
        taken += won
    assert not any(state[0])
    return taken
