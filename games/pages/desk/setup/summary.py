"""A plan for the desk: its format, rounds and length in a few words, and its regulation in full."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext, ngettext

from games.words import regulation, terms
from games.words.regulation import Article
from scoring.tournament import advice
from scoring.tournament.plan import Plan

ROUNDED_TO_MINUTES = 5


@dataclass(frozen=True)
class Summary:
    title: str
    sequel: str
    duration: str
    warning: str | None
    regulation: list[Article]


def summarise(plan: Plan, entrants: int) -> Summary:
    outline = advice.outline(plan, entrants)
    format = gettext("League") if plan.is_league else terms.FORMATS[plan.format]
    rounds = outline.main_rounds or outline.knockout_rounds
    title = ngettext("%(format)s, %(rounds)d round", "%(format)s, %(rounds)d rounds", rounds) % {
        "format": format,
        "rounds": rounds,
    }
    duration = "" if plan.is_league or plan.schedule else _duration(outline.minutes)
    warning = terms.rematch_warning(outline)
    if each := plan.rounds_an_evening:
        evening = advice.outline(replace(plan, rounds=each, qualifiers=0), entrants)
        duration = gettext("Each evening: %(time)s") % {"time": _duration(evening.minutes)}
        warning = terms.rematch_warning(evening)  # Over a season, teams are meant to meet again.
    sequel = _sequel(outline.rounds - rounds)
    return Summary(title, sequel, duration, warning, read_back(plan))


def read_back(plan: Plan) -> list[Article]:
    """The regulation, and then the house rules of each game."""
    articles = regulation.articles(plan)
    for leg, facts, is_later in regulation.games(plan):
        lines = [f"{rule}: {value}." for rule, value in facts]
        same = [gettext("In all else, as above.")] if is_later else []
        articles.append(Article(terms.leg_name(leg), lines + same))
    return articles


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
