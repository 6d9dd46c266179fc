"""What the table's page is told once, because it never changes during a game."""

from typing import Any

from django.urls import reverse

from games import host
from games.store.games.store import StoredGame
from games.words.cards import SUITS_ALONE, card_name
from games.words.house_rules import rules_in_words
from scoring.allowed import ever_allowed
from scoring.cards import ACES, HONOUR_RANKS, OTHER_SCORING, PACK, SUITS
from scoring.entries import SIGNALS, Declaration
from scoring.parsing import LARGEST
from scoring.questions import tiebreak
from scoring.referee.playout.review import can_play_out
from scoring.table import Table
from scoring.totals import possible_sums
from scoring.tournament import table_limits

_ONE_OF_EACH_KIND = (
    Declaration(0, "napoletana", "D"),
    Declaration(0, "three", "A"),
    Declaration(0, "four", "A"),
)


def page_config(stored: StoredGame) -> dict[str, Any]:
    table = stored.game.table
    variant, has_solver = table.rules.variant, can_play_out(table)
    may_share = host.current().has_other_phones
    return {
        "id": stored.id,
        "urls": {
            "live": f"/live/game/{stored.id}",
            "referee": reverse("referee:game", args=[stored.id]),
            "again": reverse("table:again", args=[stored.id]),
            "names": reverse("table:names", args=[stored.id]),
            "ending": reverse("table:ending", args=[stored.id]),
            "share": reverse("table:share", args=[stored.id]) if may_share else None,
            "playout": reverse("playout:game", args=[stored.id]) if has_solver else None,
            "review": reverse("playout:reviews", args=[stored.id]) if has_solver else None,
        },
        "seats": table.seats,
        "first_dealer": table.dealer,
        "tricks": table.tricks,
        "unit": table.rules.unit,
        "sums": possible_sums(table),
        "lay_down_from": _lay_down_from(table),
        "house_rules": rules_in_words(table.rules),
        "cards": {card.code: {"name": card_name(card), "thirds": card.thirds} for card in PACK},
        "powers": {led: {card.code: variant.power(card, led) for card in PACK} for led in SUITS},
        "trump_powers": {card.code: variant.power(card, card.suit, card.suit) for card in PACK},
        "has_fixed_sum": variant.fixed_sum is not None,
        "game": variant.name,
        "entries": sorted(ever_allowed(table)),
        "binding": table_limits.BINDING if stored.tournament_id else (),
        "keypad": _keypad(table),
        "counts_deals": variant.counts_deals,
        "level_deal": variant.scored(table.nothing, table.rules.level_deal == "both"),
        "lowest_wins": table.rules.lowest_wins,
        "turns_cappotto_over": variant.turns_cappotto_over,
        "asks": tiebreak(table.rules),
        "suits": SUITS_ALONE,
        "honours": HONOUR_RANKS,
        "signals": SIGNALS,
        "declarations": {each.kind: each.points for each in _ONE_OF_EACH_KIND},
        "pile": {"aces": ACES.bit_count(), "others": OTHER_SCORING.bit_count()},
    }


def _keypad(table: Table) -> dict[str, int]:
    """How many totals a hand has, the range of each, and whether that is too wide for keys."""
    sums = possible_sums(table)
    least, most = (0, sums[-1]) if sums else (-LARGEST, LARGEST)
    is_typed = not table.rules.variant.has_tricks
    return {"totals": table.totals_in_a_hand, "least": least, "most": most, "is_typed": is_typed}


def _lay_down_from(table: Table) -> int | None:
    """How many tricks must be played before a lay-down is offered."""
    if not table.allows_laydowns:
        return None
    return next(tricks for tricks in range(table.tricks) if table.stock_is_empty_after(tricks))
