"""An entry as one line of a game's history."""

from collections.abc import Sequence

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games.words.cards import SIGNALS, SUITS_ALONE, card_names, declared, pile_name, points
from games.words.seat_names import SeatNames
from scoring import entries
from scoring.cards import POINT
from scoring.count import ScoredHand
from scoring.entries import Action, Change, Entry, Ruling
from scoring.hand import Hand, PlayedTrick

_RULINGS = {
    Action.FORFEIT_HAND: gettext_lazy("Ruling: the hand is forfeited by %(side)s."),
    Action.STANDS: gettext_lazy("Ruling: the score stands as it is now entered."),
    Action.DISMISS: gettext_lazy("Ruling: the findings are dismissed."),
    Action.POINTS: gettext_lazy("Ruling: %(points)s for %(side)s."),
    Action.REDEAL: gettext_lazy("Ruling: the hand is dealt again."),
    Action.AWARD: gettext_lazy("Ruling: the game is awarded to %(side)s."),
}


def entry_text(entry: Entry | PlayedTrick, seat_names: SeatNames) -> str:
    reason = getattr(entry, "reason", None)
    because = [_("Reason: “%(reason)s”") % {"reason": seat_names.reason(reason)}] if reason else []
    return " ".join([*_sentences(entry, seat_names), *because])


def score_text(thirds: Sequence[int], seat_names: SeatNames) -> str:
    return ", ".join(
        f"{seat_names.side(side)} {points(score)}" for side, score in enumerate(thirds)
    )


def settled(scored: ScoredHand, seat_names: SeatNames) -> list[str]:
    """What a hand was played under, where that changes from hand to hand."""
    hand, sentences = scored.hand, []
    if scored.target != seat_names.table.rules.target_thirds:
        raised = {"target": points(scored.target)}
        sentences.append(_("The target had risen to %(target)s.") % raised)
    if hand.trump:
        sentences.append(entry_text(entries.Trump(hand.trump), seat_names))
    if hand.partners:
        sentences.append(_partners(hand.partners, seat_names))
    return sentences


def team_names(seat_names: SeatNames, hand: Hand) -> list[str]:
    """Whose totals that hand has, in their order."""
    if seat_names.table.rules.variant.has_partners and hand.partners is None:
        return [_("The caller's team"), _("The others")]
    return [" / ".join(map(seat_names.side, team)) for team in hand.teams]


def _totals_text(thirds: Sequence[int], seat_names: SeatNames) -> str:
    if not seat_names.table.rules.variant.has_partners:
        return score_text(thirds, seat_names)
    facts = {"callers": points(thirds[0]), "others": points(thirds[1])}
    return _("%(callers)s for the caller's team, %(others)s for the others") % facts


def _sentences(entry: Entry | PlayedTrick, seat_names: SeatNames) -> list[str]:
    match entry:
        case PlayedTrick() | entries.Trick():
            return _trick(entry, seat_names)
        case entries.Totals():
            return _totals(entry, seat_names)
        case entries.Result(scores):
            score = score_text([score * POINT for score in scores], seat_names)
            return [_("Final score: %(score)s.") % {"score": score}]
        case entries.Redeal():
            return [_("The hand is dealt again.")]
        case entries.Time():
            return [_("Time is called.")]
        case entries.Declared(side, declared_points):
            made = {"side": seat_names.side(side), "points": declared_points}
            return [_("A declaration of %(points)d for %(side)s.") % made]
        case entries.Trump(suit):
            return [_("Trumps: %(suit)s.") % {"suit": SUITS_ALONE[suit]}]
        case entries.Partners(seats):
            return [_partners(seats, seat_names)]
        case Ruling():
            return [_ruling(entry, seat_names), *_told(entry, seat_names)]
        case entries.Correction():
            return [_change(change, seat_names) for change in entry.changes]
        case entries.Claim():
            claim = _by_a_player(entry, seat_names.claimant(entry.seat))
            return [claim, *_other_piles(entry, seat_names)]
        case _:
            return [_by_a_player(entry, seat_names.seat(entry.seat))]


def _partners(seats: Sequence[int], seat_names: SeatNames) -> str:
    names = {"name": seat_names.seat(seats[0]), "partner": seat_names.seat(seats[-1])}
    if len(seats) == 1:
        return _("%(name)s plays alone.") % names
    return _("%(name)s called, and plays with %(partner)s.") % names


