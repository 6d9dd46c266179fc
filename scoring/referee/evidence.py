"""The cards to draw beside a finding."""

from scoring.cards import Card
from scoring.entries import Declaration, Protest, Show
from scoring.hand import Hand, JudgedLaydown, PlayedTrick
from scoring.referee.findings import Disproof, Finding, Grounds, Kind
from scoring.referee.statements import Signalled


def cards_at_issue(grounds: Grounds) -> set[Card]:
    if isinstance(grounds, Protest):
        return set()
    if isinstance(grounds, PlayedTrick):
        return {grounds.cards[0]}
    if isinstance(grounds, Signalled):
        return {grounds.card}
    if isinstance(grounds, Disproof):
        seen = (sighting.card for sighting in grounds.cards)
        return {*cards_at_issue((grounds.said,)), *seen, *grounds.missing}
    return {said.how.card for said in grounds if not isinstance(said.how, Declaration)}


def shown_for(finding: Finding, hand: Hand) -> dict[int, Show | JudgedLaydown]:
    """By entry. A declaration is checked against all that anyone put face up."""
    everything = finding.kind is Kind.FALSE_DECLARATION
    return {
        entry: what
        for entry, what in hand.steps
        if isinstance(what, Show | JudgedLaydown) and (everything or entry in finding.evidence)
    }
