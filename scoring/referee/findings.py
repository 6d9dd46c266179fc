"""What is wrong with a hand, the evidence for it, and whether a ruling has closed it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from scoring.cards import Card, cards_in
from scoring.entries import Declaration, Protest, Ruling, Show
from scoring.hand import Hand, JudgedLaydown, PlayedTrick
from scoring.referee.inquiry import Inquiry
from scoring.referee.statements import Discard, Facts, Said, Signalled
from scoring.table import Seat


class Kind(StrEnum):
    REVOKE = "revoke"
    FALSE_DECLARATION = "false_declaration"
    FALSE_SIGNAL = "false_signal"
    CONTRADICTION = "contradiction"
    LEAD_OUT_OF_TURN = "lead_out_of_turn"
    FORBIDDEN_SIGNAL = "forbidden_signal"
    PROTEST = "protest"


_IF_FALSE = {
    Discard: Kind.REVOKE,
    Declaration: Kind.FALSE_DECLARATION,
    Signalled: Kind.FALSE_SIGNAL,
}


class Sighting(NamedTuple):
    """Where a card first came to light. With no trick, it was shown."""

    entry: int
    seat: Seat
    card: Card
    trick: int | None


class Disproof(NamedTuple):
    said: Said
    cards: tuple[Sighting, ...]
    by_counting: bool
    """The cards alone do not refute it: some seat has no room for what would be left."""
    missing: tuple[Card, ...] = ()
    """The declared cards that its player cannot have had."""


Grounds = Disproof | tuple[Said, ...] | PlayedTrick | Signalled | Protest


@dataclass(frozen=True, slots=True)
class Finding:
    entry: int
    """Where it became provable."""
    kind: Kind
    seat: Seat | None
    grounds: Grounds
    evidence: tuple[int, ...]
    closed_by: Ruling | None

    @property
    def open(self) -> bool:
        return self.closed_by is None


class _Charge(NamedTuple):
    step: int
    kind: Kind
    seat: Seat | None
    grounds: Grounds


def findings_of(inquiry: Inquiry) -> tuple[Finding, ...]:
    hand, findings = inquiry.hand, []
    charges = [*_breaches(hand), *_falsehoods(inquiry)]
    for step, kind, seat, grounds in sorted(charges, key=lambda charge: charge.step):
        entry = hand.steps[step].entry
        evidence = tuple(sorted(_evidence(grounds, entry)))
        findings.append(Finding(entry, kind, seat, grounds, evidence, next_ruling(hand, step)))
    return tuple(findings)


def next_ruling(hand: Hand, step: int) -> Ruling | None:
    """A ruling closes the findings then open in its hand."""
    return next((what for _, what in hand.steps[step:] if isinstance(what, Ruling)), None)


def _breaches(hand: Hand) -> Iterator[_Charge]:
    """The findings that need no deduction."""
    allowed = hand.table.rules.signals
    for step, (_, what) in enumerate(hand.steps):
        if isinstance(what, PlayedTrick):
            if what.leader != what.on_lead:
                yield _Charge(step, Kind.LEAD_OUT_OF_TURN, what.leader, what)
            for seat, kind in what.signals:
                if allowed == "off" or (allowed == "leader" and seat != what.leader):
                    signal = Signalled(what.number, what.card_of(seat), kind)
                    yield _Charge(step, Kind.FORBIDDEN_SIGNAL, seat, signal)
        elif isinstance(what, Protest):
            yield _Charge(step, Kind.PROTEST, what.seat, what)


def _falsehoods(inquiry: Inquiry) -> Iterator[_Charge]:
    if inquiry.honest:
        return
    sightings = _sightings(inquiry.hand)
    for said in inquiry.said:
        if facts := inquiry.disproof(said):
            proof = _disproof(said, facts, sightings)
            yield _Charge(facts.step, _IF_FALSE[type(said.how)], said.statement.seat, proof)
    for facts, clash in inquiry.contradictions():
        yield _Charge(facts.step, Kind.CONTRADICTION, None, clash)


def _sightings(hand: Hand) -> list[Sighting]:
    first: dict[Card, Sighting] = {}
    for entry, what in hand.steps:
        if isinstance(what, PlayedTrick):
            for seat, card in what.plays():
                first.setdefault(card, Sighting(entry, seat, card, what.number))
        elif isinstance(what, Show | JudgedLaydown):
            for card in what.cards:
                first.setdefault(card, Sighting(entry, what.seat, card, None))
    if assigned := hand.assigned:
        for seat, card in assigned.plays():
            first.setdefault(card, Sighting(assigned.entry, seat, card, None))
    return list(first.values())


def _disproof(said: Said, facts: Facts, sightings: list[Sighting]) -> Disproof:
    """He had a card that he denied, or others had cards that he needed, or they do not fit."""
    statement = said.statement
    seen = [each for each in sightings if each.card.bit & facts.owned[each.seat]]
    his = [each for each in seen if each.seat == statement.seat]
    if denied := tuple(each for each in his if each.card.bit & statement.none_of):
        return Disproof(said, denied, by_counting=False)
    theirs = [each for each in seen if each.seat != statement.seat]
    elsewhere = tuple(each for each in theirs if each.card.bit & statement.some_of)
    enough_left = statement.some_of.bit_count() - len(elsewhere) >= statement.at_least
    missing: Sequence[Card] = ()
    if isinstance(said.how, Declaration):
        unseen = cards_in(statement.some_of & ~facts.owned[statement.seat])
        missing = unseen if enough_left else [each.card for each in elsewhere]
    return Disproof(said, elsewhere, by_counting=enough_left, missing=tuple(missing))


def _evidence(grounds: Grounds, entry: int) -> set[int]:
    if isinstance(grounds, Disproof):
        return {grounds.said.entry, entry, *(sighting.entry for sighting in grounds.cards)}
    if isinstance(grounds, PlayedTrick | Signalled | Protest):
        return {entry}
    return {said.entry for said in grounds}
