"""How many lives each entrant has left, in a knockout that is drawn afresh or has more than one."""

from collections import Counter
from itertools import groupby

from django.utils.translation import ngettext

from games.reports.tournaments.board import Board
from games.store.people.text import fold
from scoring.tournament.formats import lives
from scoring.tournament.round import Stage


def left(board: Board) -> dict[int, int]:
    """Of those who are still in, until only the winner is."""
    tournament, plan = board.tournament, board.tournament.plan
    if not board.has_bracket or tournament.is_finished:
        return {}
    if plan.is_drawn_afresh:
        counted = lives.left(tournament)
        alive = {entrant: counted[entrant] for entrant in lives.still_in(tournament)}
    else:
        alive = _in_a_bracket(board) if plan.lives > 1 else {}
    if len(alive) == 2 and plan.single_final:
        return dict.fromkeys(alive, 1)
    return alive if len(alive) > 1 else {}


def of_an_entrant(board: Board, entrant: int) -> str:
    """Nothing where everybody has only one."""
    count = left(board).get(entrant) if board.tournament.plan.lives > 1 else None
    return _in_words(count) if count else ""


def still_in(board: Board) -> list[tuple[str, list[str]]]:
    """Each number of lives in words, the most first, with those who have so many."""
    alive = left(board)
    most_first = sorted(alive, key=alive.__getitem__, reverse=True)
    return [
        (_in_words(count), sorted((str(board.names[one]) for one in entrants), key=fold))
        for count, entrants in groupby(most_first, key=alive.__getitem__)
    ]


def _in_a_bracket(board: Board) -> dict[int, int]:
    tournament = board.tournament
    matches = (one for one in tournament.matches.values() if one.stage is Stage.KNOCKOUT)
    losses = Counter(loser for match in matches for loser in lives.losers(match))
    playing = {entrant for match in tournament.unfinished for entrant in match.pairing.entrants}
    alive = (playing | board.going_on).intersection(tournament.present)
    # A reversed result can leave an entrant in a match that it had no life for.
    return {entrant: max(tournament.plan.lives - losses[entrant], 1) for entrant in alive}


def _in_words(count: int) -> str:
    return ngettext("%(lives)s life", "%(lives)s lives", count) % {"lives": count}
