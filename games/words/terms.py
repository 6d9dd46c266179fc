"""A tournament's terms in the reader's language."""

from collections.abc import Iterable, Sequence

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from games.words.cards import dashed
from games.words.house_rules import GAME_NAMES
from scoring.tournament.advice import Outline
from scoring.tournament.entrant import Attendance
from scoring.tournament.layout import Column, Wing, lay_out
from scoring.tournament.match import Match, Status
from scoring.tournament.match_plan import Leg, MatchPlan
from scoring.tournament.plan import WHOLE_KNOCKOUT, Format, MatchPoints, Plan, TieBreak
from scoring.tournament.result import How, LegResult
from scoring.tournament.round import Stage
from scoring.tournament.score_line import Fate
from scoring.tournament.state import Tournament

FORMATS = {
    Format.SWISS: _("Swiss"),
    Format.ROUND_ROBIN: _("Round robin"),
    Format.KNOCKOUT: _("Knockout"),
    Format.GROUPS: _("Groups, then knockout"),
    Format.INDIVIDUAL: _("Individual"),
}
FORMAT_LINES = {
    Format.SWISS: _("Everyone plays every round, against others on the same score."),
    Format.ROUND_ROBIN: _("Everyone meets everyone, in one evening or as a league over weeks."),
    Format.KNOCKOUT: _("Whoever loses is out."),
    Format.GROUPS: _("Small round robins, whose best go on to a knockout."),
    Format.INDIVIDUAL: _("Players enter alone. Partners and opponents change each round."),
}

TIE_BREAKS = {
    TieBreak.HEAD_TO_HEAD: _("Head-to-head"),
    TieBreak.POINT_DIFFERENCE: _("Point difference"),
    TieBreak.POINTS_SCORED: _("Points scored"),
    TieBreak.BUCHHOLZ: _("Buchholz"),
    TieBreak.GAMES_WON: _("Games won"),
    TieBreak.LOT: _("Lot"),
}
TIE_BREAK_LINES = {
    TieBreak.HEAD_TO_HEAD: _("Match points among those who are level, if they have all met."),
    TieBreak.POINT_DIFFERENCE: _("The margins of all Tressette games, added up."),
    TieBreak.POINTS_SCORED: _("Points in all Tressette games. In Ciapanò, fewer is better."),
    TieBreak.BUCHHOLZ: _("The opponents' match points. A bye counts one's own for each opponent."),
    TieBreak.GAMES_WON: _("In all matches, with those booked for a bye or a forfeit."),
    TieBreak.LOT: _("A number drawn on entry. The lower one wins."),
}

HOW = {
    How.PLAYED: _("Played out"),
    How.CLAIM: _("Claim"),
    How.WRONG_CLAIM: _("Wrong claim"),
    How.CAPPOTTO: _("Cappotto"),
    How.AWARD: _("Awarded by the referee"),
    How.PAPER: _("Paper result"),
    How.WINNER_ONLY: _("Winner only"),
    How.FORFEIT: _("Forfeit"),
    How.NO_SHOW: _("Nobody came"),
    How.BYE: _("Bye"),
}
_USUAL_WALKOVER = _("A bye or a forfeit is booked as the target to half the target, such as 21–10.")
WHAT_IS_BOOKED = (
    _("A game played out, won by a claim or kept on paper is booked at its whole points."),
    _("After a wrong claim, an award or a winning cappotto, the winner gets at least the target."),
    _("The loser of a game is always booked at least a point behind its winner."),
    _USUAL_WALKOVER,
    _("If neither side comes, nobody wins and nobody gets match points."),
    _("Beside Tressette, the points of another game, such as briscola, are not added up."),
    _("A game in review does not count until the referee has ruled."),
)

