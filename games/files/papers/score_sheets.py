"""Blank score sheets with the names filled in, for tables without a phone."""

from collections.abc import Iterator
from typing import Any

from django.utils.translation import gettext as _

from games.files.formats import pdf
from games.files.formats.grids import dotted
from games.files.papers.paper_context import PaperContext
from games.files.scorecard.stored import place_name
from games.reports.tournaments import days
from games.store.people.names import short_names
from games.store.tournaments.booking import BookedLeg
from games.words import counting, terms
from scoring.tournament.lineup import lineup
from scoring.tournament.match import Match

_HANDS = 12


def score_sheets(context: PaperContext) -> bytes:
    words = {
        "hand": _("Hand"),
        "dealer": _("Dealer"),
        "cards": _("Card points"),
        "declarations": _("Declarations"),
        "total": _("Total"),
        "final": _("Final score"),
        "seating": _("In order of play, anticlockwise:"),
        "winner": _("Winner"),
        "rules": _("House rules"),
        "referee": _("Referee"),
    }
    sheets = [sheet for match in context.matches for sheet in _sheets(context, match)]
    title = dotted(_("Score sheets"), context.round_name, context.occasion)
    return pdf.typeset("score_sheets", title, {"words": words, "sheets": sheets})


def _sheets(context: PaperContext, match: Match) -> Iterator[dict[str, Any]]:
    """One for each game whose points count. Any other game gets a line for its winner, on the
    first sheet of its set."""
    plan = match.plan
    numbers = range(1, max(len(plan.legs), match.open_leg or 0) + 1)
    scored = [number for number in numbers if plan.leg(number).rules and plan.counts_points(number)]
    starts = [first for first, _part in plan.numbered()] if plan.has_sets else [1]
    others: dict[int, list[str]] = {number: [] for number in scored}
    for number in numbers:
        if scored and number not in scored:
            start = max(first for first in starts if first <= number)
            sheet = next((one for one in scored if one >= start), scored[-1])
            game = dotted(terms.leg_title(plan, number), terms.leg_name(plan.leg(number)))
            others[sheet].append(game)
    when = "" if match.pairing.day else days.of_match(context.tournament, match)
    for number in scored:
        leg = plan.leg(number)
        assert leg.rules
        seats = lineup(context.tournament, match, number)
        players = [context.board.names.people[person].full for person in seats.players]
        called = short_names(players)
        hands = range(min(leg.rules.hands or _HANDS, _HANDS))
        title = place_name(BookedLeg(context.tournament, match, number))
        position = terms.leg_title(plan, number)
        yield {
            "title": title.replace(position, position.replace(" ", "\N{NO-BREAK SPACE}")),
            "occasion": dotted(terms.leg_name(leg), context.occasion, when),
            "sides": [context.board.names.at(match, number).side(side) for side in match.sides],
            "players": players,
            "dealers": [called[(seats.dealer + hand) % len(called)] for hand in hands],
            "declarations": leg.rules.declarations,
            "other_games": others[number],
            "rules": counting.in_force(leg.rules, len(players)),
            "how_to_count": " ".join(counting.how_to_count(leg.rules)),
        }
