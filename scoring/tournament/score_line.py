"""What each round of the main stage gave one entrant."""

from dataclasses import dataclass
from enum import StrEnum, auto
from uuid import UUID

from scoring.tournament.match import Match
from scoring.tournament.plan import MatchPoints
from scoring.tournament.round import Round
from scoring.tournament.state import Tournament


class Fate(StrEnum):
    WIN = auto()
    DRAW = auto()
    LOSS = auto()
    BYE = auto()
    FORFEIT = auto()  # It did not come to its match.
    PENDING = auto()  # Not finished, or in review.
    REST = auto()  # A round robin's round off, which everyone has and is worth nothing.
    ABSENT = auto()  # Not in the draw.


@dataclass(frozen=True)
class ScoreLine:
    round: int
    fate: Fate
    match: UUID | None = None
    opponents: tuple[int, ...] = ()
    points: int = 0  # Match points.
    scored: int = 0  # Booked points, in Tressette legs only.
    conceded: int = 0  # The best of the other sides'.
    difference: int = 0  # Positive is good, in Ciapanò too.
    games_won: int = 0

    @property
    def counts(self) -> bool:
        return self.fate not in (Fate.PENDING, Fate.REST, Fate.ABSENT)


def lines_of(tournament: Tournament, entrant: int, rounds: list[Round]) -> tuple[ScoreLine, ...]:
    matches = {match.round: match for match in tournament.matches_of(entrant)}
    lines = []
    for round in rounds:
        if round.number in matches:
            lines.append(line_of(matches[round.number], entrant, tournament.plan.points))
        elif any(entrant in group for group in round.groups):
            lines.append(ScoreLine(round.number, Fate.REST))
        else:
            lines.append(ScoreLine(round.number, Fate.ABSENT))
    return tuple(lines)


def line_of(match: Match, entrant: int, worth: MatchPoints) -> ScoreLine:
    side = match.side_of(entrant)
    opponents = tuple(match.opponents_of(entrant))
    if not match.is_finished:
        return ScoreLine(match.round, Fate.PENDING, match.id, opponents)
    best = min if match.plan.lowest_wins else max
    scores = [
        result.points
        for leg, result in match.course.decided.items()
        if result.points and match.plan.counts_points(leg)
    ]
    scored = sum(points[side] for points in scores)
    conceded = sum(best(points[:side] + points[side + 1 :]) for points in scores)
    difference = conceded - scored if match.plan.lowest_wins else scored - conceded
    fate = _fate(match, side)
    won = sum(result.winners == (side,) for result in match.results)
    points = _match_points(match, side, fate, won, worth)
    return ScoreLine(
        match.round, fate, match.id, opponents, points, scored, conceded, difference, won
    )


def _fate(match: Match, side: int) -> Fate:
    if not match.pairing.is_contest:
        return Fate.BYE
    if side in match.absent:
        return Fate.FORFEIT
    if side not in match.winners:
        return Fate.LOSS
    return Fate.WIN if len(match.winners) == 1 or match.absent else Fate.DRAW


def _match_points(match: Match, side: int, fate: Fate, won: int, worth: MatchPoints) -> int:
    if worth.per_game:
        return won
    if worth.by_legs:
        needless = len(match.plan.legs) - len(match.results)
        return won + needless if match.winners == (side,) else won
    if fate not in (Fate.BYE, Fate.FORFEIT):
        score = match.course.score
        final = (score[side], max(score[:side] + score[side + 1 :]))
        for row in worth.by_score:
            if (row.won, row.lost) == final:
                return row.points
    return {
        Fate.WIN: worth.win,
        Fate.DRAW: worth.draw,
        Fate.LOSS: worth.loss,
        Fate.BYE: worth.bye,
        Fate.FORFEIT: 0,
    }[fate]
