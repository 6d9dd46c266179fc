"""Random hands, played with real cards by players who may or may not be honest."""

from scoring.cards import HONOUR_RANKS, PACK, SUITS
from tests.scoring.notation import four, napoletana, then, three, trick


class Deal:
    """`cheating` is the chance of each revoke, false signal and false declaration."""

    def __init__(self, rng, seats=4, leader=0, cheating=0.0, signalling=0.3):
        self.rng, self.seats, self.leader = rng, seats, leader
        self.cheating, self.signalling = cheating, signalling
        self.stock = rng.sample(PACK, len(PACK))
        each = min(len(PACK) // seats, 13) if seats > 2 else 10
        self.held = [[self.stock.pop() for _ in range(each)] for _ in range(seats)]

    def entries(self, declarations=True):
        yield from self.declarations() if declarations else ()
        while self.held[0]:
            yield self.trick()

    def declarations(self):
        for seat, cards in enumerate(self.held):
            honours = [card for card in cards if card.rank in HONOUR_RANKS]
            for suit in SUITS:
                if sum(card.suit == suit for card in honours) == 3 or self._cheats(0.3):
                    yield napoletana(seat, suit)
            for rank in HONOUR_RANKS:
                lacking = sorted(set(SUITS) - {card.suit for card in honours if card.rank == rank})
                if not lacking:
                    yield four(seat, rank)
                elif len(lacking) == 1 or self._cheats():
                    yield three(seat, rank, **self.rng.choice([{}, {"missing": lacking[0]}]))

    def trick(self):
        cards, signals = [], {}
        for turn in range(self.seats):
            seat = (self.leader + turn) % self.seats
            held = self.held[seat]
            following = [card for card in held if cards and card.suit == cards[0].suit]
            cards.append(self.rng.choice(held if not following or self._cheats() else following))
            held.remove(cards[-1])
            if self.rng.random() < self.signalling:
                signals.setdefault(self._signal(held, cards[-1].suit), []).append(seat)
        best = max((card for card in cards if card.suit == cards[0].suit), key=lambda c: c.strength)
        self.leader = (self.leader + cards.index(best)) % self.seats
        if self.seats == 2 and self.stock:
            for held in self.held:
                held.append(self.stock.pop())
        return trick(" ".join(card.code for card in cards), **signals)

    def _signal(self, held, suit):
        if self._cheats():
            return self.rng.choice(["volo", "striscio"])
        left = [card for card in held if card.suit == suit]
        if not left:
            return "volo"
        return "busso" if any(card.rank in HONOUR_RANKS for card in left) else "striscio"

    def _cheats(self, weight=1.0):
        return self.rng.random() < self.cheating * weight


def played_out(rng, game, **manner):
    """Honest hands until the game ends: its entries, and the game after them."""
    entries = []
    while not game.outcome:
        deal = Deal(rng, game.table.seats, game.play.hand.leader, **manner)
        more = list(deal.entries(game.table.rules.declarations))
        entries, game = entries + more, then(game, *more)
    return entries, game
