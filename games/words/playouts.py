"""A position played out, as plain text."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.words.cards import points
from scoring.referee.playout.position import Position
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
