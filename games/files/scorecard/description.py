"""What a scorecard says, in the reader's language. It needs no database."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from django.utils.translation import gettext as _

from games.files.formats.grids import Points
from games.files.scorecard.lines import ScorecardLine, score_lines
from games.files.scorecard.remarks import RemarkSection, sections
from games.files.scorecard.tricks import HandOfTricks, recorded_tricks
from games.reports.games.history import HistoryRow
from games.words import counting
from games.words.house_rules import GAME_NAMES
from games.words.seat_names import SeatNames
from games.words.verdicts import winners_text
from games.words.why_won import why_won
from scoring.game import Game
from scoring.variants import Variant


class SideTotal(NamedTuple):
    name: str
    team: str  # Empty without one.
    players: list[str]
    total: Points
    won: bool


class Source(NamedTuple):
    """What only a stored game knows."""

    occasion: str = ""
    fingerprint: str = ""
    is_partial: bool = False
    teams: tuple[str, ...] = ()  # By side.


@dataclass(frozen=True)
class Scorecard:
    title: str
    variant: Variant
    occasion: str
    players: tuple[str, ...]
    """In the order of play."""
    sides: list[SideTotal]
    verdict: str
    lines: list[ScorecardLine]
    sections: list[RemarkSection]
    tricks: list[HandOfTricks]
    rules: list[tuple[str, str]]
    how_to_count: list[str]
    entries: int
    fingerprint: str

    @property
    def name(self) -> str:
        return " – ".join(side.team or side.name for side in self.sides)


def describe(
    game: Game, seat_names: SeatNames, history: Sequence[HistoryRow], source: Source | None = None
) -> Scorecard:
    table, source = game.table, source or Source()
    winners = game.outcome.winners if game.outcome else ()
    return Scorecard(
        title=str(GAME_NAMES[table.rules.variant.name]),
        variant=table.rules.variant,
        occasion=source.occasion,
        players=seat_names.players,
        sides=[
            SideTotal(
                name=seat_names.side(side),
                team=source.teams[side] if source.teams else "",
                players=seat_names.in_full(side),
                total=Points(table.rules.kept(game.total_thirds[side])),
                won=side in winners,
            )
            for side in range(len(table.sides))
        ],
        verdict=_verdict(game, seat_names, source),
        lines=score_lines(game, seat_names),
        sections=sections(game, seat_names, history),
        tricks=recorded_tricks(game, seat_names),
        rules=counting.in_force(table.rules, table.seats),
        how_to_count=counting.how_to_count(table.rules),
        entries=game.version,
        fingerprint=source.fingerprint,
    )


def _verdict(game: Game, seat_names: SeatNames, source: Source) -> str:
    if game.outcome is None:
        sentences = [_("The game is still in play.")]
    else:
        sentences = [str(winners_text(game, seat_names)), str(why_won(game, seat_names))]
    if game.status == "review":
        sentences.append(_("The result is provisional until the referee has ruled."))
    if source.is_partial:
        sentences.append(_("Until it ends, this copy leaves out the open hand and corrections."))
    return " ".join(sentences)