STATUSES = {
    Status.QUEUED: _("Waiting for a table"),
    Status.NOT_BEGUN: _("Not begun"),
    Status.PLAYING: _("Playing"),
    Status.DISPUTED: _("Disputed"),
    Status.FINISHED: _("Finished"),
}
FATES = {
    Fate.WIN: _("Won"),
    Fate.DRAW: _("Drawn"),
    Fate.LOSS: _("Lost"),
    Fate.BYE: _("Bye"),
    Fate.FORFEIT: _("Forfeit"),
    Fate.PENDING: _("No result yet"),
    Fate.REST: _("Rest"),
    Fate.ABSENT: _("Absent"),
}
ATTENDANCE = {
    Attendance.EXPECTED: _("Not checked in"),
    Attendance.PRESENT: _("Present"),
    Attendance.WITHDRAWN: _("Withdrawn"),
}
THIRD_PLACE = _("Third-place match")
WINGS = {
    Wing.PLAY_OFF: _("Play-off"),
    Wing.CONSOLATION: _("Consolation"),
    Wing.WINNERS: _("Winners' bracket"),
    Wing.LOSERS: _("Losers' bracket"),
}
_LAST_ROUNDS = {
    1: _("Final"),
    2: _("Semi-finals"),
    4: _("Quarter-finals"),
    8: _("Last 16"),
    16: _("Last 32"),
}


def round_name(tournament: Tournament, number: int) -> str:
    """The name of a published or drafted round, or else just its number."""
    plan, rounds = tournament.plan, (*tournament.rounds, *tournament.draft)
    knockout = [round for round in rounds if round.stage is Stage.KNOCKOUT]
    for round in (round for round in knockout if round.number == number):
        if plan.has_bracket:
            opening = tournament.opening if tournament.layout.columns else knockout[0].shape
            return column_name(lay_out(plan, knockout[0].number, opening).column(number))
        is_last = sum(not pairing.third_place for pairing in round.pairings) == 1
        if is_last and (plan.knocks_out_by_tables or _ends_it(plan)):
            return bracket_column(1)
    if each := tournament.plan.rounds_an_evening:
        evening, within = divmod(number - 1, each)
        name = gettext("Evening %(number)d, round %(round)d")
        if each == 1:
            name = gettext("Evening %(number)d")
        return name % {"number": evening + 1, "round": within + 1}
    return gettext("Round %(number)d") % {"number": number}


def _ends_it(plan: Plan) -> bool:
    """Whether a match between the last two is sure to be the last."""
    return plan.single_final or plan.lives == 1


def column_name(column: Column) -> str:
    heading = column_heading(column)
    return f"{WINGS[column.wing]} · {heading}" if column.wing in WINGS else heading


