"""Changing or withdrawing a ruling, so that the hands played since stay as they are."""

from dataclasses import replace
from functools import cached_property, reduce

from django.utils.translation import gettext as _

from games.pages.referee.previews import Preview
from games.reports.games.game_view import GameView
from scoring.count import ScoredHand, score_hand
from scoring.entries import Action, Claim, Protest, Ruling
from scoring.fields import Json
from scoring.hand import Hand
from scoring.play import Play

_ENDING_THE_DEAL = (Action.FORFEIT_HAND, Action.REDEAL, Action.ASSIGN)


class Revision:
    """Of the ruling or claim under one entry's number. A `new` of None withdraws it."""

    def __init__(self, game_view: GameView, number: int, old: Ruling | Claim) -> None:
        self.game_view, self.number, self.old = game_view, number, old
        # Play goes on after a claim only if it was wrong, and forfeited the hand.
        self.action = old.action if isinstance(old, Ruling) else Action.FORFEIT_HAND
        self.play = game_view.game.play
        self.hand = game_view.history[number - 1].hand or 1

    @classmethod
    def of(cls, game_view: GameView, number: int | None) -> "Revision | None":
        """None unless a ruling stands under that number."""
        old = next((line.entry for line in game_view.game.lines if line.number == number), None)
        return cls(game_view, number, old) if number and isinstance(old, Ruling) else None

    def preview(self, new: Json | None, totals: Json | None = None) -> Preview:
        """In the ruling's own place if that moves no entry, or else as a ruling made today."""
        asks = self.asks_for_card_points(new)
        if new and new["hand"] == self.hand and not asks:
            # With no hand named it keeps its own, even one that no longer counts.
            same_hand = {name: value for name, value in new.items() if name != "hand"}
            in_place = Preview(self.game_view, self._correction(same_hand, new))
            if not in_place.refusal and in_place.after.play.begun <= max(
                self.play.begun, self.hand
            ):
                return in_place
        filler = (totals or self._next_dealer()) if asks else None
        # The new ruling goes first, while the hands still have the numbers that it knows.
        preview = Preview(self.game_view, *filter(None, [new]), self._correction(filler, new))
        if asks and preview.refusal and not totals:
            return preview.asking(_("Enter this hand's card points."))
        return preview

    def as_it_was(self, hand: int) -> ScoredHand:
        """That hand without the ruling."""
        scored = self.game_view.game.hands_within_reach[hand - 1]
        steps = tuple(step for step in scored.hand.steps if step.entry != self.number)
        return score_hand(replace(scored.hand, steps=steps), scored.before, scored.target)

    def asks_for_card_points(self, new: Json | None) -> bool:
        """Whether the hand would be left with no end, although the next has begun."""
        return not self._is_one_of(new, _ENDING_THE_DEAL) and self._needs_the_ruling_to_end

    def struck_with_it(self, new: Json | None) -> list[int]:
        """A deal that was void counts again, so the deal that took its place cannot."""
        if self.action is not Action.REDEAL or self._is_one_of(new, (Action.REDEAL,)):
            return []
        hand = self.play.dealt[self.hand - 1]
        deals = [*hand.voided, hand]
        own = next(at for at, deal in enumerate(deals) if self.number in dict(deal.steps))
        later = [entry for deal in deals[own + 1 :] for entry in _played(deal)]
        was_played = set(_played(deals[own])) != {self.number}
        return later if was_played else []

    @cached_property
    def _needs_the_ruling_to_end(self) -> bool:
        lines = self.game_view.game.lines
        later = {entry for hand in self.play.dealt[self.hand :] for entry in hand.entries}
        if self.action not in _ENDING_THE_DEAL or self.play.begun <= self.hand:
            return False
        gone = {self.number, *self.struck_with_it(None)}
        end = next(place for place, line in enumerate(lines) if line.number in later)
        kept = (line for line in lines[:end] if line.number not in gone)
        return len(reduce(Play.after, kept, Play.start(self.play.table)).sheet.hands) < self.hand

    def _is_one_of(self, new: Json | None, actions: tuple[Action, ...]) -> bool:
        return bool(new and new["hand"] == self.hand and new["action"] in actions)

    def _next_dealer(self) -> Json:
        """A hand that was never played drops out, but the deal did pass on."""
        return {"type": "dealer", "seat": self.play.dealt[self.hand].dealer}

    def _correction(self, in_its_place: Json | None, new: Json | None) -> Json:
        changes = {self.number: in_its_place} | dict.fromkeys(self.struck_with_it(new))
        listed = [{"entry": number, "with": entry} for number, entry in changes.items()]
        return {"type": "correction", "changes": listed}


def _played(deal: Hand) -> list[int]:
    """The entries that make a deal what it is: its play, and the ruling that voided it."""
    return [
        entry
        for entry, what in deal.steps
        if not isinstance(what, Ruling | Protest) or getattr(what, "action", None) is Action.REDEAL
    ]
