"""A correction rewrites the lines, and the game is scored as if recorded that way."""

from collections.abc import Container, Iterable, Sequence
from functools import reduce
from typing import NamedTuple, TypeVar

from scoring.checks import check
from scoring.entries import Correctable, Correction, Dealer, Protest, Ruling, Trick
from scoring.play import Line, Play
from scoring.refusal import Refusal, Why
from scoring.table import Seat, Table

T = TypeVar("T")


def line_for(play: Play, number: int, entry: Correctable | None) -> Line:
    """Ties a ruling or protest to the hand that it names, as hands are numbered in `play`."""
    if isinstance(entry, Ruling | Protest) and entry.hand is not None:
        named = play.dealt[entry.hand - 1 : entry.hand]
        return Line(number, entry, frozenset(named[0].entries if named else ()))
    return Line(number, entry)


def written(changes: Iterable[tuple[int, T, bool]], number: int) -> dict[int, T]:
    """What the correction with that number puts on each line. A change is as `Change` has it."""
    return {number if inserts else line: new for line, new, inserts in changes}


def in_order(lines: Iterable[int], changes: Iterable[tuple[int, T, bool]], own: int) -> list[int]:
    """The numbers of the lines, with the correction's `own` at the place where it inserts one."""
    before = {line for line, _, inserts in changes if inserts}
    return [each for line in lines for each in ((own, line) if line in before else (line,))]


def corrected(lines: Sequence[Line], correction: Correction, number: int, play: Play) -> list[Line]:
    result = {line.number: line for line in lines}
    order = in_order(result, correction.changes, number)
    for each, entry in written(correction.changes, number).items():
        new, old = line_for(play, each, entry), result.get(each)
        # Unless it names another, a corrected ruling keeps its hand, even while struck out.
        result[each] = new._replace(beside=old.beside) if old and new.beside is None else new
    return [result[each] for each in order]


def judge_correction(
    lines: Sequence[Line], correction: Correction, number: int, play: Play
) -> tuple[list[Line], Play]:
    """The lines and the play after a correction, which would get that number. Raises `Refusal`."""
    old = {line.number: line.entry for line in lines}
    for change in correction.changes:
        check_line_exists(change.number, old, number)
    touched = set(written(correction.changes, number))
    new_lines = corrected(lines, correction, number, play)
    new_play = _replay_checked(play, lines, new_lines, touched)
    before, after = _places(play), _places(new_play)

    untouched = [each for each in before if each in after and each not in touched]
    _check_hands_hold([(each, before[each].hand, after[each].hand) for each in untouched])
    played = [each for each in untouched if not isinstance(old[each], Ruling | Protest)]
    _check_hands_hold([(each, before[each].deal, after[each].deal) for each in played])

    involved = [old.get(each) for each in touched] + [each.entry for each in correction.changes]
    if not any(isinstance(entry, Dealer) for entry in involved):
        for each in played:
            if isinstance(old[each], Trick) and before[each].dealer != after[each].dealer:
                raise Refusal(Why.CHANGES_DEALER, entry=each)
    _check_rulings_land(new_lines, touched, after)
    _check_no_ruling_is_orphaned(play, after)
    return new_lines, new_play


def check_line_exists(named: int, lines: Container[int], number: int) -> None:
    """`number` is that of the correction which names the line."""
    if named not in lines:
        why = Why.CORRECTS_A_CORRECTION if named < number else Why.NO_SUCH_ENTRY
        raise Refusal(why, entry=named)


def _replay_checked(
    old: Play, old_lines: Sequence[Line], lines: list[Line], touched: set[int]
) -> Play:
    play = Play.start(old.table)
    for line in lines:
        if refusal := _refusal(play, line):
            if line.number in touched:
                raise refusal
            if not _was_already_refusable(old.table, old_lines, line):
                _object(refusal, line.number, old, touched)
        play = play.after(line)
    return play


def _object(refusal: Refusal, number: int, old: Play, touched: set[int]) -> None:
    """To an entry that the correction does not touch, and that would be refused after it."""
    if refusal.why is not Why.PILE_NEEDED:
        raise Refusal(Why.BREAKS_ENTRY, entry=number, cause=refusal)
    # A change to an earlier hand may turn a claim, whose pile then becomes an open question.
    if any(number in hand.entries and touched & set(hand.entries) for hand in old.dealt):
        raise Refusal(Why.LEAVES_CLAIM_UNCOUNTED, entry=number)


def _was_already_refusable(table: Table, lines: Sequence[Line], line: Line) -> bool:
    """A stored game may hold an entry that only an earlier release accepted."""
    play = reduce(Play.after, lines[: lines.index(line)], Play.start(table))
    return _refusal(play, line) is not None


def _refusal(play: Play, line: Line) -> Refusal | None:
    try:
        check(play, line)
    except Refusal as refusal:
        return refusal
    return None


class _Place(NamedTuple):
    hand: int
    deal: int
    dealer: Seat


def _places(play: Play) -> dict[int, _Place]:
    deals = [
        (index, deal) for index, hand in enumerate(play.dealt) for deal in (*hand.voided, hand)
    ]
    return {
        step.entry: _Place(index, serial, deal.dealer)
        for serial, (index, deal) in enumerate(deals)
        for step in deal.steps
    }


def _check_hands_hold(moves: list[tuple[int, int, int]]) -> None:
    """Each move is an entry, its old hand and its new one. No hand may split, merge or swap."""
    last_old = last_new = -1
    for entry, old, new in sorted(moves, key=lambda move: move[1]):
        if new < last_new or (old == last_old) != (new == last_new):
            raise Refusal(Why.MOVES_ENTRY, entry=entry)
        last_old, last_new = old, new


def _check_rulings_land(lines: list[Line], touched: set[int], places: dict[int, _Place]) -> None:
    """A ruling or protest cannot be put at a place before the hand that it names."""
    for number, entry, beside in lines:
        if number in touched and number in places and isinstance(entry, Ruling | Protest):
            hands = {places[each].hand for each in beside or () if each in places}
            if hands and places[number].hand not in hands:
                raise Refusal(Why.MOVES_ENTRY, entry=number)


def _check_no_ruling_is_orphaned(play: Play, places: dict[int, _Place]) -> None:
    """A hand that loses all its play is removed. Unless it was the last, its rulings must go."""
    for hand in play.dealt[: max(play.begun - 1, 0)]:
        ruled = [entry for entry, what in hand.steps if isinstance(what, Ruling | Protest)]
        played = [entry for entry, _ in hand.steps if entry not in ruled]
        # A void deal counts again when its redeal is struck out.
        void = (step for deal in hand.voided for step in deal.steps)
        revived = [entry for entry, what in void if not isinstance(what, Ruling | Protest)]
        if played and not any(entry in places for entry in played + revived):
            for entry in ruled:
                if entry in places:
                    raise Refusal(Why.MOVES_ENTRY, entry=entry)
