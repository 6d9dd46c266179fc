"""The games, and all that sets one apart from another. Amounts are in thirds."""

from collections.abc import Sequence

from scoring.cards import POINT, RANKS, Card
from scoring.refusal import Why

ELEVEN = 11 * POINT
Amounts = tuple[int, ...]

_IN_ANY_GAME = frozenset({"hand", "dealer", "redeal", "time", "result", "protest", "ruling"})
_OF_THE_CARDS = frozenset({"trick", "declaration", "declared", "show"})


class Variant:
    """Tressette. Each other game says where it differs."""

    name = "tressette"
    entries = _IN_ANY_GAME | _OF_THE_CARDS | {"claim", "laydown"}
    """The types of entry that it has a use for, though a house rule may still refuse one."""
    seats = range(2, 6)
    side_sizes: Amounts | None = None
    sides = range(2, 6)
    plays_alone = False
    wrong_table = Why.BAD_SIDES
    """The refusal for a table that does not fit those four."""
    lowest_wins = False
    is_a_race = True
    """Otherwise the game ends with the hand in which anyone reaches the target, level or not."""
    has_laydowns = True
    fixed_sum: int | None = None
    """What a hand's totals add up to, where that does not depend on dropped thirds."""
    turns_cappotto_over = False
    counts_deals = False
    takes_any_totals = False
    hand_worth = ELEVEN
    """What a forfeit gives or costs."""

    def can_seat(self, sizes: Amounts) -> bool:
        """`sizes` is how many players each side has."""
        fits = sum(sizes) in self.seats and len(sizes) in self.sides
        return (
            fits and self.side_sizes in (None, sizes) and not (self.plays_alone and max(sizes) > 1)
        )

    @property
    def has_tricks(self) -> bool:
        return "trick" in self.entries

    @property
    def has_trumps(self) -> bool:
        return "trump" in self.entries

    @property
    def has_partners(self) -> bool:
        """Whether the teams change from hand to hand."""
        return "partners" in self.entries

    def power(self, card: Card, led: str, trump: str | None = None) -> int:
        """The card with the most takes the trick."""
        if card.suit == trump:
            return len(RANKS) + card.strength
        return card.strength if card.suit == led else 0

    def taking_place(self, cards: Sequence[Card], trump: str | None) -> int:
        powers = [self.power(card, cards[0].suit, trump) for card in cards]
        return powers.index(max(powers))

    def totals_from_tricks(self, kept: Amounts, _last_trick: int) -> Amounts:
        return kept

    def scored(self, totals: Amounts, _level_to_both: bool) -> Amounts:
        """What a hand with these totals adds to each count."""
        if self.turns_cappotto_over and ELEVEN in totals:
            return tuple(ELEVEN - thirds for thirds in totals)
        return totals


class Ciapano(Variant):
    name = "ciapano"
    seats = range(3, 6)
    plays_alone = True
    wrong_table = Why.CIAPANO_ALONE
    lowest_wins = True
    is_a_race = False
    has_laydowns = False
    fixed_sum = ELEVEN
    turns_cappotto_over = True

    def totals_from_tricks(self, kept: Amounts, last_trick: int) -> Amounts:
        """The last trick takes the thirds that the others drop."""
        rest = ELEVEN - sum(kept)
        return tuple(thirds + rest * (side == last_trick) for side, thirds in enumerate(kept))


class Marafone(Variant):
    name = "marafone"
    entries = _IN_ANY_GAME | _OF_THE_CARDS | {"claim", "trump"}
    seats = range(4, 5)
    side_sizes = (2, 2)
    wrong_table = Why.NOT_TWO_PAIRS
    has_laydowns = False


class Chiamatre(Variant):
    name = "chiamatre"
    entries = _IN_ANY_GAME | _OF_THE_CARDS | {"partners"}
    seats = range(4, 6)
    wrong_table = Why.NOT_FOUR_OR_FIVE_ALONE
    plays_alone = True
    is_a_race = False
    has_laydowns = False


class Briscola(Variant):
    name = "briscola"
    entries = _IN_ANY_GAME
    sides = range(2, 3)
    wrong_table = Why.NOT_TWO_SIDES
    has_laydowns = False
    fixed_sum = 120 * POINT
    counts_deals = True
    hand_worth = POINT

    def scored(self, totals: Amounts, level_to_both: bool) -> Amounts:
        if min(totals) == max(totals) and not level_to_both:
            return (0,) * len(totals)
        return tuple(POINT * (points == max(totals)) for points in totals)


class AnyOther(Variant):
    name = "other"
    entries = _IN_ANY_GAME
    is_a_race = False
    has_laydowns = False
    takes_any_totals = True


TRESSETTE, CIAPANO, MARAFONE, CHIAMATRE = Variant(), Ciapano(), Marafone(), Chiamatre()
BRISCOLA, OTHER = Briscola(), AnyOther()
VARIANTS = {each.name: each for each in (TRESSETTE, CIAPANO, MARAFONE, CHIAMATRE, BRISCOLA, OTHER)}
