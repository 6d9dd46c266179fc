"""The open question as JSON, with the entry that the page completes to answer it."""

from games.reports.games import state_types as typed
from games.words.questions import question_text
from games.words.seat_names import SeatNames
from scoring.entries import Claim, Ruling, Totals
from scoring.fields import Json
from scoring.game import Game
from scoring.questions import open_question, uncounted_cards
from scoring.referee.claims import pile_of
from scoring.rules import HouseRules


def question_of(game: Game, seat_names: SeatNames) -> typed.Question | None:
    question = open_question(game.play)
    if question is None:
        return None
    asked: typed.Question = {
        "kind": question.kind,
        "entry": question.number,
        "sides": list(question.sides),
        "text": question_text(question, seat_names),
        "so_far": _so_far(question.entry, game.table.rules, seat_names),
    }
    if isinstance(question.entry, Claim):
        # Each pile asked for holds its recorded tricks, and the piles share what is uncounted.
        scored = next(hand for hand in game.hands if question.number in hand.hand.entries)
        asked["recorded"] = [pile_of(scored.taken[side])._asdict() for side in question.sides]
        asked["uncounted"] = uncounted_cards(scored, question.entry)._asdict()
    return asked


def _so_far(entry: Totals | Ruling | Claim, rules: HouseRules, seat_names: SeatNames) -> Json:
    if isinstance(entry, Claim):
        return claim_as_sent(entry)
    sent = _totals(entry, rules) if isinstance(entry, Totals) else _assigned(entry, seat_names)
    told = {"first": entry.first, "last_trick": entry.last_trick}
    return sent | {field: side for field, side in told.items() if side is not None}


def _totals(totals: Totals, rules: HouseRules) -> Json:
    scores = [thirds // rules.unit for thirds in totals.thirds]
    return {"type": "hand", "thirds" if rules.thirds == "carry" else "points": scores}


def _assigned(ruling: Ruling, seat_names: SeatNames) -> Json:
    """It names no hand, so its correction keeps the one that it has."""
    sent: Json = {"type": "ruling", "action": "assign", "reason": seat_names.reason(ruling.reason)}
    if play := ruling.played_out:
        sent["played_out"] = play._asdict() | {"cards": [card.code for card in play.cards]}
    return sent | {"card_points": list(ruling.card_points)}


def claim_as_sent(claim: Claim) -> Json:
    sent: Json = {"type": "claim", "seat": claim.seat}
    if claim.pile:
        sent["pile"] = claim.pile._asdict()
    if claim.other_piles:
        sent["other_piles"] = [{"side": side, **pile._asdict()} for side, pile in claim.other_piles]
    if claim.cards:
        sent["cards"] = [card.code for card in claim.cards]
    if claim.cannot_say:
        sent["cannot_say"] = True
    return sent