def _ruling(ruling: Ruling, seat_names: SeatNames) -> str:
    if ruling.action is Action.ASSIGN:
        score = _totals_text(
            [each * seat_names.table.rules.unit for each in ruling.card_points], seat_names
        )
        return _("Ruling: the hand's card points are %(score)s.") % {"score": score}
    signed = f"{'+' * (ruling.points > 0)}{points(ruling.points * POINT)}"
    return str(_RULINGS[ruling.action]) % {"side": seat_names.side(ruling.side), "points": signed}


def _other_piles(claim: entries.Claim, seat_names: SeatNames) -> list[str]:
    sentences = [
        _("The pile of %(side)s: %(pile)s.")
        % {"side": seat_names.side(side), "pile": pile_name(pile)}
        for side, pile in claim.other_piles
    ]
    if claim.cards:
        sentences.append(_("Added from the hand: %(cards)s.") % {"cards": card_names(claim.cards)})
    if claim.cannot_say:
        sentences.append(_("A pile could not be counted."))
    return sentences


def _by_a_player(entry: Entry, name: str) -> str:
    sentence, facts = _sentence_and_facts(entry)
    return sentence % {"name": name, **facts}


def _sentence_and_facts(entry: Entry) -> tuple[str, dict[str, str]]:
    match entry:
        case entries.Declaration():
            return _("%(name)s declared %(declaration)s."), {"declaration": declared(entry)}
        case entries.Claim(pile=entries.Pile() as pile):
            return _("%(name)s claimed, with %(pile)s."), {"pile": pile_name(pile)}
        case entries.Claim():
            return _("%(name)s claimed."), {}
        case entries.Show():
            return _("%(name)s showed: %(cards)s."), {"cards": card_names(entry.cards)}
        case entries.Laydown():
            return _("%(name)s laid down: %(cards)s."), {"cards": card_names(entry.cards)}
        case entries.Dealer():
            return _("%(name)s deals."), {}
        case _:
            return _("%(name)s called the referee."), {}


def _trick(trick: PlayedTrick | entries.Trick, seat_names: SeatNames) -> list[str]:
    cards = card_names(trick.cards)
    if isinstance(trick, PlayedTrick):
        facts = {"number": trick.number, "name": seat_names.seat(trick.winner), "cards": cards}
        sentences = [_("Trick %(number)d, taken by %(name)s: %(cards)s.") % facts]
    else:
        sentences = [_("Trick: %(cards)s.") % {"cards": cards}]
    for seat, kind in trick.signals:
        signal = {"name": seat_names.seat(seat), "signal": SIGNALS[kind]}
        sentences.append(_("%(name)s signalled %(signal)s.") % signal)
    return sentences


def _totals(totals: entries.Totals, seat_names: SeatNames) -> list[str]:
    if totals.winner is not None:
        return [_("The deal goes to %(side)s.") % {"side": seat_names.side(totals.winner)}]
    is_any_game = seat_names.table.rules.variant.takes_any_totals
    sentence = _("Points: %(score)s.") if is_any_game else _("Card points: %(score)s.")
    return [
        sentence % {"score": _totals_text(totals.thirds, seat_names)},
        *_told(totals, seat_names),
    ]


def _told(totals: entries.Totals | Ruling, seat_names: SeatNames) -> list[str]:
    sentences = []
    if totals.last_trick is not None:
        sentences.append(_("Last trick: %(side)s.") % {"side": seat_names.side(totals.last_trick)})
    if totals.first is not None:
        sentences.append(
            _("First to the target: %(side)s.") % {"side": seat_names.side(totals.first)}
        )
    if totals.cannot_say:
        sentences.append(_("The table could not tell the sides at the target apart."))
    return sentences


def _change(change: Change, seat_names: SeatNames) -> str:
    if change.entry is None:
        return _("Entry %(number)d is struck out.") % {"number": change.number}
    facts = {"number": change.number, "entry": entry_text(change.entry, seat_names)}
    if change.inserts:
        return _("Inserted before entry %(number)d: %(entry)s") % facts
    return _("Entry %(number)d now reads: %(entry)s") % facts
