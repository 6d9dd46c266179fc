"""The piles beside a position: from the record, or counted at the table and checked."""

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from games.words.cards import pile_name
from scoring.cards import ALL, PACK, set_of, thirds_in
from scoring.entries import Pile
from scoring.hand import Hand
from scoring.referee.claims import pile_of
from scoring.referee.playout.known import piles_after
from scoring.referee.playout.position import Position
from scoring.table import Counts


def follows_the_record(hand: Hand, position: Position) -> bool:
    """Whether no trick is missing between the recorded ones and this position."""
    return (_gone(position) & ~hand.played).bit_count() == len(PACK) % hand.table.seats


def counted_piles(
    hand: Hand, position: Position, typed: list[Pile | None], names: list[str]
) -> tuple[Counts | None, int]:
    """Each team's thirds, if they can be told, and those of the odd card that is then left over."""
    recorded, gone = piles_after(hand, hand.tricks_played), _gone(position)
    if follows_the_record(hand, position):
        return tuple(map(thirds_in, recorded)), thirds_in(gone & ~hand.played)
    given = [pile for pile in typed if pile]
    if not given:
        return None, 0
    odd_cards, whole = len(PACK) % hand.table.seats, pile_of(gone)
    uncounted = len(typed) - len(given)
    if uncounted > (0 if odd_cards else 1):
        raise ValidationError(
            _("Count the pile of %(side)s too.") % {"side": names[typed.index(None)]}
        )
    rest = Pile(
        whole.aces - sum(pile.aces for pile in given),
        whole.others - sum(pile.others for pile in given),
    )
    if min(rest) < 0 or (not uncounted and sum(rest) > odd_cards):
        sentence = _("The piles do not fit these cards, which leave %(pile)s for all the piles.")
        raise ValidationError(sentence % {"pile": pile_name(whole)})
    piles = [pile or rest for pile in typed]
    for name, pile, least in zip(names, piles, map(pile_of, recorded), strict=True):
        if pile.aces < least.aces or pile.others < least.others:
            sentence = _("The recorded tricks already give %(side)s %(pile)s.")
            raise ValidationError(sentence % {"side": name, "pile": pile_name(least)})
    return tuple(pile.thirds for pile in piles), 0 if uncounted else rest.thirds


def _gone(position: Position) -> int:
    return ALL & ~sum(position.hands) & ~set_of(position.trick)
