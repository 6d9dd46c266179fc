"""A plan in a few words: its format, how many rounds that makes, and how long they take."""

from dataclasses import dataclass

from django.utils.translation import gettext, ngettext

from games.tournaments import wording
from scoring.tournament import advice
from scoring.tournament.plan import Plan

ROUNDED_TO_MINUTES = 5


@dataclass(frozen=True)
class Summary:
    title: str
    duration: str
    warning: str | None


def summarise(plan: Plan, entrants: int) -> Summary:
    outline = advice.outline(plan, entrants)
    format = gettext("League") if plan.is_league else wording.FORMATS[plan.format]
    title = ngettext(
        "%(format)s, %(rounds)d round", "%(format)s, %(rounds)d rounds", outline.rounds
    ) % {"format": format, "rounds": outline.rounds}
    duration = "" if plan.is_league else _duration(outline.minutes)
    return Summary(title, duration, wording.rematch_warning(outline))


def _duration(minutes: int) -> str:
    hours, minutes = divmod(ROUNDED_TO_MINUTES * round(minutes / ROUNDED_TO_MINUTES), 60)
    if not hours:
        return gettext("About %(minutes)d min of play.") % {"minutes": minutes}
    line = gettext("About %(hours)d h %(minutes)02d min of play.")
    return line % {"hours": hours, "minutes": minutes}
