"""A tournament's notice in words, as its page and its poster show it."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import groupby
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone
from django.utils.formats import date_format, number_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.reports.tournaments.board import Board
from games.reports.tournaments.names import entrant_names
from games.store.notices import fees, notices, sign_ups
from games.store.notices.models import Notice
from games.store.tournaments.models import TournamentRow
from games.words import regulation, terms
from scoring.tournament.formats import bracket
from scoring.tournament.participation import has_played
from scoring.tournament.plan import Format, SecondChance
from scoring.tournament.state import Tournament

_SUM = re.compile(r"[0-9][0-9.,]*")


class Award(NamedTuple):
    place: int
    prize: str
    division: str
    winners: list[str]


class Consolation(NamedTuple):
    prize: str
    winner: str  # Empty until it is won.


@dataclass(frozen=True)
class Announcement:
    row: TournamentRow
    tournament: Tournament
    notice: Notice

    @classmethod
    def of(cls, tournament_id: UUID) -> "Announcement":
        """Raises Http404."""
        board = Board.of(tournament_id)
        return cls(board.row, board.tournament, notices.of(tournament_id))

    @property
    def is_by_player(self) -> bool:
        """Whether one player enters and pays, and not a pair."""
        plan = self.tournament.plan
        return plan.pairs_by_lot or plan.entrant_size == 1

    @property
    def is_open(self) -> bool:
        return sign_ups.is_open(self.notice, self.tournament)

    @property
    def places_left(self) -> int:
        asked_for = sign_ups.unanswered(self.row.id).count()
        return max(sign_ups.free_places(self.notice, self.tournament) - asked_for, 0)

    @property
    def closes_after_play(self) -> bool:
        """The sign that the tournament still has the day on which it was set up."""
        deadline = self.notice.deadline
        return deadline is not None and timezone.localdate(deadline) > max(self._days_of_play())

    @property
    def remarks(self) -> str:
        return notices.text(self.notice, "remarks")

    @property
    def when(self) -> str:
        return notices.text(self.notice, "times") or self._days()

    def facts(self) -> list[tuple[str, str]]:
        sells_lives = self.tournament.plan.buy_back_until
        facts = (
            (_("When"), self.when),
            (_("Where"), notices.text(self.notice, "place")),
            (_("Entry fee"), self._price(self.notice.fee)),
            (_("A bought life"), self._price(self.notice.price_of_a_life) if sells_lives else ""),
            (_("Enter by"), self._deadline()),
            (_("Room for"), self._most()),
        )
        return [(label, words) for label, words in facts if words]

    def prizes(self, takings: Decimal | None = None) -> list[str]:
        """From first place down. Given the takings, a share of them is worked out."""
        prizes = [self._worded(prize, takings) for prize in self._prize_lines()]
        alone, line = self._unshared_places(), _("%(prize)s, divided if the place is shared")
        return prizes[:alone] + [line % {"prize": prize} for prize in prizes[alone:]]

    def awards(self, takings: Decimal | None = None) -> list[Award]:
        """Once it is finished. Those who share a place pool the prizes of the places they fill."""
        if not self.tournament.is_finished:
            return []
        names, lines, awards = entrant_names(self.tournament), self._prize_lines(), []
        placed = (one for one in self.tournament.places if has_played(self.tournament, one.entrant))
        for place, level in groupby(placed, key=lambda one: one.place):
            winners = [str(names[one.entrant]) for one in level]
            if pooled := lines[place - 1 : place - 1 + len(winners)]:
                prize = " + ".join(self._worded(one, takings) for one in pooled)
                division = self._division(pooled, len(winners), takings) if winners[1:] else ""
                awards.append(Award(place, prize, division, winners))
        return awards

    def consolation(self, takings: Decimal | None = None) -> Consolation | None:
        prize = notices.text(self.notice, "consolation_prize")
        if not prize or self.tournament.plan.second_chance is not SecondChance.CONSOLATION:
            return None
        winner = bracket.consolation_winner(self.tournament)
        name = ""
        if winner and has_played(self.tournament, winner):
            name = str(entrant_names(self.tournament)[winner])
        return Consolation(self._worded(prize, takings), name)

    def articles(self) -> list[regulation.Article]:
        return [] if self.row.has_only_places else regulation.articles(self.tournament.plan)

    def games(self) -> list[tuple[str, list[tuple[str, str]], bool]]:
        games = [] if self.row.has_only_places else regulation.games(self.tournament.plan)
        return [(terms.leg_name(leg), rules, differs) for leg, rules, differs in games]

    def money(self, amount: Decimal) -> str:
        return self._with_currency(number_format(amount, 2 if amount % 1 else 0))

    def _prize_lines(self) -> list[str]:
        return notices.text(self.notice, "prizes").splitlines()

    def _unshared_places(self) -> int:
        """Those who go out of a bracket in the same round share a place."""
        plan = self.tournament.plan
        if plan.knocks_out_by_tables:
            return 3  # The smallest final table.
        if not plan.has_knockout or (plan.qualifiers == 2 and plan.format is not Format.GROUPS):
            return len(self._prize_lines())
        if plan.is_drawn_afresh:
            return 3 if plan.plays_for_third else 2  # The last round but one may have three.
        return 4 if plan.plays_for_third or plan.lives > 1 else 2

    def _worded(self, prize: str, takings: Decimal | None) -> str:
        if _SUM.fullmatch(prize):
            return self._with_currency(prize)
        if (share := fees.share_of(prize)) is None:
            return prize
        words = _("%(share)s of the fees") % {"share": prize}
        if takings is None:
            return words
        return f"{self.money(fees.worth(share, takings))} ({words})"

    def _division(self, prizes: list[str], between: int, takings: Decimal | None) -> str:
        each = fees.each_gets(prizes, between, takings)
        if each is None:
            return _("To be divided between them.")
        if self.tournament.plan.entrant_size == 1:
            return _("Shared: %(sum)s for each player.") % {"sum": self.money(each)}
        return _("Shared: %(sum)s for each pair.") % {"sum": self.money(each)}

    def _with_currency(self, figure: str) -> str:
        return f"{figure}\N{NO-BREAK SPACE}{self.notice.currency}".strip()

    def _days_of_play(self) -> set[date]:
        return {session.day for session in self.tournament.plan.schedule} or {self.row.day}

    def _days(self) -> str:
        days = self._days_of_play()
        ends = sorted({min(days), max(days)})
        return " – ".join(f"{capfirst(date_format(day, 'l'))} {date_format(day)}" for day in ends)

    def _price(self, fee: Decimal | None) -> str:
        if not fee:
            return "" if fee is None else _("Free of charge")
        line = _("%(fee)s for each player") if self.is_by_player else _("%(fee)s for each pair")
        return line % {"fee": self.money(fee)}

    def _deadline(self) -> str:
        if self.notice.deadline is None:
            return ""
        moment = timezone.localtime(self.notice.deadline)
        return f"{date_format(moment)}, {date_format(moment, 'H:i')}"

    def _most(self) -> str:
        if not (most := self.notice.most):
            return ""
        if self.is_by_player:
            return ngettext("%(n)d player", "%(n)d players", most) % {"n": most}
        return ngettext("%(n)d pair", "%(n)d pairs", most) % {"n": most}
