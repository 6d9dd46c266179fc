"""A game: an immutable value that takes an entry and gives the next game, or refuses it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Literal

from scoring.cards import POINT
from scoring.checks import check, check_not_over
from scoring.corrections import corrected, judge_correction, line_for
from scoring.count import ScoredHand
from scoring.entries import Correctable, Correction, Entry, Protest, Ruling
from scoring.hand import Hand
from scoring.play import Line, Play
from scoring.referee.findings import Finding
from scoring.refusal import Refusal, Why
from scoring.sheet import Outcome
from scoring.table import Counts, Table

Intervention = Correction | Ruling | Protest


@dataclass(frozen=True, eq=False)
class Game:
    play: Play
    lines: tuple[Line, ...] = ()
    version: int = 0
    interventions: tuple[Intervention, ...] = ()
    """The entries that reach back into the game, as they were recorded."""

    @classmethod
    def start(cls, table: Table) -> "Game":
        return cls(Play.start(table))

    def record(self, entry: Entry) -> "Game":
        """Judge a new entry. Raises `Refusal`."""
        number = self.version + 1
        if isinstance(entry, Correction):
            for change in entry.changes:
                self._check_hand_exists(change.entry)
            lines, play = judge_correction(self.lines, entry, number, self.play)
            return Game(play, tuple(lines), number, (*self.interventions, entry))
        check_not_over(self.play, entry)
        self._check_hand_exists(entry)
        check(self.play, _new_line(self.play, number, entry))
        return self.replay([entry])

    def replay(self, entries: Iterable[Entry]) -> "Game":
        """Take in entries that were accepted when they were recorded. Never raises."""
        play, lines, number = self.play, list(self.lines), self.version
        interventions = self.interventions
        # Corrections rewrite the lines, so scoring waits until something needs the hands.
        scored: int | None = len(lines)
        for number, entry in enumerate(entries, self.version + 1):
            if _concerns_a_hand(entry):
                play, scored = _caught_up(play, lines, scored), len(lines)
            if isinstance(entry, Correction):
                lines, scored = corrected(lines, entry, number, play), None
                interventions += (entry,)
            elif isinstance(entry, Ruling | Protest):
                lines.append(_new_line(play, number, entry))
                interventions += (entry,)
            else:
                lines.append(Line(number, entry))
        return Game(_caught_up(play, lines, scored), tuple(lines), number, interventions)

    @property
    def table(self) -> Table:
        return self.play.table

    @property
    def outcome(self) -> Outcome | None:
        return self.play.outcome

    @cached_property
    def status(self) -> Literal["playing", "review", "finished"]:
        if self.outcome is None:
            return "playing"
        return "review" if any(finding.open for finding in self.findings) else "finished"

    @property
    def hands(self) -> tuple[ScoredHand, ...]:
        """The hands that have begun and count."""
        return self._all_hands[: self.play.counted]

    @property
    def uncounted(self) -> tuple[ScoredHand, ...]:
        """The hands after what is now the end of the game."""
        return self._all_hands[self.play.counted : self.play.begun]

    @property
    def hands_within_reach(self) -> tuple[ScoredHand, ...]:
        """The hands that a ruling or protest may name: also the one about to be played."""
        return self._all_hands[: self.play.within_reach]

    @property
    def default_hand(self) -> int:
        return self.play.default_hand

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        return tuple(finding for hand in self.hands_within_reach for finding in hand.findings)

    @property
    def total_thirds(self) -> Counts:
        if self.play.paper:
            return self.play.paper.counts
        return self.hands[-1].after if self.hands else self.table.nothing

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(thirds // POINT for thirds in self.total_thirds)

    @property
    def finished_totals(self) -> tuple[int, ...]:
        """The totals without the open hand."""
        if self.outcome:
            return self.totals
        ended = self.play.sheet.hands
        counts = ended[-1].after if ended else self.table.nothing
        return tuple(thirds // POINT for thirds in counts)

    def without_the_open_hand(self) -> "Game":
        """What an onlooker may know while the game goes on."""
        if self.outcome:
            return self
        undealt = Hand.dealt_by(self.table, self.play.hand.dealer)
        return replace(self, play=replace(self.play, hand=undealt))

    @cached_property
    def _all_hands(self) -> tuple[ScoredHand, ...]:
        return (*self.play.sheet.hands, self.play.scored)

    def _check_hand_exists(self, entry: Correctable | None) -> None:
        if isinstance(entry, Ruling | Protest) and (entry.hand or 1) > self.play.within_reach:
            raise Refusal(Why.NO_SUCH_HAND, hand=entry.hand)


def _new_line(play: Play, number: int, entry: Correctable) -> Line:
    if isinstance(entry, Ruling | Protest) and entry.hand is None:
        entry = replace(entry, hand=play.default_hand)
    return line_for(play, number, entry)


def _caught_up(play: Play, lines: list[Line], scored: int | None) -> Play:
    """`scored` is how many of the lines `play` has taken in; None after a correction."""
    return reduce(Play.after, lines[scored:], Play.start(play.table) if scored is None else play)


def _concerns_a_hand(entry: Entry | None) -> bool:
    if isinstance(entry, Correction):
        return any(_concerns_a_hand(change.entry) for change in entry.changes)
    return isinstance(entry, Ruling | Protest)
