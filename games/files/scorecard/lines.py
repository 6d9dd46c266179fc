"""A line for each hand, with every term that leads to the running total."""

from typing import NamedTuple

from django.utils.translation import gettext as _

from games.files.formats.grids import Points
from games.words.cards import combination, points
from games.words.entries import entry_text, score_text, settled, team_names
from games.words.seat_names import SeatNames
from games.words.verdicts import plain_term, ruled_term
from scoring.cards import POINT
from scoring.count import ScoredHand
from scoring.entries import Declared, Result, Totals
from scoring.game import Game
from scoring.referee.declarations import JudgedDeclaration
from scoring.table import Side


class HandScore(NamedTuple):
    cards: Points
    declared: Points
    ruled: Points
    total: Points
    sum: str
    """As in "7 + napoletana 3"."""


class ScorecardLine(NamedTuple):
    hand: int | None
    """None for a final score that was kept on paper."""
    dealer: str
    scores: list[HandScore]
    notes: list[str]
    counted: bool = True


def score_lines(game: Game, seat_names: SeatNames) -> list[ScorecardLine]:
    counted = [_line(number, scored, seat_names) for number, scored in enumerate(game.hands, 1)]
    later = [
        _uncounted(_line(number, scored, seat_names))
        for number, scored in enumerate(game.uncounted, len(counted) + 1)
    ]
    return [*counted, *_from_paper(game), *later]


def _line(number: int, scored: ScoredHand, seat_names: SeatNames) -> ScorecardLine:
    scores = [_score(scored, side) for side in range(len(scored.after))]
    return ScorecardLine(
        number, seat_names.seat(scored.hand.dealer), scores, _notes(scored, seat_names)
    )


def _uncounted(line: ScorecardLine) -> ScorecardLine:
    note = _("Not counted: the game was already over.")
    return line._replace(counted=False, notes=[note, *line.notes])


def _score(scored: ScoredHand, side: Side) -> HandScore:
    hand = scored.hand
    team = hand.teams[hand.team_of[side]] if scored.declared[side] else ()
    declarations = [
        f"+ {combination(judged.declaration)} {judged.declaration.points}"
        for judged in scored.declarations
        if hand.table.side_of[judged.declaration.seat] in team and _scores(judged, scored)
    ]
    declarations += [
        plain_term(each.points) for _, each in hand.plain_declarations if each.side in team
    ]
    terms = [points(scored.cards[side]), *declarations, *_ruling(scored.ruled[side])]
    amounts = (scored.cards, scored.declared, scored.ruled, scored.after)
    cards, declared, ruled, total = (Points(amount[side]) for amount in amounts)
    return HandScore(cards, declared, ruled, total, " ".join(terms))


def _scores(judged: JudgedDeclaration, scored: ScoredHand) -> bool:
    side = scored.hand.table.side_of[judged.declaration.seat]
    return judged.scores and side not in scored.offenders


def _ruling(thirds: int) -> list[str]:
    return [ruled_term(thirds)] if thirds else []


def _notes(scored: ScoredHand, seat_names: SeatNames) -> list[str]:
    notes = settled(scored, seat_names)
    notes += [entry_text(what, seat_names) for what in _not_in_the_figures(scored)]
    notes += [
        note for judged in scored.declarations for note in _declared(judged, scored, seat_names)
    ]
    if any(scored.taken):
        notes.append(
            _("In the tricks: %(score)s.") % {"score": score_text(scored.thirds, seat_names)}
        )
    named = [
        (_("Last trick: %(side)s."), scored.last_trick),
        (_("First to the target: %(side)s."), scored.first),
    ]
    notes += [note % {"side": seat_names.side(side)} for note, side in named if side is not None]
    if scored.cappotto is not None:
        team = team_names(seat_names, scored.hand)[scored.hand.team_of[scored.cappotto]]
        notes.append(_("Cappotto: %(side)s.") % {"side": team})
    for side in sorted(scored.offenders):
        notes.append(_("Forfeited by %(side)s.") % {"side": seat_names.side(side)})
    if not scored.complete:
        notes.append(_("Stopped by a claim.") if scored.verdict else _("Not finished."))
    return notes


def _not_in_the_figures(scored: ScoredHand) -> list[Declared | Totals]:
    hand = scored.hand
    told: list[Declared | Totals] = [what for _entry, what in hand.plain_declarations]
    if hand.table.rules.variant.counts_deals:
        told += [what for _entry, what in hand.steps if isinstance(what, Totals) and what.thirds]
    return told


def _declared(judged: JudgedDeclaration, scored: ScoredHand, seat_names: SeatNames) -> list[str]:
    sentence = entry_text(judged.declaration, seat_names)
    return [sentence] if _scores(judged, scored) else [sentence, _("It scores nothing.")]


def _from_paper(game: Game) -> list[ScorecardLine]:
    paper = game.play.paper
    if paper is None:
        return []
    # Any later result came after the end of the game, and has no effect.
    result = next(line.entry for line in game.lines if isinstance(line.entry, Result))
    scores = []
    for written, total in zip(result.points, paper.counts, strict=True):
        given, ruled = Points(written * POINT), total - written * POINT
        terms = " ".join([str(given), *_ruling(ruled)])
        scores.append(HandScore(given, Points(0), Points(ruled), Points(total), terms))
    return [ScorecardLine(None, "", scores, [_("The final score on paper replaces the count.")])]
