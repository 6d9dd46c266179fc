"""The open question as JSON, with the entry that the page completes to answer it."""

from typing import Any

from games.words.cast import Cast
from games.words.questions import question_text
from scoring.entries import Claim, Ruling, Totals
from scoring.game import Game
from scoring.questions import Question, open_question, uncounted_cards
from scoring.referee.claims import pile_of
from scoring.rules import HouseRules

Json = dict[str, Any]


def question_of(game: Game, cast: Cast) -> Json | None:
    question = open_question(game.play)
    if question is None:
        return None
    asked = {
        "kind": question.kind,
        "entry": question.number,
        "sides": list(question.sides),
        "text": question_text(question, cast),
    }
    if isinstance(question.entry, Totals):
        return asked | {"so_far": _totals(question.entry, game.table.rules)}
    if isinstance(question.entry, Ruling):
        return asked | {"so_far": _assigned(question.entry, cast)}
    return asked | {"so_far": _claim(question.entry), **_limits(game, question, question.entry)}


def _totals(totals: Totals, rules: HouseRules) -> Json:
    scores = [thirds // rules.unit for thirds in totals.thirds]
    told = {"first": totals.first, "last_trick": totals.last_trick}
    known = {field: side for field, side in told.items() if side is not None}
    return {"type": "hand", "thirds" if rules.thirds == "carry" else "points": scores, **known}


def _assigned(ruling: Ruling, cast: Cast) -> Json:
    """It names no hand, so its correction keeps the one that it has."""
    sent: Json = {"type": "ruling", "action": "assign", "reason": cast.reason(ruling.reason)}
    if play := ruling.played_out:
        sent["played_out"] = play._asdict() | {"cards": [card.code for card in play.cards]}
    told = {"first": ruling.first, "last_trick": ruling.last_trick}
    known = {field: side for field, side in told.items() if side is not None}
    return sent | {"card_points": list(ruling.card_points), **known}


def _claim(claim: Claim) -> Json:
    sent: Json = {"type": "claim", "seat": claim.seat}
    if claim.pile:
        sent["pile"] = claim.pile._asdict()
    if claim.other_piles:
        sent["other_piles"] = [{"side": side, **pile._asdict()} for side, pile in claim.other_piles]
    return sent


def _limits(game: Game, question: Question, claim: Claim) -> Json:
    """Each pile asked for holds its recorded tricks, and the piles share what is uncounted."""
    scored = next(hand for hand in game.hands if question.number in hand.hand.entries)
    return {
        "recorded": [pile_of(scored.taken[side])._asdict() for side in question.sides],
        "uncounted": uncounted_cards(scored, claim)._asdict(),
    }
