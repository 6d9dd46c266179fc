"""A match as one line of a list: where it is, who plays, and how it stands."""

from dataclasses import dataclass

from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from games.reports.tournaments import days
from games.reports.tournaments.board import Board
from games.reports.tournaments.lots import lot_remark
from games.reports.tournaments.score_remarks import table_score_remark
from games.words import terms
from games.words.cards import whole
from scoring.tournament.match import Match, Status
from scoring.tournament.result import How

TONES = {Status.QUEUED: "warning", Status.PLAYING: "info", Status.DISPUTED: "error"}


@dataclass(frozen=True)
class SideLine:
    name: str
    score: str
    won: bool


@dataclass(frozen=True)
class MatchLine:
    match: Match
    round_name: str
    sides: tuple[SideLine, ...]
    status: Status
    when: str  # Empty unless the tournament has days of play.
    lot: str = ""

    @property
    def where(self) -> str:
        if self.match.table is not None:
            return _("Table %(table)d") % {"table": self.match.table}
        day = self.match.pairing.day
        if day:
            return date_format(day)
        return "" if self.status is Status.QUEUED else self.when

    @property
    def sets(self) -> str:
        return games_by_set(self.match)

    def seen_by(self, entrant: int) -> str:
        """Its score with the entrant's own first, or else a letter for won or lost."""
        others = list(self.sides)
        own = others.pop(self.match.side_of(entrant))
        if own.score:
            return "–".join(side.score for side in (own, *others))
        return pgettext("matches won", "W") if own.won else pgettext("matches lost", "L")

    @property
    def badges(self) -> list[tuple[str, str]]:
        """Whatever the score leaves unsaid, each with its tone."""
        match, badges = self.match, []
        if self.status in TONES:
            badges.append((str(terms.STATUSES[self.status]), TONES[self.status]))
        if match.absent:
            badges.append((str(terms.HOW[How.FORFEIT if match.winners else How.NO_SHOW]), ""))
        if remark := table_score_remark(match):
            badges.append((remark, ""))
        if self.lot:
            badges.append((self.lot, ""))
        if match.pairing.rematch:
            badges.append((_("Rematch"), ""))
        return badges


def match_line(board: Board, match: Match) -> MatchLine:
    scores = list(map(whole, terms.figures(match))) or [""] * len(match.sides)
    names = board.names.at(match)
    sides = tuple(
        SideLine(names.side(side), scores[index], match.winners == (index,))
        for index, side in enumerate(match.sides)
    )
    tournament = board.tournament
    round = terms.round_name(tournament, match.round)
    name = str(terms.THIRD_PLACE) if match.pairing.third_place else round
    when, lot = days.of_match(tournament, match), lot_remark(tournament, match, names)
    return MatchLine(match, name, sides, days.status(tournament, match), when, lot)


def games_by_set(match: Match) -> str:
    """As in "Games by set: 2–0, 1–2". Empty for a match without sets."""
    scores = ", ".join("–".join(map(str, score)) for score in match.set_scores)
    return _("Games by set: %(scores)s") % {"scores": scores} if scores else ""
