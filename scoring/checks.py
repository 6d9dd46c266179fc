"""An entry is refused only if it cannot have happened or cannot count."""

from collections.abc import Sequence

from scoring.cards import ALL, Card, CardSet, set_of
from scoring.count import ScoredHand, score_hand
from scoring.entries import (
    Action,
    Claim,
    Correctable,
    Dealer,
    Declaration,
    Declared,
    Laydown,
    Pile,
    Protest,
    Redeal,
    Ruling,
    Show,
    Totals,
    Trick,
    Trump,
    type_of,
)
from scoring.hand import Hand
from scoring.play import Line, Play
from scoring.referee.claims import pile_of
from scoring.refusal import Refusal, Why
from scoring.table import Seat, Side
from scoring.totals import check_partners_known, check_totals


def check_not_over(play: Play, entry: Correctable) -> None:
    if play.outcome is None or isinstance(entry, Protest | Ruling):
        return
    if not (isinstance(entry, Show) and play.ended_with_cards_held):
        raise Refusal(Why.GAME_OVER)


def check(play: Play, line: Line) -> None:
    """Whether the entry fits its place, be that place before or after the game's end."""
    hand = play.hand
    if line.entry and type_of(line.entry) not in play.table.rules.variant.entries:
        raise Refusal(Why.NOT_IN_THIS_GAME, type=type_of(line.entry))
    match entry := line.entry:
        case Trick():
            _check_trick(hand, entry)
        case Declaration() | Declared():
            check_declaration(hand, entry)
        case Totals():
            check_totals(hand, play.scored.thirds, entry)
        case Claim():
            _check_claim(play, line.number, entry)
        case Show():
            check_holds(play.dealt[-2] if play.stopped_by_claim else hand, entry.seat, entry.cards)
        case Laydown():
            _check_laydown(hand, entry)
        case Dealer() | Redeal() | Trump() if hand.played:
            raise Refusal(Why.TRICK_RECORDED)
        case Trump(suit) if any(
            isinstance(what, Declaration) and what.of != suit for _, what in hand.steps
        ):
            raise Refusal(Why.TRUMP_DECLARED)
        case Dealer(seat) if hand.table.rules.variant.has_trumps:
            _check_declarer_leads(hand, hand.table.next_seat(seat))
        case Ruling():
            _check_ruling(play, play.index_for(line), entry)


def _check_declarer_leads(hand: Hand, leader: Seat) -> None:
    """Only the seat after the dealer may declare, so a declaration settles who that is."""
    for _, what in hand.steps:
        if isinstance(what, Declaration) and what.seat != leader:
            raise Refusal(Why.TRUMP_DECLARED)
        if isinstance(what, Declared) and what.side != hand.table.side_of[leader]:
            raise Refusal(Why.TRUMP_DECLARED)


def _check_ruling(play: Play, index: int, ruling: Ruling) -> None:
    match ruling.action:
        case Action.FORFEIT_HAND | Action.REDEAL | Action.ASSIGN if play.paper:
            raise Refusal(Why.RESULT_GIVEN)
        case Action.REDEAL if index + 1 < play.begun:
            raise Refusal(Why.NEXT_HAND_BEGUN)
        case Action.ASSIGN:
            totals = ruling.as_totals(play.table.rules.unit)
            check_totals(play.dealt[index], play.table.nothing, totals)


def _check_trick(hand: Hand, trick: Trick) -> None:
    if hand.table.rules.variant.has_trumps and hand.trump is None:
        raise Refusal(Why.TRUMP_NEEDED)
    if hand.tricks_played + 1 == hand.table.tricks:
        check_partners_known(hand)
    leader = hand.leader if trick.leader is None else trick.leader
    for turn, card in enumerate(trick.cards):
        if card in trick.cards[:turn]:
            raise Refusal(Why.CARD_ALREADY_PLAYED, card=card, trick=hand.tricks_played + 1)
        check_holds(hand, (leader + turn) % hand.table.seats, [card])


def check_holds(hand: Hand, seat: Seat, cards: Sequence[Card]) -> None:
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


def check_declaration(hand: Hand, declaration: Declaration | Declared) -> None:
    rules = hand.table.rules
    if not rules.declarations:
        raise Refusal(Why.DECLARATIONS_OFF)
    if hand.tricks_played > rules.declare_until:
        raise Refusal(Why.DECLARATION_TOO_LATE, trick=rules.declare_until + 1)
    if rules.variant.has_trumps:
        _check_is_of_trumps(hand, declaration)
    if isinstance(declaration, Declared):
        return
    for _, what in hand.steps:
        if isinstance(what, Declaration) and (what.seat, what.of) == (
            declaration.seat,
            declaration.of,
        ):
            raise Refusal(Why.DUPLICATE_DECLARATION, seat=what.seat, declaration=what)


def _check_is_of_trumps(hand: Hand, declaration: Declaration | Declared) -> None:
    """The one declaration of a hand with trumps, whether its cards are named or not."""
    seat = hand.table.next_seat(hand.dealer)
    if isinstance(declaration, Declared):
        fits = declaration == Declared(hand.table.side_of[seat], 3)
        fits = fits and not any(isinstance(what, Declaration) for _, what in hand.steps)
    else:
        fits = (declaration.seat, declaration.of) == (seat, hand.trump)
    if not fits or hand.plain_declarations:
        raise Refusal(Why.ONLY_TRUMPS_DECLARED, seat=seat)


def _check_claim(play: Play, number: int, claim: Claim) -> None:
    table, hand = play.table, play.hand
    side = table.side_of[claim.seat]
    if not table.rules.allows_claims:
        raise Refusal(Why.CLAIMS_OFF)
    if play.sheet.level:
        raise Refusal(Why.CLAIM_IN_EXTRA_HAND)
    if claim.cards:
        if table.rules.claims != "sure_cards":
            raise Refusal(Why.NO_SURE_CARDS)
        check_holds(hand, claim.seat, claim.cards)
    if claim.pile is not None:
        _check_piles(play.scored, [(side, claim.pile), *claim.other_piles], set_of(claim.cards))
        return
    if table.rules.claims != "any_time" and table.side_of[hand.leader] != side:
        raise Refusal(Why.NOT_ON_LEAD, seat=hand.leader)
    verdict = score_hand(hand.after(number, claim), play.sheet.counts, play.sheet.target).verdict
    if not hand.played and not (verdict and verdict.upheld):
        raise Refusal(Why.PILE_NEEDED)


def _check_piles(scored: ScoredHand, piles: list[tuple[Side, Pile]], held: CardSet) -> None:
    """Each holds its side's recorded tricks, and no card is in two of them."""
    left = pile_of(ALL & ~scored.hand.played & ~held)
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
    check_holds(hand, laydown.seat, laydown.cards)
