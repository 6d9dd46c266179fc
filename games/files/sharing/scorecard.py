"""The digest of a scorecard: the result, each hand, and what the referee had to say."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.files.formats.grids import Points, dotted
from games.files.scorecard import labels
from games.files.scorecard.description import Scorecard
from games.files.scorecard.lines import HandScore, ScoreLine
from games.files.sharing.digest import Digest, DigestItem, DigestLine, DigestSection


def of_a_scorecard(card: Scorecard) -> Digest:
    totals = [
        DigestLine(" / ".join(side.players), [str(side.total)], side.team, side.won)
        for side in card.sides
    ]
    sections = [
        DigestSection(items=[DigestItem("", [one]) for one in totals], notes=[card.verdict])
    ]
    if card.lines:
        hands = [_hand(card, line) for line in card.lines]
        headings = [pgettext("in a game", "Points"), _("Total")]
        sections.append(DigestSection("", hands, _("Hand"), headings))
    for title, remarks in card.sections:
        notes = [f"{labels.place_of(remark)}: {remark.text}" for remark in remarks]
        sections.append(DigestSection(title, notes=notes))
    return Digest(dotted(_("Scorecard"), card.title), card.occasion, sections)


def _hand(card: Scorecard, line: ScoreLine) -> DigestItem:
    sides = zip(card.sides, line.scores, strict=True)
    lines = [_score(side.name, score, counted=line.counted) for side, score in sides]
    return DigestItem(str(line.hand or ""), lines, " ".join(line.notes))


def _score(name: str, score: HandScore, *, counted: bool) -> DigestLine:
    gained = str(Points(score.cards.thirds + score.declared.thirds + score.ruled.thirds))
    total = str(score.total) if counted else ""
    signed = gained if gained.startswith(("−", "-")) else f"+{gained}"
    return DigestLine(name, [signed, total], "" if score.sum == gained else score.sum)
