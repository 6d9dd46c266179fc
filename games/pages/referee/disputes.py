"""What a table may be arguing about: findings, claims and lay-downs, each with its evidence."""

from typing import NamedTuple
from urllib.parse import urlencode

from django.utils.translation import gettext as _

from games.pages.referee import house_rules
from games.pages.referee.exhibits import Exhibit, Face, exhibit, faces
from games.words.cards import declared, points
from games.words.entries import entry_text
from games.words.findings import KINDS, finding_text
from games.words.questions import question_text
from games.words.seat_names import SeatNames
from games.words.verdicts import claim_terms, laydown_text
from scoring.count import ScoredHand
from scoring.entries import Protest
from scoring.game import Game
from scoring.hand import Hand, JudgedLaydown
from scoring.questions import open_question
from scoring.referee.claims import Verdict
from scoring.referee.evidence import cards_at_issue, shown_for
from scoring.referee.findings import Finding, Grounds


class Dispute(NamedTuple):
    entry: int
    hand: int
    kind: str
    who: str
    text: str
    exhibits: list[Exhibit]
    rule: str
    closed_by: str
    open_cards: str
    """The query that plays out the cards which came with a protest."""


class JudgedClaim(NamedTuple):
    upheld: bool
    terms: list[tuple[str, str]]
    target: str
    short: str


class ClaimMade(NamedTuple):
    entry: int
    hand: int
    who: str
    verdict: JudgedClaim
    unverified: list[str]
    plain: list[tuple[int, str]]
    """The declarations in its count that name no cards, each with its entry."""
    rule: str
    can_show: bool


class LaydownMade(NamedTuple):
    entry: int
    hand: int
    who: str
    text: str
    faces: list[Face]
    threat: list[Face]


def disputes(game: Game, seat_names: SeatNames) -> list[Dispute]:
    return [
        _dispute(finding, number, scored, seat_names)
        for number, scored in enumerate(game.hands_within_reach, 1)
        for finding in scored.findings
    ]


def unanswered(game: Game, seat_names: SeatNames) -> str:
    question = open_question(game.play)
    return question_text(question, seat_names) if question else ""


def claims(game: Game, seat_names: SeatNames) -> list[ClaimMade]:
    return [
        _claim(scored.verdict, number, game, seat_names)
        for number, scored in enumerate(game.hands, 1)
        if scored.verdict
    ]


def laydowns(game: Game, seat_names: SeatNames) -> list[LaydownMade]:
    return [
        _laydown(entry, laydown, number, seat_names)
        for number, scored in enumerate(game.hands, 1)
        for entry, laydown in scored.hand.laydowns
    ]


def judged_claim(verdict: Verdict) -> JudgedClaim:
    short = points(verdict.target - verdict.count)
    terms = [term.rpartition(" ")[::2] for term in claim_terms(verdict)]
    return JudgedClaim(verdict.upheld, terms, points(verdict.target), short)


def _dispute(finding: Finding, hand: int, scored: ScoredHand, seat_names: SeatNames) -> Dispute:
    steps, marked = dict(scored.hand.steps), cards_at_issue(finding.grounds)
    drawn = {*finding.evidence, *shown_for(finding, scored.hand)}
    exhibits = (
        exhibit(entry, steps[entry], seat_names, marked) for entry in steps if entry in drawn
    )
    return Dispute(
        entry=finding.entry,
        hand=hand,
        kind=str(KINDS[finding.kind]),
        who="" if finding.seat is None else seat_names.seat(finding.seat),
        text=finding_text(finding, seat_names),
        exhibits=[each for each in exhibits if each],
        rule=house_rules.behind_finding(finding.kind, seat_names.table.rules),
        closed_by=entry_text(finding.closed_by, seat_names) if finding.closed_by else "",
        open_cards=_open_cards(finding.grounds, scored.hand, hand),
    )


def _open_cards(protest: Grounds, hand: Hand, number: int) -> str:
    if not isinstance(protest, Protest) or (play := protest.played_out) is None:
        return ""
    query: dict[str, object] = {"hand": number, "leader": play.leader, "trump": play.trump or ""}
    plays = [each for trick in hand.tricks_of(play) for each in trick.plays()]
    query["trick"] = "".join(card.code for _seat, card in plays[: play.on_table])
    for seat in range(hand.table.seats):
        held = (card.code for holder, card in plays[play.on_table :] if holder == seat)
        query[f"held{seat}"] = "".join(held)
    for team, pile in protest.piles:
        query |= {f"aces{team}": pile.aces, f"others{team}": pile.others}
    return urlencode(query)


def _claim(verdict: Verdict, hand: int, game: Game, seat_names: SeatNames) -> ClaimMade:
    unverified = [
        _("%(name)s has not yet shown the %(declaration)s.")
        % {
            "name": seat_names.seat(judged.declaration.seat),
            "declaration": declared(judged.declaration),
        }
        for judged in verdict.unverified
    ]
    return ClaimMade(
        entry=verdict.entry,
        hand=hand,
        who=seat_names.claimant(verdict.seat),
        verdict=judged_claim(verdict),
        unverified=unverified,
        plain=[
            (entry, entry_text(plain, seat_names))
            for entry, plain in game.hands[hand - 1].hand.plain_declarations
            if plain.side == verdict.side
        ],
        rule=house_rules.behind_claim(seat_names.table.rules),
        can_show=game.play.ended_with_cards_held and hand == len(game.hands),
    )


def _laydown(entry: int, laydown: JudgedLaydown, hand: int, seat_names: SeatNames) -> LaydownMade:
    threat = laydown.threat
    return LaydownMade(
        entry=entry,
        hand=hand,
        who=seat_names.seat(laydown.seat),
        text=laydown_text(laydown, seat_names),
        faces=faces(laydown.cards, [threat.beaten] if threat else []),
        threat=faces([threat.card], [threat.card]) if threat else [],
    )
