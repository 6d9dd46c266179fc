"""A position played out: sentences to read aloud, a scorecard's lines, the command's text."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.words.cards import SUITS_ALONE, card_name, card_names, points, the_card
from games.words.seat_names import SeatNames, listed
from scoring.cards import Card, cards_in, set_of
from scoring.entries import PlayedOut
from scoring.hand import Hand
from scoring.referee.playout.position import Position, Terms
from scoring.referee.playout.review import can_play_out
from scoring.referee.playout.solver import Playout


def players_by_team(teams: Iterable[tuple[int, ...]], seat_names: SeatNames) -> list[str]:
    return [listed(map(seat_names.seat, seats)) for seats in teams]


def sure_text(side: str, size: int, sure: int, in_hand: int | None, before: int | None) -> str:
    """In thirds: `in_hand` is with the side's pile, and `before` is the rest of its count."""
    facts = {"side": side, "points": points(sure), "total": points((in_hand or 0) + (before or 0))}
    if not sure:
        sentence = _nothing_more(size, in_hand, before)
    elif in_hand is None:
        sentence = ngettext(
            "%(side)s is sure of %(points)s more.", "%(side)s are sure of %(points)s more.", size
        )
    elif before is None:
        sentence = ngettext(
            "%(side)s is sure of %(points)s more, which makes %(total)s in this hand.",
            "%(side)s are sure of %(points)s more, which makes %(total)s in this hand.",
            size,
        )
    else:
        sentence = ngettext(
            "%(side)s is sure of %(points)s more, and so reaches %(total)s.",
            "%(side)s are sure of %(points)s more, so they reach %(total)s.",
            size,
        )
    return sentence % facts


def _nothing_more(size: int, in_hand: int | None, before: int | None) -> str:
    if in_hand is None or not (in_hand or before):
        return ngettext(
            "%(side)s cannot count on any more points.",
            "%(side)s cannot count on any more points.",
            size,
        )
    if before is None:
        return ngettext(
            "%(side)s cannot count on any more points, and has %(total)s in this hand.",
            "%(side)s cannot count on any more points, and have %(total)s in this hand.",
            size,
        )
    return ngettext(
        "%(side)s cannot count on any more points, and stays on %(total)s.",
        "%(side)s cannot count on any more points, and stay on %(total)s.",
        size,
    )


def slip_text(name: str, card: Card, better: Card, thirds: int) -> str:
    facts = {"name": name, "card": the_card(card), "better": the_card(better)}
    sentence = _("%(name)s played %(card)s. Playing %(better)s was worth %(points)s more.")
    return sentence % (facts | {"points": points(thirds)})


def why_not_played_out(hand: Hand, *, to_review: bool = False) -> str:
    if not can_play_out(hand.table):
        return _("Only a game in which the sides want Tressette's points can be played out.")
    if hand.table.rules.variant.has_partners and hand.partners is None and not to_review:
        return _("First record who called, and who the partner is.")
    return ""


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


def played_out_lines(play: PlayedOut, seat_names: SeatNames) -> Iterator[str]:
    """For a scorecard: what each player held, and then each trick."""
    seats, terms = seat_names.table.seats, Terms(seat_names.table.sides, play.trump)
    leader, plays, tricks = play.leader, [], []
    for start in range(0, len(play.cards), seats):
        cards = play.cards[start : start + seats]
        plays += [(turn % seats, card) for turn, card in enumerate(cards, leader)]
        leader = (leader + cards.index(terms.best_card(cards))) % seats
        told = ", ".join(
            f"{seat_names.seat(seat)}: {card_name(card)}" for seat, card in plays[start:]
        )
        tricks.append(
            _("%(cards)s. Taken by %(name)s.") % {"cards": told, "name": seat_names.seat(leader)}
        )
    if play.trump:
        yield _("Trumps: %(suit)s.") % {"suit": SUITS_ALONE[play.trump]}
    if play.on_table:
        yield _("On the table: %(cards)s.") % {"cards": card_names(play.cards[: play.on_table])}
    for seat in range(seats):
        if held := set_of(card for holder, card in plays[play.on_table :] if holder == seat):
            facts = {"name": seat_names.seat(seat), "cards": card_names(cards_in(held))}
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
