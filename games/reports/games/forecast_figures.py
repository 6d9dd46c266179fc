"""The numbers from which the table's page previews an entry, since it decides nothing itself."""

from games.words.questions import tiebreak_text
from scoring.allowed import allowed_now
from scoring.entries import Dealer, Totals
from scoring.fields import Json
from scoring.game import Game
from scoring.hand import PlayedTrick
from scoring.questions import tiebreak
from scoring.rules import HouseRules


def offers(game: Game) -> Json:
    """Counts are each side's, in thirds; `least` is in the unit of a hand's totals."""
    rules, play, scored = game.table.rules, game.play, game.play.scored
    if game.outcome:
        banked = shown = counts = list(game.total_thirds)
    else:
        banked = [before + ruled for before, ruled in zip(scored.before, scored.ruled, strict=True)]
        shown = [count + declared for count, declared in zip(banked, scored.declared, strict=True)]
        counts = list(scored.after)
    return {
        "banked": banked,
        "shown_counts": shown,
        "counts": counts,
        "least": [thirds // rules.unit for thirds in play.hand.pooled(scored.thirds)],
        "allowed": sorted(allowed_now(play)),
        "asks_first_lead": _asks_first_lead(game),
        "can_claim": rules.allows_claims and not play.sheet.level,
        "can_show": play.ended_with_cards_held or not game.outcome,
        "tiebreak": None if play.sheet.level else _tiebreak(rules),
        "time_called": play.sheet.last_hand is not None,
        "previous": _just_totalled(game),
    }


def _asks_first_lead(game: Game) -> bool:
    """Of each deal of the first hand, until the answer stands or play has begun without it."""
    play = game.play
    if game.table.rules.first_lead != "four_of_coins" or play.begun or game.outcome:
        return False
    return not any(isinstance(what, Dealer) for _, what in play.hand.steps)


def _tiebreak(rules: HouseRules) -> Json | None:
    """What would be asked, so that a phone with no connection can ask while people remember."""
    kind = tiebreak(rules)
    return kind and {"kind": kind, "text": tiebreak_text(kind, rules)}


def _just_totalled(game: Game) -> Json | None:
    """The hand that a declaration made now may be meant for, and where it would go in."""
    ended, hand = game.play.sheet.hands, game.play.hand
    if hand.begun or hand.trump or hand.partners or not ended:
        return None
    cards = [step for step in ended[-1].hand.steps if isinstance(step.what, PlayedTrick | Totals)]
    if not cards or not isinstance(cards[-1].what, Totals):
        return None
    return {"hand": len(ended), "opening": cards[0].entry, "totals": cards[-1].entry}
