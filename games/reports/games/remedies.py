"""What else must change, in the same step, for a refused correction to hold."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.reports.games.game_view import GameView
from games.reports.games.json_lines import Lines, changes_of, correction, lines_after
from games.store import recording
from games.store.access.roles import Holder, Role
from games.words.entries import entry_text
from scoring.fields import Json
from scoring.game import Game
from scoring.hand import Hand
from scoring.refusal import Refusal, Why
from scoring.stored.entries import stored_entry
from scoring.stored.spelling import respelt
from scoring.tournament.objection import Objection

MOST_ADDITIONS = 3
"""One remedy may uncover the need for another, and each try replays the game."""
_CURABLE = (Why.MOVES_ENTRY, Why.BREAKS_ENTRY, Why.CHANGES_DEALER)


class Remedy(NamedTuple):
    text: str
    steps: list[Json]
    """Corrections. One can insert only one entry, so the last may need others before it."""


def remedies(
    game_view: GameView, steps: list[Json], refusal: Refusal, depth: int = MOST_ADDITIONS
) -> list[Remedy]:
    """Only those that hold. Whether they need a referee is seen once one is chosen."""
    if refusal.why not in _CURABLE or not depth or not all(map(changes_of, steps)):
        return []
    found = []
    for text, mended in _candidates(game_view, list(map(respelt, steps)), refusal):
        left = _refusal(game_view, mended)
        if left is None or left.why is Why.LEAVES_CLAIM_UNCOUNTED:  # the page asks for its pile
            found.append(Remedy(text, mended))
        elif left.why is Why.CHANGES_DEALER or left.why is refusal.why is Why.BREAKS_ENTRY:
            further = remedies(game_view, mended, left, depth - 1)
            found += [Remedy(f"{text} {each.text}", each.steps) for each in further]
    return found


def _refusal(game_view: GameView, steps: list[Json]) -> Refusal | None:
    try:
        recording.judge(game_view.stored, steps, Holder(Role.REFEREE))
    except Refusal as refusal:
        return refusal
    except Objection:  # The game has left its tournament, which no correction mends.
        pass
    return None


def _candidates(game_view: GameView, steps: list[Json], refusal: Refusal) -> Iterator[Remedy]:
    named, lines = refusal.facts.get("entry"), lines_after({}, (e.entry for e in game_view.sent), 0)
    if not isinstance(named, int) or not lines.get(named):
        return
    if refusal.why is Why.CHANGES_DEALER:
        yield _same_dealer(game_view, steps, named)
        return
    changes = steps[-1]["changes"]
    inserted = next((change for change in changes if "before" in change), None)
    rest = _rest_of_the_hand(game_view.game, lines, changes)
    if refusal.why is Why.BREAKS_ENTRY or (inserted and inserted["with"]["type"] != "hand"):
        rest = {named: lines[named]}
        inserted = None
    quoted = (
        entry_text(stored_entry(entry), game_view.seat_names) for entry in rest.values() if entry
    )
    words = {"entries": " ".join(quoted) if len(rest) <= MOST_ADDITIONS else _listed(rest)}
    if not rest:
        return
    if inserted:
        earlier = _moved(steps, inserted["before"], next(iter(rest)))
        yield Remedy(_("Insert it before this too: %(entries)s") % words, earlier)
        yield Remedy(_("This belongs to the missed hand: %(entries)s") % words, _with(steps, rest))
        return
    yield Remedy(_("Strike this out too: %(entries)s") % words, _with(steps, dict.fromkeys(rest)))
    if refusal.why is Why.MOVES_ENTRY:
        yield Remedy(_("Keep this, in the next hand: %(entries)s") % words, _with(steps, rest))


def _listed(lines: Lines) -> str:
    return _("entries %(numbers)s.") % {"numbers": ", ".join(map(str, lines))}


def _rest_of_the_hand(game: Game, lines: Lines, changes: list[Json]) -> Lines:
    """The lines that stand beside those changed, or in their hand ahead of an insertion."""
    order, rest = list(lines), set[int]()
    for change in changes:
        place = change.get("entry") or change["before"]
        beside = _entries_of(_hand_of(game, place))
        ahead = order[: order.index(place)] if "before" in change and place in lines else order
        rest |= beside.intersection(ahead)
    rest -= {change.get("entry") for change in changes}
    return {number: entry for number, entry in lines.items() if number in rest}


def _hand_of(game: Game, number: int) -> Hand | None:
    return next((hand for hand in game.play.dealt if number in _entries_of(hand)), None)


def _entries_of(hand: Hand | None) -> set[int]:
    return {step.entry for deal in (*hand.voided, hand) for step in deal.steps} if hand else set()


def _same_dealer(game_view: GameView, steps: list[Json], trick: int) -> Remedy:
    """Naming the dealer changes nothing by itself, and then holds the deal in its place."""
    hand = _hand_of(game_view.game, trick)
    assert hand
    dealer = correction({"before": trick, "with": {"type": "dealer", "seat": hand.dealer}})
    # It goes after the steps that prepare the last, so that their numbers stay.
    *preparing, last = _moved(steps, trick, game_view.game.version + len(steps), only_last=True)
    words = {
        "name": game_view.seat_names.seat(hand.dealer),
        "hand": game_view.game.play.dealt.index(hand) + 1,
    }
    text = _("%(name)s still dealt what is now hand %(hand)s.") % words
    return Remedy(text, [*preparing, dealer, last])


def _moved(steps: list[Json], old: int, new: int, *, only_last: bool = False) -> list[Json]:
    """With each insertion before the line `old` made before `new`."""

    def moved(step: Json) -> Json:
        changes = (c | {"before": new} if c.get("before") == old else c for c in step["changes"])
        return step | {"changes": list(changes)}

    return [*steps[:-1], moved(steps[-1])] if only_last else list(map(moved, steps))


def _with(steps: list[Json], lines: Lines) -> list[Json]:
    """A line that is written again as it stands may change its hand."""
    *preparing, last = steps
    more = [{"entry": number, "with": entry} for number, entry in lines.items()]
    return [*preparing, last | {"changes": [*last["changes"], *more]}]
