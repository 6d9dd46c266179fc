"""A match as one line of a list: where it is, who plays, and how it stands."""

from dataclasses import dataclass

from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games.reports.tournaments.board import Board
from games.reports.tournaments.upsets import table_score_remark
from games.words import terms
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

    @property
    def where(self) -> str:
        if self.match.table is not None:
            return _("Table %(table)d") % {"table": self.match.table}
        day = self.match.pairing.day
        return date_format(day) if day else ""

    @property
    def badges(self) -> list[tuple[str, str]]:
        """Whatever the score leaves unsaid, each with its tone."""
        match, badges = self.match, []
        if match.status in TONES:
            badges.append((str(terms.STATUSES[match.status]), TONES[match.status]))
        if match.absent:
            badges.append((str(terms.HOW[How.FORFEIT if match.winners else How.NO_SHOW]), ""))
        if remark := table_score_remark(match):
            badges.append((remark, ""))
        if match.pairing.rematch:
            badges.append((_("Rematch"), ""))
        return badges


def match_line(board: Board, match: Match) -> MatchLine:
    scores = terms.score(match).split("–") if match.results else [""] * len(match.sides)
    names = board.names.at(match)
    sides = tuple(
        SideLine(names.side(side), scores[index], match.winners == (index,))
        for index, side in enumerate(match.sides)
    )
    if match.pairing.third_place:
        return MatchLine(match, str(terms.THIRD_PLACE), sides)
    return MatchLine(match, terms.round_name(board.tournament, match.round), sides)
