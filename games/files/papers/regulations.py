"""The house rules in force, and how results are ranked, on one page."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.utils.translation import gettext as _

from games.files.formats import pdf
from games.files.formats.grids import dotted
from games.files.papers.order import Order
from games.words import counting, terms
from scoring.tournament.plan import Format, Plan, TieBreak

Section = dict[str, Any]


def house_rules(order: Order) -> bytes:
    plan = order.tournament.plan
    sections = [_match(plan), *_games(plan), *_ranking(plan)]
    content = {"title": _("House rules"), "occasion": order.occasion, "sections": sections}
    return pdf.typeset("house_rules", dotted(_("House rules"), order.occasion), content)


def _section(title: object, facts: Sequence[object] = (), lines: Sequence[object] = ()) -> Section:
    return {"title": title, "facts": facts, "lines": lines}


def _match(plan: Plan) -> Section:
    match = plan.match
    facts = [
        (terms.leg_title(match, number), terms.leg_name(leg))
        for number, leg in enumerate(match.legs, 1)
    ]
    if plan.has_knockout and len(match.legs) > 1:
        decider = match.leg(len(match.legs) + 1)
        facts.append((_("If a knockout match is level"), terms.leg_name(decider)))
    if plan.minutes:
        clock = _("Minutes for a game") if plan.clock_each_game else _("Minutes for a round")
        facts.append((clock, str(plan.minutes)))
    lines = [str(terms.FORMAT_LINES[plan.format])]
    if match.has_sets:
        lines.append(_("The side that wins more sets wins the match."))
    if match.best_of:
        lines.append(_("A match stops as soon as one side cannot be caught."))
    if plan.minutes:
        lines.append(_("When time is called, the hand in play is the last."))
    return _section(terms.FORMATS[plan.format], facts, lines)


def _games(plan: Plan) -> Iterator[Section]:
    """The first game's rules in full, and of each other game only what differs."""
    seats = _seats(plan)
    first: list[object] = []
    for leg in dict.fromkeys((*plan.match.legs, plan.match.decider)):
        if leg and leg.rules:
            facts = [fact for fact in counting.in_force(leg.rules, seats) if fact not in first]
            lines = [line for line in counting.how_to_count(leg.rules) if line not in first]
            same = [_("In all else, as above.")] if first else []
            yield _section(terms.leg_name(leg), facts, lines + same)
            first = first or [*facts, *lines]


def _seats(plan: Plan) -> int:
    if plan.format is not Format.INDIVIDUAL:
        return 2 * plan.entrant_size
    # Where the numbers do not divide, any Ciapanò tournament may have a table of three.
    return 4 if plan.changes_partners else 3


def _ranking(plan: Plan) -> Iterator[Section]:
    if plan.format is not Format.KNOCKOUT:
        tie_breaks = enumerate(dict.fromkeys((*plan.tie_breaks, TieBreak.LOT)), 1)
        lines = [
            f"{number}. {terms.TIE_BREAKS[one]}: {terms.TIE_BREAK_LINES[one]}"
            for number, one in tie_breaks
        ]
        yield _section(_("Standings"), lines=[terms.match_points(plan.points), *lines])
    yield _section(_("What is booked"), lines=terms.what_is_booked(plan.points))
