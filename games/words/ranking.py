"""How entrants and clubs are ranked, in sentences."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.words import terms
from scoring.tournament.plan import Plan, TieBreak
from scoring.tournament.totals import averages_byes, missed_round

_BY_MATCH_POINTS = {TieBreak.HEAD_TO_HEAD, TieBreak.BUCHHOLZ}


def points_name(plan: Plan) -> str:
    return _("Total points") if plan.by_total_points else _("Match points")


def how_points_count(plan: Plan) -> Iterator[str]:
    if plan.lowest_leads:
        yield _("Places go by total points, and the lowest total wins.")
        yield _("A missed round counts %(points)d.") % {"points": missed_round(plan)}
    elif plan.by_total_points:
        yield _("Places go by total points.")
    else:
        yield terms.match_points(plan.points)
    if averages_byes(plan):
        yield _("A bye adds the average of the rounds that one has played.")
    if dropped := plan.rounds_dropped:
        yield ngettext(
            "The worst round of each entrant is dropped.",
            "The worst %(n)d rounds of each entrant are dropped.",
            dropped,
        ) % {"n": dropped}
        yield _("A missed round can be dropped too. Tie-breaks count every round.")
        if plan.rounds_an_evening:
            yield _("An evening's own table drops none.")
    if plan.by_total_points and _BY_MATCH_POINTS.intersection(plan.tie_breaks):
        yield _("Match points only break ties.")


def how_clubs_count(plan: Plan) -> Iterator[str]:
    if not plan.club_table:
        return
    if best := plan.counted_for_a_club:
        yield ngettext(
            "Clubs have a table, which counts the points of the best entrant of each.",
            "Clubs have a table, which adds up the points of the best %(n)d entrants of each.",
            best,
        ) % {"n": best}
    else:
        yield _("Clubs have a table, which adds up their entrants' points.")
    if plan.lowest_leads:
        yield _("A club with fewer entrants counted comes after one with more.")
    yield _("Clubs that are level go by point difference.")


def clubmates(plan: Plan) -> Iterator[str]:
    if plan.clubmates_apart:
        yield _("Clubmates are kept apart in their first match, where the draw allows.")
