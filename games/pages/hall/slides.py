"""Cuts a tournament into the slides of the hall screen, each of which fits in large type."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from django.utils.translation import gettext as _

from games.reports.bracket import drawing, knockout
from games.reports.tournaments import lives, pairings, standings
from games.reports.tournaments.board import Board
from games.reports.tournaments.clubs import club_table
from games.store.people.text import fold
from games.words import terms
from scoring.tournament.result import How
from scoring.tournament.round import Stage
from scoring.tournament.score_line import Fate

T = TypeVar("T")

ROWS = 8  # As in screen.css.
MOST_COLUMNS = 8
CLOSE_COLUMNS, CLOSE_ROWS = 5, 9  # A close-up holds a bracket of 16 and its third-place match.
SCREEN = drawing.Frame(1020, 672, 34)  # The pixels that a slide has at 1280 by 720.


class Slide(NamedTuple):
    kind: str  # Names its template.
    title: str
    content: object
    when: str = ""


class Idle(NamedTuple):
    """A row of the pairings for an entrant with no match."""

    name: str
    why: str


def slides(board: Board) -> list[Slide]:
    tournament = board.tournament
    if not tournament.rounds:
        entrants = sorted((str(board.names[entrant]) for entrant in tournament.present), key=fold)
        return _paged("entrants", _("Entrants"), entrants, 2 * ROWS)
    if tournament.is_finished:
        winner = Slide("winner", _("Final places"), standings.first_placed(board))
        places = _paged("places", _("Final places"), standings.final_places(board))
        return [winner, *places, *_clubs(board), *_bracket(board)]
    return [*_pairings(board), *_lives(board), *_bracket(board), *_standings(board)]


def _pairings(board: Board) -> Iterator[Slide]:
    if sheets := pairings.group_sheets(board):
        for sheet in sheets:
            if sheet.when == sheets[0].when:
                yield from _paged("pairings", sheet.name, sheet.lines, when=sheet.when)
        return
    for round in pairings.current_rounds(board.tournament):
        sheet = pairings.round_sheet(board, round)
        # A bracket shows who goes straight on.
        is_drawn = round.stage is Stage.KNOCKOUT and board.has_bracket
        byes = [Idle(name, str(terms.HOW[How.BYE])) for name in sheet.byes if not is_drawn]
        resting = [Idle(name, str(terms.FATES[Fate.REST])) for name in sheet.resting]
        for_third = [line for line in sheet.lines if line.match.pairing.third_place]
        lines = [line for line in sheet.lines if not line.match.pairing.third_place]
        yield from _paged("pairings", sheet.name, [*lines, *byes, *resting], when=sheet.when)
        yield from _paged("pairings", str(terms.THIRD_PLACE), for_third)


def _lives(board: Board) -> Iterator[Slide]:
    """Rounds that are drawn afresh have no bracket to show them."""
    plan = board.tournament.plan
    if plan.is_drawn_afresh and plan.lives > 1:
        for count, names in lives.still_in(board):
            title = _("Still in, with %(lives)s") % {"lives": count}
            yield from _paged("entrants", title, names, 2 * ROWS)


def _standings(board: Board) -> Iterator[Slide]:
    if any(row.played for rows in board.standings for row in rows):
        evening = len(standings.evening_names(board))
        # After one evening its table is the whole league's.
        tonight = [standings.evening_table(board, evening)] if evening > 1 else []
        whole = _("Whole league") if tonight else _("Standings")
        for table in (*tonight, *standings.tables(board)):
            yield from _paged("standings", table.name or whole, table.standings)
        yield from _clubs(board)


def _clubs(board: Board) -> list[Slide]:
    return _paged("clubs", _("Clubs"), club_table(board))


def _bracket(board: Board) -> Iterator[Slide]:
    """Each tree whole, up to 32 entrants. A larger one leaves out what is over, or is in parts.

    Names are small where there are many, so what is in play follows in close-ups."""
    for tree in knockout.trees(board):
        parts = list(tree.from_the_round_in_play().parts(MOST_COLUMNS))
        if tree.is_joined and len(parts) == 1 and not parts[0].fits(CLOSE_COLUMNS, CLOSE_ROWS):
            closer = tree.from_the_round_in_play(CLOSE_ROWS).parts(CLOSE_COLUMNS, CLOSE_ROWS)
            parts += [part for part in closer if part.has_a_match_to_play]
        for part in parts:
            yield Slide("bracket", part.title, drawing.svg(part, SCREEN))


def _paged(
    kind: str, title: str, rows: Sequence[object], most: int = ROWS, when: str = ""
) -> list[Slide]:
    return [Slide(kind, title, chunk, when) for chunk in _chunks(rows, most)]


def _chunks(items: Sequence[T], size: int) -> list[list[T]]:
    return [list(items[start : start + size]) for start in range(0, len(items), size)]
