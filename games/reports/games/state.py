"""A game's state as JSON. It needs no database, so the `referee` command gives the same."""

from functools import lru_cache

from games.reports.games import state_types as typed
from games.reports.games.question import claim_as_sent, question_of
from games.words import verdicts
from games.words.findings import finding_text
from games.words.seat_names import SeatNames
from games.words.why_won import why_won
from scoring.cards import POINT
from scoring.count import ScoredHand
from scoring.entries import Claim
from scoring.game import Game
from scoring.hand import Hand, JudgedLaydown, PlayedTrick
from scoring.referee.busso import Busso, bussi
from scoring.referee.claims import Verdict
from scoring.referee.declarations import JudgedDeclaration
from scoring.referee.evidence import cards_at_issue, shown_for
from scoring.referee.findings import Finding


def state_of(game: Game, seat_names: SeatNames) -> typed.ReplayedState:
    outcome, in_play = game.outcome, game.play.hand
    hands = [_hand(number, hand, seat_names) for number, hand in enumerate(game.hands, 1)]
    later = enumerate(game.uncounted, len(hands) + 1)
    return {
        "version": game.version,
        "status": game.status,
        "winners": list(outcome.winners) if outcome else [],
        "reason": outcome.reason if outcome else None,
        "verdict": verdicts.winners_text(game, seat_names),
        "question": question_of(game, seat_names),
        "why": why_won(game, seat_names),
        "totals": list(game.totals),
        "total_thirds": list(game.total_thirds),
        "target": game.play.sheet.target // POINT,
        "trump": None if outcome else in_play.trump,
        "partners": None if outcome else _partners(in_play),
        "hand": None if outcome else game.play.within_reach,
        "dealer": None if outcome else in_play.dealer,
        "leader": None if outcome else in_play.leader,
        "rules": game.table.rules.as_json(),
        "players": list(seat_names.players),
        "short_names": list(seat_names.seats),
        "sides": [list(seats) for seats in game.table.sides],
        "side_names": seat_names.sides,
        "hands": hands,
        "uncounted_hands": [_hand(number, hand, seat_names) for number, hand in later],
        "claims": [
            _claim(number, hand.verdict, hand.hand, seat_names)
            for number, hand in enumerate(game.hands, 1)
            if hand.verdict
        ],
        "laydowns": [
            _laydown(entry, laydown, seat_names)
            for hand in game.hands
            for entry, laydown in hand.hand.laydowns
        ],
        "findings": [
            _finding(number, finding, hand.hand, seat_names)
            for number, hand in enumerate(game.hands_within_reach, 1)
            for finding in hand.findings
        ],
    }


def _hand(number: int, scored: ScoredHand, seat_names: SeatNames) -> typed.Hand:
    figures, knocks = _of_an_ended_hand(scored) if scored.complete else (_figures(scored), [])
    texts = [verdicts.busso_text(busso, seat_names) for busso in knocks]
    return {"number": number, **figures, "bussi": texts}


# Every entry is answered with all the hands before it. States share these, so none is changed.
@lru_cache(maxsize=2048)
def _of_an_ended_hand(scored: ScoredHand) -> tuple[typed.HandFigures, list[Busso]]:
    return _figures(scored), bussi(scored.hand)


def _figures(scored: ScoredHand) -> typed.HandFigures:
    cards = list(scored.cards) if scored.complete else None
    return {
        "dealer": scored.hand.dealer,
        "tricks": [
            _trick(entry, what)
            for entry, what in scored.hand.steps
            if isinstance(what, PlayedTrick)
        ],
        "declarations": [_declaration(judged) for judged in scored.declarations],
        "declared": [
            {"entry": entry, "type": "declared", "side": what.side, "points": what.points}
            for entry, what in scored.hand.plain_declarations
        ],
        "declared_thirds": list(scored.declared),
        "trump": scored.hand.trump,
        "partners": _partners(scored.hand),
        "thirds": list(scored.thirds),
        "card_points": cards and [thirds // POINT for thirds in cards],
        "card_thirds": cards,
        "ruled_thirds": list(scored.ruled),
        "running_thirds": list(scored.after),
        "forfeited_by": sorted(scored.offenders),
    }


def _partners(hand: Hand) -> list[int] | None:
    return list(hand.partners) if hand.partners else None


def _trick(entry: int, trick: PlayedTrick) -> typed.Trick:
    return {
        "entry": entry,
        "leader": trick.leader,
        "cards": [card.code for card in trick.cards],
        "signals": [{"seat": seat, "kind": kind} for seat, kind in trick.signals],
        "winner": trick.winner,
    }


def _declaration(judged: JudgedDeclaration) -> typed.Declaration:
    declaration = judged.declaration
    fields: typed.Declaration = {
        "entry": judged.entry,
        "type": "declaration",
        "seat": declaration.seat,
        "kind": declaration.kind,
        "points": declaration.points,
        "status": judged.status,
        "scores": judged.scores,
    }
    fields["suit" if declaration.kind == "napoletana" else "rank"] = declaration.of
    if declaration.missing:
        fields["missing"] = declaration.missing
    return fields


def _claim(number: int, verdict: Verdict, hand: Hand, seat_names: SeatNames) -> typed.Claim:
    claim = next(what for _, what in hand.steps if isinstance(what, Claim))
    return {
        "entry": verdict.entry,
        "seat": verdict.seat,
        "upheld": verdict.upheld,
        "count_thirds": verdict.count,
        "hand": number,
        "entered": claim_as_sent(claim),
        "pile": verdict.pile._asdict(),
        "sum": verdicts.claim_sum(verdict),
        "unverified": [judged.entry for judged in verdict.unverified],
        "text": verdicts.claim_text(verdict, seat_names),
    }


def _laydown(entry: int, laydown: JudgedLaydown, seat_names: SeatNames) -> typed.Laydown:
    text = verdicts.laydown_text(laydown, seat_names)
    return {"entry": entry, "seat": laydown.seat, "valid": laydown.valid, "text": text}


def _finding(number: int, finding: Finding, hand: Hand, seat_names: SeatNames) -> typed.Finding:
    return {
        "entry": finding.entry,
        "hand": number,
        "kind": finding.kind,
        "seat": finding.seat,
        "evidence": list(finding.evidence),
        "open": finding.open,
        "text": finding_text(finding, seat_names),
        "shown": [
            {"seat": shown.seat, "cards": [card.code for card in shown.cards]}
            for shown in shown_for(finding, hand).values()
        ],
        "at_issue": sorted(card.code for card in cards_at_issue(finding.grounds)),
    }
