"""Each match as the desk sees it at a glance, in three queries however many there are."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext

from games.pages.desk.desk import Desk
from games.pages.desk.matches.winners import Tap, tap_for
from games.reports.tournaments import days
from games.reports.tournaments.lines import MatchLine, SideLine, match_line
from games.store.access import phones
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.games.models import GameRow
from games.store.log.models import Event
from games.store.recording import SILENCE
from games.store.tournaments import legs
from games.words import terms
from games.words.cards import whole
from scoring.tournament.match import Match, Status

WON, NOT_WON = "✓", "–"  # for a leg that has only a winner
TONES = {Status.PLAYING: "info", Status.DISPUTED: "error", Status.FINISHED: "success"}


@dataclass(frozen=True)
class Tile:
    """A match's line, with what only the desk sees."""

    line: MatchLine
    scores: list[tuple[str, ...]]  # each side's: by leg, or by set, with the game in play last
    silent_minutes: int  # 0 unless a game in play has had no entry for long
    phones: int
    waiting: int  # phones that ask to join
    corrections: int  # made by the table itself
    day: date | None
    tap: Tap | None
    names_its_round: bool

    @property
    def match(self) -> Match:
        return self.line.match

    @property
    def rows(self) -> list[tuple[SideLine, tuple[str, ...]]]:
        return list(zip(self.line.sides, self.scores, strict=True))

    @property
    def status(self) -> str:
        if self.silent_minutes:
            return gettext("Silent for %(minutes)d min") % {"minutes": self.silent_minutes}
        if self.match.absent:
            return str(terms.HOW[self.match.results[0].how])
        return str(terms.STATUSES[self.line.status])

    @property
    def tone(self) -> str:
        return "warning" if self.silent_minutes else TONES.get(self.match.status, "")


def tiles(desk: Desk, matches: list[Match]) -> list[Tile]:
    games = {match.id: legs.game_ids(desk.tournament, match) for match in matches}
    game_ids = [game for by_leg in games.values() for game in by_leg.values()]
    rows = GameRow.objects.in_bulk(game_ids)
    joined = Counter(phones.at(games).values_list("scope", "state"))
    corrected = _table_corrections(game_ids)

    def tile(match: Match) -> Tile:
        in_play = rows.get(games[match.id].get(match.open_leg or 0))
        session = days.session_of(desk.tournament, match)
        return Tile(
            match_line(desk, match),
            _scores(match, in_play),
            _silent_minutes(match, in_play),
            phones=joined[str(match.id), Key.State.ACTIVE],
            waiting=joined[str(match.id), Key.State.WAITING],
            corrections=sum(corrected[game] for game in games[match.id].values()),
            day=session.day if session else None,
            tap=tap_for(desk, match),
            names_its_round=match.pairing.third_place,
        )

    return [tile(match) for match in matches]


def _scores(match: Match, in_play: GameRow | None) -> list[tuple[str, ...]]:
    sides = range(len(match.sides))
    by_game = [
        result.points or [WON if side in result.winners else NOT_WON for side in sides]
        for result in match.results
    ]
    scores = [*(match.set_scores or by_game)]
    if in_play and in_play.version and match.open_leg in match.bookings:
        scores.append(in_play.score["finished_totals"])
    return [tuple(_cell(leg[side]) for leg in scores) for side in sides]


def _cell(score: int | str) -> str:
    return whole(score) if isinstance(score, int) else score


def _silent_minutes(match: Match, in_play: GameRow | None) -> int:
    if in_play is None or match.status is not Status.PLAYING:
        return 0
    silence = timezone.now() - in_play.updated
    return silence // timedelta(minutes=1) if silence >= SILENCE else 0


def _table_corrections(games: list[UUID]) -> Counter[UUID]:
    # An event is canonical JSON with no free text in it, so a field can be matched as text.
    corrections = Event.objects.filter(
        stream__in=games, actor__startswith=f"{Role.TABLE}:", body__contains='"changes":['
    )
    return Counter(corrections.values_list("stream", flat=True))
