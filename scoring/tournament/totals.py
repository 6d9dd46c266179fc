"""What each round adds to the figure that places go by, and which rounds are dropped."""

from collections.abc import Sequence
from math import floor
from statistics import mean
from typing import NamedTuple

from scoring.tournament.plan import Plan
from scoring.tournament.result import How, unplayed
from scoring.tournament.score_line import Fate, ScoreLine
from scoring.tournament.state import Tournament


class Part(NamedTuple):
    """What one round adds to a sum."""

    line: ScoreLine
    value: int
    dropped: bool = False


def parts_of(tournament: Tournament, entrant: int, lines: Sequence[ScoreLine]) -> list[Part]:
    """One for each round that has a result, or that the entrant missed."""
    plan, parts = tournament.plan, []
    played = [line.scored for line in lines if line.fate in (Fate.WIN, Fate.DRAW, Fate.LOSS)]
    for line in lines:
        if line.fate is Fate.BYE and played and averages_byes(plan):
            parts.append(Part(line, floor(mean(played) + 0.5)))
        elif line.counts:
            parts.append(Part(line, line.scored if plan.by_total_points else line.points))
        elif _was_missed(tournament, entrant, line):
            parts.append(Part(line, missed_round(plan)))
    return parts


def dropping_the_worst(plan: Plan, parts: Sequence[Part]) -> list[Part]:
    """Of the rounds so far, so that a tournament may end after any. One always counts."""
    worst_first = sorted(range(len(parts)), key=lambda at: merit(plan, parts[at].value))
    dropped = worst_first[: min(plan.rounds_dropped, len(parts) - 1)]
    return [part._replace(dropped=True) if at in dropped else part for at, part in enumerate(parts)]


def merit(plan: Plan, points: int) -> int:
    """The higher the better."""
    return -points if plan.lowest_leads else points


def averages_byes(plan: Plan) -> bool:
    """A bye is booked as a good win, with which the luck of sitting out would decide a total."""
    return plan.by_total_points and plan.points.bye_score is None


def missed_round(plan: Plan) -> int:
    """Nothing. Where that would be the best score of all, it is as much as a forfeit."""
    if not plan.lowest_leads:
        return 0
    match, score = plan.match, plan.points.forfeit_score
    games = (match.leg(leg) for leg in match.shortest_win() if match.counts_points(leg))
    return sum(unplayed(game, (0,), 2, How.FORFEIT, score).points[1] for game in games)


def _was_missed(tournament: Tournament, entrant: int, line: ScoreLine) -> bool:
    """A round robin's latecomer makes up its matches, and everybody has a round of rest."""
    if not tournament.plan.all_play_all:
        return line.fate is Fate.ABSENT
    pairings = tournament.rounds[line.round - 1].pairings
    return line.fate is Fate.REST and any(one.instead_of == entrant for one in pairings)
