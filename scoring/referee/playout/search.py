"""The one question that is searched: can a side take at least `need` thirds from here?

Its seats need one card that says yes, and the other seats one that says no (cut-off, *one good
card*). Every cut-off is named where it is made, and has a test of that name.
"""

from dataclasses import dataclass
from operator import attrgetter

from scoring.cards import OF_SUIT, RANKS, SUITS, Card, cards_in
from scoring.referee.playout.budget import Budget
from scoring.referee.playout.layout import Fate, Layout, Move, Suit
from scoring.referee.playout.position import Position, Terms
from scoring.table import Seat, Side

_MERIT = attrgetter("merit")
_ANY_TRUMP = len(RANKS)


@dataclass(slots=True)
class Proved:
    """Bounds on the side's sure thirds, and the lead that last settled a question."""

    least: int
    most: int
    lead: Move | None = None


class Search:
    """For one side against the rest. `left` is always the thirds that nobody has taken yet."""

    def __init__(self, terms: Terms, side: Side, budget: Budget, room: int) -> None:
        self.terms = terms
        self.budget = budget
        self.room = room
        self.team = tuple(each == side for each in terms.side_of)
        self.next_seat = (*range(1, terms.seats), 0)
        self.trump = None if terms.trump is None else SUITS.index(terms.trump)
        self.suits = [
            Suit(number, self.team, self.trump not in (None, number))
            for number in range(len(SUITS))
        ]
        self.table: dict[tuple[object, ...], Proved] = {}
        """By the four layouts and the leader."""
        self.layouts: list[Layout] = []
        """The position being searched, changed in place."""
        self.decisive: Move | None = None
        """The last card found good. A search ends where it began, so that is its first card."""

    def reaches(self, position: Position, need: int) -> bool:
        left = position.thirds_left
        if not 0 < need <= left:
            return need <= 0
        self._set_up(position)
        tricks = position.hands[position.turn].bit_count()
        if not position.trick:
            return self._lead(position.leader, need, left, tricks)
        return self._resume(position, need, left, tricks)

    def likely_card(self, position: Position, need: int) -> Card | None:
        """The card that settled this question, if one did. It is a hint, to be checked."""
        self.decisive = None
        self._set_up(position)
        self.reaches(position, need)
        move = self.decisive
        if not position.trick:
            proved = self.table.get((*self.layouts, position.leader))
            move = proved.lead if proved else None
        if move is None:
            return None
        cards = cards_in(sum(position.hands) & OF_SUIT[SUITS[move.suit]])
        return cards[move.place] if move.place < len(cards) else None

    def _set_up(self, position: Position) -> None:
        holder = {card: seat for seat, held in enumerate(position.hands) for card in cards_in(held)}
        cards = cards_in(sum(position.hands))
        self.layouts = [
            suit[tuple((holder[card], card.thirds) for card in cards if card.suit == name)]
            for suit, name in zip(self.suits, SUITS, strict=True)
        ]

    def _resume(self, position: Position, need: int, left: int, tricks: int) -> bool:
        trick, seats = position.trick, self.terms.seats
        best = self.terms.best_card(trick)
        higher = cards_in(sum(position.hands) & OF_SUIT[best.suit])
        above = sum(card.strength > best.strength for card in higher)
        led = SUITS.index(trick[0].suit)
        return self._follow(
            position.turn,
            seats - len(trick) - 1,
            led,
            (position.leader + trick.index(best)) % seats,
            *((above, _ANY_TRUMP) if best.suit == trick[0].suit else (0, above)),
            sum(card.thirds for card in trick),
            need,
            left,
            tricks,
        )

    def _lead(self, seat: Seat, need: int, left: int, tricks: int) -> bool:
        layouts = self.layouts
        key = (*layouts, seat)
        proved = self.table.get(key)
        if proved is None:
            if len(self.table) >= self.room:
                self.table.clear()  # costs time, and nothing else
            proved = self.table[key] = self._top_winners(seat, left, tricks)
        # Cut-off, *already proved*: what is to come does not depend on how play got here.
        if need <= proved.least:
            return True
        if need > proved.most:
            return False
        self.budget.spend()

        moves: list[Move] = []
        for layout in layouts:
            leads = layout.leads.get(seat)
            moves += layout.find_leads(seat) if leads is None else leads
        moves.sort(key=_MERIT, reverse=True)
        if proved.lead:
            moves.remove(proved.lead)
            moves.insert(0, proved.lead)

        wanted, second, later = self.team[seat], self.next_seat[seat], len(self.team) - 2
        for move in moves:
            suit = move.suit
            layouts[suit] = move.after
            answer = self._follow(
                second, later, suit, seat, move.place, _ANY_TRUMP, move.thirds, need, left, tricks
            )
            layouts[suit] = move.before
            if answer is wanted:
                proved.lead = move
                move.merit += move is not moves[0]
                break
        if answer:
            proved.least = need
        else:
            proved.most = need - 1
        return answer

    def _top_winners(self, seat: Seat, left: int, tricks: int) -> Proved:
        """Cut-off, *top winners*: the leader's team is sure of what he can cash at once.

        While another seat holds a trump, only trumps can be cashed.
        """
        layouts = self.layouts
        if self.trump is not None:
            trumps = layouts[self.trump]
            if any(holder != seat for holder, _ in trumps.pattern):
                layouts = [trumps]
        cashed = sure = 0
        for layout in layouts:
            count, thirds = layout.winners.get(seat) or layout.find_winners(seat)
            cashed += count
            sure += thirds
        if cashed == tricks:
            sure = left
        return Proved(sure, left) if self.team[seat] else Proved(0, left - sure)

    def _follow(
        self,
        seat: Seat,
        later: int,
        led: int,
        winner: Seat,
        above: int,
        trumps_above: int,
        pot: int,
        need: int,
        left: int,
        tricks: int,
    ) -> bool:
        """`winner` holds the trick so far, and `pot` thirds are in it.

        The `above` highest cards of the suit led would beat him, and so would the
        `trumps_above` highest trumps, from a seat that cannot follow.
        """
        layouts, team = self.layouts, self.team
        wanted = team[seat]
        layout, situation = layouts[led], (seat, above, team[winner] is wanted, later)
        following, takes, fate = layout.follows.get(situation) or layout.find_follows(*situation)
        moves = following or self._discards(seat, trumps_above, takes, fate)
        for move in moves:
            best, over, trumps_over = winner, above, trumps_above
            if following:
                if move.place < above:
                    best, over = seat, move.place
            elif move.suit == self.trump and move.place < trumps_above:
                best, over, trumps_over = seat, 0, move.place
            thirds = pot + move.thirds
            layouts[move.suit] = move.after
            if later:
                after = self.next_seat[seat]
                answer = self._follow(
                    after, later - 1, led, best, over, trumps_over, thirds, need, left, tricks
                )
            elif tricks == 1:
                answer = team[best]
            else:
                # Cut-off, *enough or too few*: the side has its thirds, or too few are left.
                short, rest = need - thirds if team[best] else need, left - thirds
                answer = short <= 0 or (short <= rest and self._lead(best, short, rest, tricks - 1))
            layouts[move.suit] = move.before
            if answer is wanted:
                if move is not moves[0]:
                    move.merit += 1
                    moves.remove(move)
                    moves.insert(0, move)
                self.decisive = move
                return wanted
        return not wanted

    def _discards(self, seat: Seat, trumps_above: int, takes: bool, fate: Fate) -> list[Move]:
        moves: list[Move] = []
        trumps = None if self.trump is None else self.layouts[self.trump]
        plain = seat, 0, takes, fate
        for layout in self.layouts:
            situation = (seat, trumps_above, takes, fate) if layout is trumps else plain
            found = layout.discards.get(situation)
            moves += layout.find_discards(*situation) if found is None else found
        moves.sort(key=_MERIT, reverse=True)
        return moves
