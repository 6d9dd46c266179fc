"""The steps that make a game stand on the lines that a table has ticked, in its order."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from games.reports.games.json_lines import correction
from games.reports.games.merge_lists import Candidate
from games.store import recording
from games.store.access.roles import Holder
from games.store.games.metadata import NO_METADATA, Metadata
from games.store.games.store import StoredGame
from games.store.recording import Step
from scoring.fields import Json
from scoring.game import Game
from scoring.refusal import Refusal
from scoring.stored.entries import stored_entry
from scoring.tournament.objection import Objection

MOST_INSERTIONS = 10
"""Each is a correction, which replays the game, and of which a game takes only so many."""


class MergeStep(NamedTuple):
    entry: Json
    metadata: Metadata = NO_METADATA
    key: str | None = None
    """Of the candidate that it writes."""


class MergePlan(NamedTuple):
    steps: list[Step]
    game: Game


class ClashError(Exception):
    """Both lists change one entry in different ways, and both are ticked."""


class UnfitError(Exception):
    def __init__(self, cause: Exception, key: str | None) -> None:
        self.cause, self.key = cause, key


def plan(
    stored: StoredGame, every: Sequence[Candidate], ticked: Sequence[Candidate], holder: Holder
) -> MergePlan:
    """Raises `UnfitError`, which names the candidate at fault if there is one."""
    ticked = _with_stored_copies(every, ticked)
    present = [each for each in every if each.is_stored and not each.change]
    wanted = [each for each in ticked if not each.change]
    # Inserting leaves the stored lines their numbers and authors, and can pass the game's end.
    steps = list(_steps(every, ticked, kept=_in_their_order(present, wanted)))
    if sum("changes" in step.entry for step in steps) <= MOST_INSERTIONS:
        with suppress(UnfitError):
            return _judged(stored, steps, holder)
    # But no insertion may split a hand or change its dealer. Writing all out afresh does neither.
    alike = takewhile(lambda pair: pair[0] is pair[1], zip(present, wanted, strict=False))
    return _judged(stored, list(_steps(every, ticked, kept=[pair[0] for pair in alike])), holder)


def _with_stored_copies(every: Sequence[Candidate], ticked: Sequence[Candidate]) -> list[Candidate]:
    """A stored line that is left out stands for a ticked copy of it, and so is never struck out."""

    def likeness(each: Candidate) -> object:
        place = each.change and (each.change.get("entry"), each.change.get("before"))
        return place, each.entry and stored_entry(each.entry)

    spare: dict[object, list[Candidate]] = defaultdict(list)
    for each in every:
        if each.is_stored and each not in ticked:
            spare[likeness(each)].append(each)
    return [
        copies.pop(0) if not each.is_stored and (copies := spare[likeness(each)]) else each
        for each in ticked
    ]


def _in_their_order(present: list[Candidate], wanted: list[Candidate]) -> list[Candidate]:
    """The stored lines that need not move."""
    kept: list[Candidate] = []
    for each in reversed(wanted):
        if each.is_stored and (not kept or present.index(each) < present.index(kept[0])):
            kept.insert(0, each)
    return kept


def _steps(
    every: Sequence[Candidate], ticked: Sequence[Candidate], kept: list[Candidate]
) -> Iterator[MergeStep]:
    if changes := _replacements(every, ticked, kept):
        yield MergeStep(correction(*changes))
    for each in every:
        if each in ticked and not each.is_stored and each.change and "before" in each.change:
            yield MergeStep(correction(each.change), Metadata(each.age), each.key)
    ahead = list(kept)
    for each in ticked:
        if each in kept:
            ahead.remove(each)
        elif each.entry and not each.change:
            metadata = Metadata(each.age, moved_from=each.number if each.is_stored else None)
            place = {"before": ahead[0].number, "with": each.entry} if ahead else None
            yield MergeStep(correction(place) if place else each.entry, metadata, each.key)


def _replacements(
    every: Sequence[Candidate], ticked: Sequence[Candidate], kept: list[Candidate]
) -> list[Json]:
    """Takes back what is unticked or must move, and makes the unsent changes to shared lines."""
    stored = {each.number: each for each in every if each.is_stored}
    wanted = {
        number: each.was
        for number, each in stored.items()
        if each not in (ticked if each.change else kept)
    }
    for each in ticked:
        if each.is_stored or not each.change or "before" in each.change:
            continue
        rival = stored.get(each.number)
        if rival and rival.entry == each.entry:
            wanted.pop(each.number, None)
        elif rival in ticked:
            raise UnfitError(ClashError(), each.key)
        else:
            wanted[each.number] = each.entry
    return [{"entry": number, "with": entry} for number, entry in wanted.items()]


def _judged(stored: StoredGame, steps: list[MergeStep], holder: Holder) -> MergePlan:
    judged = []
    for step in steps:
        try:
            (last,) = recording.judge(stored, [step.entry], holder)
        except (Refusal, Objection, recording.RefereeNeededError) as cause:
            raise UnfitError(cause, step.key) from cause
        judged.append(last._replace(metadata=step.metadata))
        stored = replace(stored, game=last.game)
    return MergePlan(judged, stored.game)
