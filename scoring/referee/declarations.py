"""Whether the cards bear a declaration out."""

from typing import Literal, NamedTuple

from scoring.entries import Action, Declaration
from scoring.referee.findings import next_ruling
from scoring.referee.inquiry import Inquiry
from scoring.referee.statements import Said


class JudgedDeclaration(NamedTuple):
    entry: int
    declaration: Declaration
    status: Literal["confirmed", "unverified", "refuted"]
    scores: bool


def judge_declarations(inquiry: Inquiry) -> tuple[JudgedDeclaration, ...]:
    return tuple(
        _judge(inquiry, said, said.how)
        for said in inquiry.said
        if isinstance(said.how, Declaration)
    )


def _judge(inquiry: Inquiry, said: Said, declaration: Declaration) -> JudgedDeclaration:
    if facts := inquiry.disproof(said):
        ruling = next_ruling(inquiry.hand, facts.step)
        dismissed = ruling is not None and ruling.action is Action.DISMISS
        return JudgedDeclaration(said.entry, declaration, "refuted", scores=dismissed)
    seen = inquiry.facts[-1].owned[declaration.seat] & declaration.cards
    if seen.bit_count() >= declaration.points:
        return JudgedDeclaration(said.entry, declaration, "confirmed", scores=True)
    return JudgedDeclaration(said.entry, declaration, "unverified", scores=True)
