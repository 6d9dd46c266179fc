"""The documents of a game's scorecard and of a sitting's: the result, then how it came about."""

from django.utils.translation import gettext as _

from games.files.formats.grids import Points, dotted
from games.files.scorecard import labels
from games.files.scorecard.description import Scorecard
from games.files.scorecard.lines import HandScore, ScorecardLine
from games.files.scorecard.sitting import SittingCard
from games.files.sharing.share_document import ShareDocument, ShareItem, ShareLine, ShareSection
from games.reports.games.sitting import SittingLine
from games.words.cards import whole


def of_a_scorecard(card: Scorecard) -> ShareDocument:
    totals = [
        ShareLine(" / ".join(side.players), [str(side.total)], side.team, side.won)
        for side in card.sides
    ]
    sections = [ShareSection(items=[ShareItem("", [one]) for one in totals], notes=[card.verdict])]
    if card.lines:
        hands = [_hand(card, line) for line in card.lines]
        headings = [labels.what_a_hand_gives(card), _("Total")]
        sections.append(ShareSection("", hands, _("Hand"), headings))
    for title, remarks in card.sections:
        notes = [f"{labels.place_of(remark)}: {remark.text}" for remark in remarks]
        sections.append(ShareSection(title, notes=notes))
    return ShareDocument(dotted(_("Scorecard"), card.title), card.occasion, sections)


def of_a_sitting(card: SittingCard) -> ShareDocument:
    report = card.report
    tally = [
        ShareItem("", [ShareLine(row.name, [str(row.wins)], won=row.has_won)])
        for row in report.tally
    ]
    verdict = [report.verdict] if report.verdict else []
    sections = [
        ShareSection(_("Games won"), tally, notes=verdict),
        ShareSection("", list(map(_game, report.lines)), _("Game")),
    ]
    return ShareDocument(_("Sitting"), card.occasion, sections)


def _game(line: SittingLine) -> ShareItem:
    scores = list(map(whole, line.totals)) or [""] * len(line.sides)
    sides = [ShareLine(name, [score]) for name, score in zip(line.sides, scores, strict=True)]
    resting = line.resting and _("Resting: %(names)s") % {"names": line.resting}
    return ShareItem(str(line.number), sides, dotted(line.game, line.result, resting))


def _hand(card: Scorecard, line: ScorecardLine) -> ShareItem:
    sides = zip(card.sides, line.scores, strict=True)
    lines = [_score(side.name, score, counted=line.counted) for side, score in sides]
    return ShareItem(str(line.hand or ""), lines, " ".join(line.notes))


def _score(name: str, score: HandScore, *, counted: bool) -> ShareLine:
    gained = str(Points(score.cards.thirds + score.declared.thirds + score.ruled.thirds))
    total = str(score.total) if counted else ""
    signed = gained if gained.startswith("−") or gained == "0" else f"+{gained}"
    return ShareLine(name, [signed, total], "" if score.sum == gained else score.sum)
