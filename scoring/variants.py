"""The games, and all that sets one apart from another. Amounts are in thirds."""

from collections.abc import Sequence

from scoring.cards import POINT, Card

ELEVEN = 11 * POINT
Amounts = tuple[int, ...]


class Variant:
    """Tressette. Each other game says where it differs."""

    name = "tressette"
    seats = range(2, 6)
    plays_alone = False
    lowest_wins = False
    is_a_race = True
    """Otherwise the game ends with the hand in which anyone reaches the target, level or not."""
    has_laydowns = True
    fixed_sum: int | None = None
    """What a hand's totals add up to, where that does not depend on dropped thirds."""
    turns_cappotto_over = False

    def power(self, card: Card, led: str) -> int:
        """The card with the most takes the trick."""
        return card.strength if card.suit == led else 0

    def taking_place(self, cards: Sequence[Card]) -> int:
        powers = [self.power(card, cards[0].suit) for card in cards]
        return powers.index(max(powers))

    def totals_from_tricks(self, kept: Amounts, _last_trick: int) -> Amounts:
        return kept

    def scored(self, totals: Amounts) -> Amounts:
        """What a hand with these totals adds to each count."""
        if self.turns_cappotto_over and ELEVEN in totals:
            return tuple(ELEVEN - thirds for thirds in totals)
        return totals


class Ciapano(Variant):
    name = "ciapano"
    seats = range(3, 6)
    plays_alone = True
    lowest_wins = True
    is_a_race = False
    has_laydowns = False
    fixed_sum = ELEVEN
    turns_cappotto_over = True

    def totals_from_tricks(self, kept: Amounts, last_trick: int) -> Amounts:
        """The last trick takes the thirds that the others drop."""
        rest = ELEVEN - sum(kept)
        return tuple(thirds + rest * (side == last_trick) for side, thirds in enumerate(kept))


TRESSETTE, CIAPANO = Variant(), Ciapano()
VARIANTS = {variant.name: variant for variant in (TRESSETTE, CIAPANO)}
