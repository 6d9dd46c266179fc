"""A game entry by entry, as it stands after its corrections, with the count at each."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from games.pages.referee.exhibits import Exhibit, exhibit
from games.reports.games.game_view import GameView
from games.reports.games.history import HistoryRow
from games.words import actors
from games.words.cards import points
from games.words.entries import entry_text
from scoring.count import ScoredHand, score_hand
from scoring.entries import Protest, Redeal, Ruling
from scoring.hand import Hand
from scoring.moments import counts_after, in_play_after
from scoring.play import Play
from scoring.stored.entries import stored_entry
from scoring.table import Counts


class Stamp(NamedTuple):
    """An entry as it was sent, with who sent it and when."""

    text: str
    by: str
    at: datetime


class Count(NamedTuple):
    side: str
    points: str
    reached: bool
    short: str
    """Empty if they had reached the target, or there is none to be short of."""


@dataclass(frozen=True)
class Moment:
    row: HistoryRow
    counts: list[Count]
    target: str
    """The one in force in its hand."""
    exhibit: Exhibit | None
    stamps: list[Stamp]
    """The entry as first sent, then each correction of it."""
    deal: Hand | None
    """The deal up to this entry, while its cards are still held."""
    is_void: bool
    """The hand was dealt again afterwards."""

    @property
    def number(self) -> int:
        return self.row.number

    @property
    def is_corrected(self) -> bool:
        return self.row.is_correction or bool(self.row.corrected_by)


class Timeline:
    def __init__(self, game_view: GameView) -> None:
        self.game_view, self.game, self.seat_names = game_view, game_view.game, game_view.seat_names
        # A ruling is listed with the hand that it concerns, however late it was made.
        self.order = sorted((line.number for line in self.game.lines), key=self.hand_of)

    def hand_of(self, number: int) -> int:
        return self.game_view.history[number - 1].hand or 1

    def beside(self, number: int, step: int) -> int | None:
        place = self.order.index(number) + step
        return self.order[place] if 0 <= place < len(self.order) else None

    @property
    def hands(self) -> list[tuple[int, int]]:
        """Each hand that has entries, and the number of its first."""
        first = {self.hand_of(number): number for number in reversed(self.order)}
        return sorted(first.items())

    @property
    def corrections(self) -> list[tuple[int, Stamp]]:
        """Each correction, and an entry that it changed or inserted."""
        changed = {by: row.number for row in self.game_view.history for by in row.corrected_by}
        return [
            (changed.get(row.number, row.number), self.stamp(row.number))
            for row in self.game_view.history
            if row.is_correction
        ]

    def moments(self, hand: int) -> list[Moment]:
        scored = (*self.game.play.sheet.hands, self.game.play.scored)[hand - 1]
        places = _places(scored)
        moments, counts, so_far = [], scored.before, None
        for number in (each for each in self.order if self.hand_of(each) == hand):
            deal, what = scored, None
            if number in places:
                deal, step = places[number]
                counts, what = counts_after(deal, step), deal.hand.steps[step].what
                so_far = in_play_after(deal.hand, step)
            row = self.game_view.history[number - 1]
            moment = Moment(
                row=row,
                counts=self._in_words(self._on_paper.get(number, counts), scored.target),
                target=points(scored.target),
                exhibit=exhibit(number, what, self.seat_names),
                stamps=[self.stamp(each) for each in (number, *row.corrected_by)],
                deal=so_far,
                is_void=deal is not scored and not isinstance(what, Ruling | Protest | Redeal),
            )
            moments.append(moment)
        return moments

    def stamp(self, number: int) -> Stamp:
        sent = self.game_view.sent[number - 1]
        assert sent.at
        entry = stored_entry(sent.entry)
        text = entry_text(
            entry, replace(self.seat_names, reasons={})
        )  # `sent` has the reasons' texts
        return Stamp(text, self._senders[number], sent.at)

    @cached_property
    def _senders(self) -> list[str]:
        logged = [event.actor for event in self.game_view.stored.events]
        names = actors.names(logged)
        return [names[actor] for actor in logged]

    @cached_property
    def _on_paper(self) -> dict[int, Counts]:
        """From a final score on, that score takes the place of the count."""
        found, play = {}, Play.start(self.game.table)
        for line in self.game.lines if self.game.play.paper else ():
            play = play.after(line)
            if play.paper:
                found[line.number] = play.paper.counts
        return found

    def _in_words(self, counts: Counts, target: int) -> list[Count]:
        is_a_race = self.game.table.rules.is_a_race
        words = []
        for side, count in zip(self.seat_names.sides, counts, strict=True):
            short = target - count
            lacking = points(short) if is_a_race and short > 0 else ""
            words.append(Count(side, points(count), is_a_race and short <= 0, lacking))
        return words


def _places(scored: ScoredHand) -> dict[int, tuple[ScoredHand, int]]:
    """Each entry's deal and step. What outlasts a redeal is placed where it was first made."""
    deals = [
        *(score_hand(void, scored.before, scored.target) for void in scored.hand.voided),
        scored,
    ]
    return {
        step.entry: (deal, index)
        for deal in reversed(deals)
        for index, step in enumerate(deal.hand.steps)
    }
