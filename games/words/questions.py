"""What the table is asked when the answer can change who wins."""

from django.utils.translation import gettext as _

from games.words.seat_names import SeatNames
from scoring.questions import Question, Tiebreak
from scoring.rules import HouseRules


def question_text(question: Question, seat_names: SeatNames) -> str:
    if question.kind == "pile":
        return _("The score alone does not prove the claim, so its pile must be counted.")
    if question.kind == "other_piles":
        return _("The claim is wrong, and the other piles decide who wins.")
    return tiebreak_text(question.kind, seat_names.table.rules)


def tiebreak_text(kind: Tiebreak, rules: HouseRules) -> str:
    if kind == "last_trick":
        return _("Who took the last trick?")
    return _("Who reached %(target)s first?") % {"target": rules.target}
