"""The regulation as the desk reads it back, with how to count and what is booked."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.files.formats import pdf
from games.files.formats.grids import dotted
from games.files.papers.paper_context import PaperContext
from games.words import counting, regulation, terms
from scoring.tournament.plan import Format, Plan

Section = dict[str, Any]


def house_rules(context: PaperContext) -> bytes:
    plan = context.tournament.plan
    articles = [
        _section(title, lines=[" ".join(said)]) for title, said in regulation.articles(plan)
    ]
    sections = [*articles, *_games(plan), *_small_print(plan)]
    content = {"title": _("House rules"), "occasion": context.occasion, "sections": sections}
    return pdf.typeset("house_rules", dotted(_("House rules"), context.occasion), content)


def _section(title: object, facts: Sequence[object] = (), lines: Sequence[object] = ()) -> Section:
    return {"title": title, "facts": facts, "lines": lines}


def _games(plan: Plan) -> Iterator[Section]:
    said: list[str] = []
    for leg, facts, is_later in regulation.games(plan):
        how = counting.how_to_count(leg.rules) if leg.rules else []
        lines = [line for line in how if line not in said]
        said += lines
        same = [_("In all else, as above.")] if is_later else []
        yield _section(terms.leg_name(leg), facts, lines + same)


def _small_print(plan: Plan) -> Iterator[Section]:
    if plan.format is not Format.KNOCKOUT:
        order = plan.tie_break_order
        lines = [f"{terms.TIE_BREAKS[one]}: {terms.TIE_BREAK_LINES[one]}" for one in order]
        yield _section(_("Tie-breaks"), lines=[" ".join(lines)])
    yield _section(_("What is booked"), lines=[" ".join(terms.what_is_booked(plan.points))])
