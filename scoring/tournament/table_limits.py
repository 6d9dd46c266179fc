"""What a table may not do in a tournament without a referee."""

from collections import Counter
from collections.abc import Collection

from scoring.entries import Claim, Correction, Declaration, Declared, Entry, Result
from scoring.game import Game
from scoring.questions import open_question
from scoring.tournament.match import Match
from scoring.tournament.objection import Ground, Objection
from scoring.tournament.state import Tournament

BINDING = ("claim", "protest")
"""The entries that `check_entry` never lets a table take back, for a phone that cannot ask."""


def check_match(tournament: Tournament, match: Match, leg: int, *, changes_result: bool) -> None:
    """Whether the table may still write in this leg at all."""
    if leg not in match.legs_reached:
        raise Objection(Ground.UNKNOWN_LEG if match.open_leg else Ground.MATCH_DECIDED)
    if not tournament.protest_is_open(match):
        raise Objection(Ground.MATCH_CLOSED)
    if match.confirmed and changes_result:
        raise Objection(Ground.RESULT_CONFIRMED)


def check_entry(before: Game, after: Game, entry: Entry, referees: Collection[int]) -> None:
    """`referees` are the numbers of the entries that a referee recorded or corrected."""
    if isinstance(entry, Result) and before.hands:
        raise Objection(Ground.RESULT_OVER_PLAY)
    if not isinstance(entry, Correction):
        return
    standing = {line.number: line.entry for line in before.lines}
    for number, new, inserts in entry.changes:
        old = None if inserts else standing.get(number)
        if isinstance(old, Claim) and not _gives_the_pile_asked_for(before, old, new):
            raise Objection(Ground.WITHDRAWS_CLAIM)
        if isinstance(new, Declaration | Declared) and not isinstance(old, Declaration | Declared):
            raise Objection(Ground.INSERTS_DECLARATION)
        if isinstance(new, Result) and (before.hands or after.hands):
            raise Objection(Ground.RESULT_OVER_PLAY)
        if number in referees and not inserts:
            raise Objection(Ground.REFEREES_ENTRY)
    # A claim can also be undone from the side, by making the game end before it.
    if _claims(after) < _claims(before):
        raise Objection(Ground.WITHDRAWS_CLAIM)
    if _findings(before) - _findings(after):
        raise Objection(Ground.REMOVES_FINDING)


def _gives_the_pile_asked_for(game: Game, old: Claim, new: Entry | None) -> bool:
    asked = open_question(game.play)
    if asked is None or asked.entry is not old or not isinstance(new, Claim):
        return False
    keeps_its_own = old.pile in (None, new.pile) and set(new.cards) <= set(old.cards)
    return new.seat == old.seat and keeps_its_own


def _claims(game: Game) -> int:
    return sum(hand.verdict is not None for hand in game.hands)


def _findings(game: Game) -> Counter[tuple[str, int | None]]:
    """By kind and seat, since a correction may move the entry that proves one."""
    return Counter((finding.kind, finding.seat) for finding in game.findings)
