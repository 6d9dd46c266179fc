"""A sitting in words and figures, for the scoreboard and for its scorecard."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.reports.games.state_types import SittingState
from games.store.games import sittings
from games.store.games.sittings import ChainedGame, Sitting
from games.store.games.store import StoredGame
from games.store.people.names import as_typed, names_of
from games.words.cards import dashed
from games.words.house_rules import GAME_NAMES
from games.words.seat_names import listed
from games.words.unnamed import US_AND_THEM, StandIns
from scoring.fields import Json
from scoring.sitting import Partnering, Player, Players, SittingTerms
from scoring.table import Side


class GamesWon(NamedTuple):
    name: str
    wins: int
    has_won: bool


class SittingLine(NamedTuple):
    id: UUID
    number: int
    game: str
    sides: list[str]
    totals: tuple[int, ...]
    """Empty while it is in play."""
    result: str
    resting: str

    @property
    def score(self) -> str:
        return dashed(self.totals)


class SittingNames(NamedTuple):
    players: dict[Player, str]
    unnamed_sides: dict[Players, Side]

    def of(self, players: Players) -> str:
        if players in self.unnamed_sides:
            return str(US_AND_THEM[self.unnamed_sides[players]])
        return " / ".join(self.players[player] for player in players)


@dataclass(frozen=True)
class SittingReport:
    is_by_side: bool
    """Whether the same sides play every game. Otherwise each player has a tally."""
    tally: list[GamesWon]
    verdict: str
    """Empty until it is decided."""
    lines: list[SittingLine]


def report_of(sitting: Sitting) -> SittingReport:
    names = names_in(sitting)
    wins, winners, counted = sitting.tally(sitting.terms)

    def line(number: int, game: ChainedGame) -> SittingLine:
        seated = game.seated
        resting = [names.players[one] for one in sitting.company if one not in seated.players]
        sides = [names.of(side) for side in seated.sides]
        won_by = [sides[side] for side in seated.winners if seated.won_by]
        return SittingLine(
            id=game.id,
            number=number,
            game=str(GAME_NAMES[seated.table.rules.variant.name]),
            sides=sides,
            totals=() if game.status == "playing" else tuple(game.totals),
            result=_result(game, won_by, is_counted=number <= counted),
            resting=listed(resting) if resting else "",
        )

    is_by_side = _has_fixed_sides(sitting)
    tally = [GamesWon(names.of(row), wins[row[0]], row[0] in winners) for row in rivals_in(sitting)]
    lines = [line(number, game) for number, game in enumerate(sitting.games, 1)]
    is_provisional = any(game.status == "review" for game in sitting.games[:counted])
    verdict = _verdict(tally, len(winners), names.unnamed_sides.get(winners), is_provisional)
    return SittingReport(is_by_side, tally, verdict, lines)


def names_in(sitting: Sitting) -> SittingNames:
    last, is_by_side = sitting.games[-1], _has_fixed_sides(sitting)
    stand_ins = StandIns.at(last.seated, last.note) if is_by_side else StandIns(sitting.company)
    given = names_of(sitting.company)
    full = stand_ins.filled(given)
    players = dict(zip(full, as_typed(full.values()), strict=True))
    return SittingNames(players, stand_ins.unnamed_sides(given))


def rivals_in(sitting: Sitting) -> list[Players]:
    """The sides, if the same ones play every game. Otherwise each player alone."""
    if _has_fixed_sides(sitting):
        return sitting.games[0].seated.sides
    return [(player,) for player in sorted(sitting.company)]


def _has_fixed_sides(sitting: Sitting) -> bool:
    first, *others = (game.seated for game in sitting.games)
    nobody_rests = len(sitting.company) == len(first.players)
    is_fixed = nobody_rests and sitting.terms.partners is Partnering.FIXED
    return is_fixed and all(game.sides == first.sides for game in others)


def _result(game: ChainedGame, won_by: list[str], *, is_counted: bool) -> str:
    if not is_counted:
        return _("Not counted")
    if game.status == "playing":
        return _("In play")
    result = _("Won by %(names)s") % {"names": listed(won_by)} if won_by else _("Nobody won")
    return _provisional(result) if game.status == "review" else result


def _verdict(
    tally: list[GamesWon], winners: int, unnamed: Side | None, is_provisional: bool
) -> str:
    if not winners:
        return ""
    if unnamed is None:
        sentence = ngettext("%(names)s wins the sitting.", "%(names)s win the sitting.", winners)
        verdict = sentence % {"names": listed(row.name for row in tally if row.has_won)}
    else:
        verdict = (_("We win the sitting."), _("They win the sitting."))[unnamed]
    return _provisional(verdict) if is_provisional else verdict


def _provisional(text: str) -> str:
    remark = _("Provisional until the referee rules")
    return f"{text} ({remark})"


def sitting_state(stored: StoredGame) -> SittingState:
    """What a game's state says of the table's other games."""
    alone: SittingState = {
        "rematch": False,
        "sitting": None,
        "cancelled": None,
        "may_cancel": False,
    }
    if stored.tournament_id:
        return alone
    chain = sittings.chain_of(stored)
    played, following = sittings.played(chain), sittings.next_in_play(stored.id, chain)
    if all(game.id != stored.id for game in played):
        cancelled = {"url": instead_of(stored.id, chain), "is_replaced": following is not None}
        return alone | {"cancelled": cancelled}
    sitting = sittings.sitting_of(stored.id, chain)
    is_one_game = len(played) == 1 and sitting.terms == SittingTerms()
    is_plain = is_one_game and len(sitting.company) == len(stored.players)
    return alone | {
        "rematch": bool(stored.game.outcome and following),
        "sitting": None if is_plain else _as_json(sitting, stored.id, played),
        "may_cancel": stored.is_blank,
    }


def instead_of(cancelled: UUID, chain: list[ChainedGame]) -> str:
    """The page to go to from a game that was cancelled."""
    others = [game for game in sittings.played(chain) if game.id != cancelled]
    return reverse("table:table", args=[others[-1].id]) if others else reverse("table:home")


def _as_json(sitting: Sitting, game_id: UUID, chain: list[ChainedGame]) -> Json:
    report = report_of(sitting)
    return {
        **sitting.terms._asdict(),
        "by_side": report.is_by_side,
        "tally": [row._asdict() for row in report.tally],
        "verdict": report.verdict,
        "games": [
            line._asdict()
            | {
                "id": str(line.id),
                "score": line.score,
                "url": reverse("table:table", args=[line.id]),
                "is_this": line.id == game_id,
            }
            for line in report.lines
        ],
        "other_games": _other_games(chain),
    }


def _other_games(chain: list[ChainedGame]) -> list[Json]:
    """Those that the table played before its latest, to go back to with the same house rules."""
    latest = {game.seated.table.rules.variant.name: game.id for game in chain}
    del latest[chain[-1].seated.table.rules.variant.name]
    return [{"id": str(each), "name": str(GAME_NAMES[name])} for name, each in latest.items()]
