"""Which types of entry a table may be offered, so that no page has to work that out."""

from scoring.play import Play
from scoring.table import Table


def ever_allowed(table: Table) -> set[str]:
    """Those of the game that its house rules leave in."""
    rules = table.rules
    needs = {
        "declaration": rules.declarations,
        "declared": rules.declarations,
        "claim": rules.allows_claims,
        "laydown": table.allows_laydowns,
    }
    return {kind for kind in rules.variant.entries if needs.get(kind, True)}


def allowed_now(play: Play) -> set[str]:
    if play.outcome:
        return {"protest", "ruling", *["show"] * play.ended_with_cards_held}
    table, hand, variant = play.table, play.hand, play.table.rules.variant
    lacks_trump = variant.has_trumps and hand.trump is None
    lacks_partners = variant.has_partners and hand.partners is None
    in_time = hand.tricks_played <= table.rules.declare_until
    needs = {
        "trick": not lacks_trump and not (lacks_partners and hand.held == 1),
        "hand": not lacks_partners,
        "declaration": in_time and not lacks_trump,
        "declared": in_time,
        "claim": not play.sheet.level,
        "laydown": table.stock_is_empty_after(hand.tricks_played),
        "time": play.sheet.last_hand is None,
        **dict.fromkeys(("dealer", "redeal", "trump"), not hand.played),
    }
    return {kind for kind in ever_allowed(table) if needs.get(kind, True)}
