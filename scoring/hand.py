"""One hand as it was recorded: its dealer, and what happened in it, in order."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from scoring.cards import Card, CardSet, cards_in, set_of
from scoring.entries import (
    Action,
    Claim,
    Dealer,
    Declaration,
    Declared,
    Partners,
    PlayedOut,
    Protest,
    Redeal,
    Ruling,
    Show,
    Signal,
    Totals,
    Trick,
    Trump,
)
from scoring.table import Seat, Side, Table


class PlayedTrick(NamedTuple):
    number: int
    """Its place in the hand, from 1."""
    leader: Seat
    cards: tuple[Card, ...]
    signals: tuple[Signal, ...]
    winner: Seat
    on_lead: Seat
    """Who should have led."""
    taken: CardSet

    def card_of(self, seat: Seat) -> Card:
        return self.cards[(seat - self.leader) % len(self.cards)]

    def plays(self) -> list[tuple[Seat, Card]]:
        seats = len(self.cards)
        return [(turn % seats, card) for turn, card in enumerate(self.cards, self.leader)]


class Threat(NamedTuple):
    """That seat may hold `card`, with enough of its suit to keep it until `beaten` is led."""

    seat: Seat
    card: Card
    beaten: Card


class JudgedLaydown(NamedTuple):
    seat: Seat
    cards: tuple[Card, ...]
    threat: Threat | None

    @property
    def valid(self) -> bool:
        return self.threat is None


Happening = (
    PlayedTrick
    | Declaration
    | Declared
    | Trump
    | Partners
    | Totals
    | Claim
    | Show
    | JudgedLaydown
    | Dealer
    | Redeal
    | Protest
    | Ruling
)


class Step(NamedTuple):
    entry: int
    what: Happening


class Assigned(NamedTuple):
    step: int
    entry: int
    ruling: Ruling
    tricks: tuple[PlayedTrick, ...]
    """The hand's last ones, if they were played out with open cards."""

    def plays(self) -> list[tuple[Seat, Card]]:
        return [play for trick in self.tricks for play in trick.plays()]


