"""A plan in a few words: its format, how many rounds that makes, and how long they take."""

from dataclasses import dataclass

from django.utils.translation import gettext, ngettext

from games.words import terms
from scoring.tournament import advice
from scoring.tournament.plan import Plan

ROUNDED_TO_MINUTES = 5


@dataclass(frozen=True)
class Summary:
    title: str
    sequel: str
    duration: str
    warning: str | None


def summarise(plan: Plan, entrants: int) -> Summary:
    outline = advice.outline(plan, entrants)
    format = gettext("League") if plan.is_league else terms.FORMATS[plan.format]
    rounds = outline.main_rounds or outline.knockout_rounds
    title = ngettext("%(format)s, %(rounds)d round", "%(format)s, %(rounds)d rounds", rounds) % {
        "format": format,
        "rounds": rounds,
    }
    duration = "" if plan.is_league else _duration(outline.minutes)
    sequel = _sequel(outline.rounds - rounds)
    return Summary(title, sequel, duration, terms.rematch_warning(outline))


def _sequel(rounds: int) -> str:
    if rounds < 2:
        return gettext("Then a final.") if rounds else ""
    line = ngettext("Then %(rounds)d knockout round.", "Then %(rounds)d knockout rounds.", rounds)
    return line % {"rounds": rounds}


def _duration(minutes: int) -> str:
    hours, minutes = divmod(ROUNDED_TO_MINUTES * round(minutes / ROUNDED_TO_MINUTES), 60)
    if not hours:
        return gettext("About %(minutes)d min of play.") % {"minutes": minutes}
    line = gettext("About %(hours)d h %(minutes)02d min of play.")
    return line % {"hours": hours, "minutes": minutes}