def column_heading(column: Column) -> str:
    """Its name within its own wing."""
    if column.wing in (Wing.MAIN, Wing.CONSOLATION):
        return bracket_column(column.left // 2)
    if column.wing is Wing.FINAL:
        return gettext("Final, played again") if column.number > 1 else bracket_column(1)
    return gettext("Round %(number)d") % {"number": column.number}


def from_the_last(left: int) -> str:
    """The rounds of a knockout that so many, or fewer, are left in."""
    named = {
        2: gettext("In the final"),
        4: gettext("From the semi-finals"),
        8: gettext("From the quarter-finals"),
        WHOLE_KNOCKOUT: gettext("In the whole knockout"),
    }
    return named.get(left) or gettext("From the last %(entrants)d") % {"entrants": left}


def bracket_column(slots: int) -> str:
    if slots in _LAST_ROUNDS:
        return str(_LAST_ROUNDS[slots])
    return gettext("Last %(entrants)d") % {"entrants": 2 * slots}


def group_name(index: int) -> str:
    letter = chr(ord("A") + index) if index < 26 else str(index + 1)
    return gettext("Group %(letter)s") % {"letter": letter}


def leg_name(leg: Leg) -> str:
    if leg.rules is None:
        return gettext("Briscola or another game")
    game = GAME_NAMES[leg.rules.variant.name]
    if hands := leg.rules.hands:
        name = ngettext("%(game)s, %(hands)d hand", "%(game)s, %(hands)d hands", hands)
        return name % {"game": game, "hands": hands}
    if leg.rules.lowest_wins and leg.is_side_game:
        name = gettext("%(game)s to %(target)d, won by the lowest count")
        return name % {"game": game, "target": leg.target}
    return gettext("%(game)s to %(target)d") % {"game": game, "target": leg.target}


def leg_title(match: MatchPlan, leg: int) -> str:
    """Where a leg stands in its match: "Game 2", or "Set 2, game 1"."""
    for index, (first, part) in enumerate(match.numbered(), start=1):
        if isinstance(part, MatchPlan) and first <= leg < first + len(part.legs):
            return gettext("Set %(set)d, game %(game)d") % {"set": index, "game": leg - first + 1}
    return gettext("Game %(number)d") % {"number": leg}


def leg_in(match: Match, leg: int) -> str:
    """Its title, unless it is the match's only one."""
    return leg_title(match.plan, leg) if leg > 1 or len(match.plan.legs) > 1 else ""


def score(match: Match) -> str:
    return dashed(figures(match))


def result(match: Match, sides: Sequence[str]) -> str:
    """Its score, or else who won it."""
    return score(match) or leg_results(match.results, sides)


def figures(match: Match) -> Sequence[int]:
    """For each side: its one game's points, or the games or sets won.

    Empty before any, and for a single game of Tressette that has only a winner."""
    if len(match.results) == 1 and (len(match.plan.legs) == 1 or match.open_leg is None):
        (only,) = match.results
        if not only.points and not match.plan.leg(1).is_side_game:
            return ()
        return only.points or [int(side in only.winners) for side in range(2)]
    return match.course.score if match.results else ()


def leg_score(result: LegResult) -> str:
    """The booked points. Empty for a leg that has only a winner."""
    return dashed(result.points)


def leg_result(result: LegResult, sides: Sequence[str]) -> str:
    """Its score, or else who won it."""
    if result.points:
        return leg_score(result)
    if not result.winners:
        return str(HOW[result.how])
    return gettext("Won by %(side)s") % {"side": sides[result.winners[0]]}


def leg_results(results: Iterable[LegResult], sides: Sequence[str]) -> str:
    return ", ".join(leg_result(result, sides) for result in results)


def match_points(worth: MatchPoints) -> str:
    if worth.per_game:
        return gettext("A match point for each game won.")
    if worth.by_legs:
        return gettext("A match point for each game won. The winner also gets any not needed.")
    if worth.by_score:
        rows = "; ".join(f"{row.won}–{row.lost}: {row.points}" for row in worth.by_score)
        line = gettext(
            "Match points by the final score: %(rows)s. "
            "Otherwise win %(win)d, draw %(draw)d, loss %(loss)d, bye %(bye)d."
        )
        return line % (vars(worth) | {"rows": rows})
    line = gettext("Match points: win %(win)d, draw %(draw)d, loss %(loss)d, bye %(bye)d.")
    return line % vars(worth)


def own_walkovers(worth: MatchPoints) -> list[str]:
    own = (
        (worth.bye_score, gettext("A bye is booked as %(winner)d–%(loser)d in each game.")),
        (worth.forfeit_score, gettext("A forfeit is booked as %(winner)d–%(loser)d in each game.")),
    )
    return [line % vars(score) for score, line in own if score]


def what_is_booked(worth: MatchPoints) -> list[str]:
    """`WHAT_IS_BOOKED`, with the club's own scores for a bye and a forfeit."""
    lines = own_walkovers(worth)
    if len(lines) == 1:
        lines.append(gettext("Any other walkover is booked as the target to half the target."))
    swapped = {str(_USUAL_WALKOVER): lines}
    return [new for line in map(str, WHAT_IS_BOOKED) for new in swapped.get(line) or [line]]


def rematch_warning(outline: Outline) -> str | None:
    rounds = outline.rounds_without_rematch
    if rounds is None:
        return None
    return ngettext(
        "Only %(rounds)d round can be free of rematches. Later ones will have some, marked.",
        "Only %(rounds)d rounds can be free of rematches. Later ones will have some, marked.",
        rounds,
    ) % {"rounds": rounds}
