"""An entry is refused only if it cannot have happened or cannot count."""

from collections.abc import Sequence

from scoring.cards import ALL, Card, set_of
from scoring.count import ScoredHand, score_hand
from scoring.entries import (
    Action,
    Claim,
    Correctable,
    Dealer,
    Declaration,
    Laydown,
    Pile,
    Protest,
    Redeal,
    Ruling,
    Show,
    Totals,
    Trick,
)
from scoring.hand import Hand
from scoring.play import Line, Play
from scoring.referee.claims import pile_of
from scoring.refusal import Refusal, Why
from scoring.table import Seat, Side
from scoring.totals import check_totals


def check_not_over(play: Play, entry: Correctable) -> None:
    if play.outcome is None or isinstance(entry, Protest | Ruling):
        return
    if not (isinstance(entry, Show) and play.ended_with_cards_held):
        raise Refusal(Why.GAME_OVER)


def check(play: Play, line: Line) -> None:
    """Whether the entry fits its place, be that place before or after the game's end."""
    hand = play.hand
    match entry := line.entry:
        case Trick():
            _check_trick(hand, entry)
        case Declaration():
            check_declaration(hand, entry)
        case Totals():
            check_totals(play.table, play.scored.thirds, entry)
        case Claim():
            _check_claim(play, line.number, entry)
        case Show():
            _check_holds(play.dealt[-2] if play.stopped_by_claim else hand, entry.seat, entry.cards)
        case Laydown():
            _check_laydown(hand, entry)
        case Dealer() | Redeal() if hand.played:
            raise Refusal(Why.TRICK_RECORDED)
        case Ruling(action=Action.FORFEIT_HAND | Action.REDEAL) if play.paper:
            raise Refusal(Why.RESULT_GIVEN)
        case Ruling(action=Action.REDEAL) if play.index_for(line) + 1 < play.begun:
            raise Refusal(Why.NEXT_HAND_BEGUN)


def _check_trick(hand: Hand, trick: Trick) -> None:
    leader = hand.leader if trick.leader is None else trick.leader
    for turn, card in enumerate(trick.cards):
        if card in trick.cards[:turn]:
            raise Refusal(Why.CARD_ALREADY_PLAYED, card=card, trick=hand.tricks_played + 1)
        _check_holds(hand, (leader + turn) % hand.table.seats, [card])


def _check_holds(hand: Hand, seat: Seat, cards: Sequence[Card]) -> None:
    for card in cards:
        if card.bit & hand.played:
            trick = next(trick for trick in hand.tricks if card in trick.cards)
            raise Refusal(Why.CARD_ALREADY_PLAYED, card=card, trick=trick.number)
        for other, shown in enumerate(hand.shown):
            if card.bit & shown and other != seat:
                raise Refusal(Why.SHOWN_BY_ANOTHER, card=card, seat=other)
    if len(cards) > hand.held:
        raise Refusal(Why.WRONG_HOLDING, seat=seat, held=hand.held)
    if (hand.shown[seat] | set_of(cards)).bit_count() > hand.held:
        raise Refusal(Why.NOT_AMONG_SHOWN, seat=seat)


def check_declaration(hand: Hand, declaration: Declaration) -> None:
    rules = hand.table.rules
    if not rules.declarations:
        raise Refusal(Why.DECLARATIONS_OFF)
    if hand.tricks_played > rules.declare_until:
        raise Refusal(Why.DECLARATION_TOO_LATE, trick=rules.declare_until + 1)
    for _, what in hand.steps:
        if isinstance(what, Declaration) and (what.seat, what.of) == (
            declaration.seat,
            declaration.of,
        ):
            raise Refusal(Why.DUPLICATE_DECLARATION, seat=what.seat, declaration=what)


def _check_claim(play: Play, number: int, claim: Claim) -> None:
    table, hand = play.table, play.hand
    side = table.side_of[claim.seat]
    if not table.rules.allows_claims:
        raise Refusal(Why.CLAIMS_OFF)
    if play.sheet.level:
        raise Refusal(Why.CLAIM_IN_EXTRA_HAND)
    if claim.pile is not None:
        _check_piles(play.scored, [(side, claim.pile), *claim.other_piles])
        return
    if table.rules.claims == "on_lead" and table.side_of[hand.leader] != side:
        raise Refusal(Why.NOT_ON_LEAD, seat=hand.leader)
    verdict = score_hand(hand.after(number, claim), play.sheet.counts).verdict
    if not hand.played and not (verdict and verdict.upheld):
        raise Refusal(Why.PILE_NEEDED)


def _check_piles(scored: ScoredHand, piles: list[tuple[Side, Pile]]) -> None:
    """Each holds its side's recorded tricks, and no card is in two of them."""
    left = pile_of(ALL & ~scored.hand.played)
    for side, pile in piles:
        least = pile_of(scored.taken[side])
        most = Pile(least.aces + left.aces, least.others + left.others)
        if not all(low <= n <= high for low, n, high in zip(least, pile, most, strict=True)):
            why = Why.IMPOSSIBLE_PILE if side == piles[0][0] else Why.IMPOSSIBLE_OTHER_PILE
            raise Refusal(why, side=side, least=least, most=most)
        left = Pile(most.aces - pile.aces, most.others - pile.others)


def check_may_lay_down(hand: Hand) -> None:
    table = hand.table
    if not table.allows_laydowns:
        raise Refusal(Why.LAYDOWN_OFF)
    if not table.stock_is_empty_after(hand.tricks_played):
        raise Refusal(Why.STOCK_NOT_EMPTY)


def _check_laydown(hand: Hand, laydown: Laydown) -> None:
    check_may_lay_down(hand)
    if laydown.seat != hand.leader:
        raise Refusal(Why.NOT_ON_LEAD, seat=hand.leader)
    if len(laydown.cards) != hand.held:
        raise Refusal(Why.WRONG_HOLDING, seat=laydown.seat, held=hand.held)
    _check_holds(hand, laydown.seat, laydown.cards)