@dataclass(frozen=True)
class Hand:
    table: Table
    dealer: Seat
    leader: Seat
    steps: tuple[Step, ...] = ()
    played: CardSet = 0
    ended: bool = False
    voided: tuple["Hand", ...] = ()
    """The earlier deals of this hand, each ended by a redeal."""

    @classmethod
    def dealt_by(cls, table: Table, dealer: Seat) -> "Hand":
        return cls(table, dealer, table.next_seat(dealer))

    @property
    def tricks_played(self) -> int:
        return self.played.bit_count() // self.table.seats

    @property
    def held(self) -> int:
        """How many cards each player holds now."""
        return self.table.held_after(self.tricks_played)

    @cached_property
    def tricks(self) -> tuple[PlayedTrick, ...]:
        return tuple(what for _, what in self.steps if isinstance(what, PlayedTrick))

    @cached_property
    def laydowns(self) -> tuple[tuple[int, JudgedLaydown], ...]:
        return tuple((entry, what) for entry, what in self.steps if isinstance(what, JudgedLaydown))

    @cached_property
    def shown(self) -> tuple[CardSet, ...]:
        """The cards that each seat has shown and still holds."""
        shown = [0] * self.table.seats
        for _, what in self.steps:
            if isinstance(what, Show | JudgedLaydown):
                shown[what.seat] |= set_of(what.cards) & ~self.played
        return tuple(shown)

    @cached_property
    def begun(self) -> bool:
        return self.ended or any(_begins_a_hand(what) for _, what in self.steps)

    @property
    def forfeited(self) -> bool:
        return any(_is_ruling(what, Action.FORFEIT_HAND) for _, what in self.steps)

    @cached_property
    def assigned(self) -> Assigned | None:
        """The last ruling that set its card points."""
        for step, (entry, what) in reversed(list(enumerate(self.steps))):
            if isinstance(what, Ruling) and what.action is Action.ASSIGN:
                tricks = self.tricks_of(what.played_out) if what.played_out else ()
                return Assigned(step, entry, what, tricks if tricks and self._fits(tricks) else ())
        return None

    def tricks_of(self, play: PlayedOut) -> tuple[PlayedTrick, ...]:
        seats, trump = self.table.seats, self.trump or play.trump
        hand = Hand(self.table, self.dealer, play.leader, (Step(0, Trump(trump)),) if trump else ())
        for start in range(0, len(play.cards), seats):
            hand = hand.after_trick(0, Trick(play.cards[start : start + seats]))
        skipped = self.table.tricks - hand.tricks_played
        return tuple(trick._replace(number=trick.number + skipped) for trick in hand.tricks)

    def _fits(self, tricks: Sequence[PlayedTrick]) -> bool:
        """Whether the record gives none of their cards to another seat, or to an earlier trick."""
        known = [play for trick in self.tricks for play in trick.plays()]
        known += [(seat, card) for seat, held in enumerate(self.shown) for card in cards_in(held)]
        holders = {card: seat for trick in tricks for seat, card in trick.plays()}
        earlier = (card for trick in self.tricks[: tricks[0].number - 1] for card in trick.cards)
        is_unplayed = holders.keys().isdisjoint(earlier)
        return is_unplayed and all(holders.get(card, seat) == seat for seat, card in known)

    @property
    def trump(self) -> str | None:
        return next((what.suit for _, what in self.steps[::-1] if isinstance(what, Trump)), None)

    @cached_property
    def partners(self) -> tuple[Seat, ...] | None:
        named = (what.seats for _, what in self.steps[::-1] if isinstance(what, Partners))
        return next(named, None)

    @cached_property
    def teams(self) -> tuple[tuple[Side, ...], ...]:
        """The sides that score together, in the order of the hand's totals."""
        sides = range(len(self.table.sides))
        if self.partners is None:
            return tuple((side,) for side in sides)
        callers = tuple(self.table.side_of[seat] for seat in self.partners)
        return callers, tuple(side for side in sides if side not in callers)

    @cached_property
    def team_of(self) -> tuple[int, ...]:
        """Each side's place in `teams`."""
        found = {side: team for team, sides in enumerate(self.teams) for side in sides}
        return tuple(found[side] for side in sorted(found))

    def pooled(self, amounts: Sequence[int]) -> tuple[int, ...]:
        """Each team's, from each side's."""
        return tuple(sum(amounts[side] for side in team) for team in self.teams)

    @cached_property
    def plain_declarations(self) -> tuple[tuple[int, Declared], ...]:
        return tuple((entry, what) for entry, what in self.steps if isinstance(what, Declared))

    @property
    def entries(self) -> list[int]:
        """The numbers of its entries, those of void deals included."""
        return [step.entry for deal in (*self.voided, self) for step in deal.steps]

    def after_trick(self, entry: int, trick: Trick) -> "Hand":
        """Whoever takes the trick leads the next."""
        table, cards = self.table, trick.cards
        leader = self.leader if trick.leader is None else trick.leader
        winner = (leader + table.rules.variant.taking_place(cards, self.trump)) % table.seats
        number, taken = self.tricks_played + 1, set_of(cards)
        played = PlayedTrick(number, leader, cards, trick.signals, winner, self.leader, taken)
        steps, ended = (*self.steps, Step(entry, played)), number == table.tricks
        return Hand(table, self.dealer, winner, steps, self.played | taken, ended, self.voided)

    def after(self, entry: int, what: Happening) -> "Hand":
        hand = replace(self, steps=(*self.steps, Step(entry, what)))
        match what:
            case Dealer(seat):
                return replace(hand, dealer=seat, leader=self.table.next_seat(seat))
            case Redeal() | Ruling(action=Action.REDEAL):
                return hand._dealt_again()
            case (
                Totals()
                | Claim()
                | JudgedLaydown(threat=None)
                | Ruling(Action.FORFEIT_HAND | Action.ASSIGN)
            ):
                return replace(hand, ended=True)
        return hand

    def _dealt_again(self) -> "Hand":
        """Ruled points outlast a redeal, and so does a protest that no ruling has closed."""
        points = [step for step in self.steps if _is_ruling(step.what, Action.POINTS)]
        return replace(
            Hand.dealt_by(self.table, self.dealer),
            steps=(*points, *self.open_protests()),
            voided=(*self.voided, replace(self, voided=())),
        )

    def open_protests(self) -> list[Step]:
        protests: list[Step] = []
        for step in self.steps:
            if isinstance(step.what, Ruling):
                protests.clear()
            elif isinstance(step.what, Protest):
                protests.append(step)
        return protests


def _is_ruling(what: Happening, action: Action) -> bool:
    return isinstance(what, Ruling) and what.action is action


def _begins_a_hand(what: Happening) -> bool:
    return not isinstance(what, Dealer | Trump | Partners | Protest | Ruling) or _is_ruling(
        what, Action.POINTS
    )
