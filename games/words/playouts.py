"""A position played out, as plain text."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.words.cards import SUITS_ALONE, card_name, card_names, points
from games.words.cast import Cast
from scoring.cards import cards_in, set_of
from scoring.entries import PlayedOut
from scoring.referee.playout.position import Position, Terms
from scoring.referee.playout.solver import Playout


def playout_text(position: Position, playout: Playout) -> str:
    sides = [_side(seats) for seats in position.terms.sides]
    figures = [
        f"  {side}: {points(thirds)}" for side, thirds in zip(sides, playout.sure, strict=True)
    ]
    heading = _("One best play:")
    if len(sides) > 2:
        heading = _("One best play for %(side)s, with all the others against:")
        heading %= {"side": sides[playout.serves]}
    lines = [_("Points that each side is sure of:"), *figures, heading]
    return "\n".join([*lines, *_tricks(position, playout)])


def played_out_lines(play: PlayedOut, cast: Cast) -> Iterator[str]:
    """For a scorecard: what each player held, and then each trick."""
    seats, terms = cast.table.seats, Terms(cast.table.sides, play.trump)
    leader, plays, tricks = play.leader, [], []
    for start in range(0, len(play.cards), seats):
        cards = play.cards[start : start + seats]
        plays += [(turn % seats, card) for turn, card in enumerate(cards, leader)]
        leader = (leader + cards.index(terms.best_card(cards))) % seats
        told = ", ".join(f"{cast.seat(seat)}: {card_name(card)}" for seat, card in plays[start:])
        tricks.append(
            _("%(cards)s. Taken by %(name)s.") % {"cards": told, "name": cast.seat(leader)}
        )
    if play.trump:
        yield _("Trumps: %(suit)s.") % {"suit": SUITS_ALONE[play.trump]}
    if play.on_table:
        yield _("On the table: %(cards)s.") % {"cards": card_names(play.cards[: play.on_table])}
    for seat in range(seats):
        if held := set_of(card for holder, card in plays[play.on_table :] if holder == seat):
            facts = {"name": cast.seat(seat), "cards": card_names(cards_in(held))}
            yield _("%(name)s held: %(cards)s.") % facts
    yield from tricks


def _side(seats: tuple[int, ...]) -> str:
    name = _("seat %(seats)s") if len(seats) == 1 else _("seats %(seats)s")
    return name % {"seats": ", ".join(map(str, seats))}


def _tricks(position: Position, playout: Playout) -> Iterator[str]:
    for card in playout.line:
        after, taken = position.play(card)
        if not after.trick:
            facts = {
                "leader": position.leader,
                "cards": " ".join(each.code for each in (*position.trick, card)),
                "winner": after.leader,
                "points": points(sum(taken)),
            }
            yield (
                "  "
                + _("seat %(leader)d leads: %(cards)s; seat %(winner)d takes %(points)s") % facts
            )
        position = after
