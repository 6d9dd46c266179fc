"""Table cards and fixture cards. Whoever holds one can score its match."""

from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games import host
from games.files.formats import pdf, qr
from games.files.formats.grids import dotted
from games.files.papers.paper_context import PaperContext
from games.reports.tournaments.links import card_path
from games.store.log import locks, notify
from games.store.printings import Printing
from games.store.tournaments import codes
from games.store.tournaments.models import TableCode
from games.words import terms


def table_cards(context: PaperContext) -> bytes:
    cards = [
        _card(context, code) | {"title": _("Table %(table)d") % {"table": table}, "lines": []}
        for table, code in codes.table_cards(context.board.id, context.tournament).items()
    ]
    return _printed(context, _("Table cards"), cards)


def fixture_cards(context: PaperContext) -> bytes:
    links = codes.fixture_links(context.board.id, context.tournament)
    cards = []
    for match in context.all_matches:
        if match.id in links and match.open_leg:
            day = match.pairing.day and date_format(match.pairing.day)
            title = dotted(terms.round_name(context.tournament, match.round), day)
            sides = [context.board.names.at(match).side(side) for side in match.sides]
            cards.append(_card(context, links[match.id]) | {"title": title, "lines": sides})
    return _printed(context, _("Fixture cards"), cards)


def printed_address(tournament_id: UUID) -> str | None:
    """The address on the cards that were printed last, if any were and could lead here."""
    if not host.current().has_other_phones:
        return None
    printings = Printing.objects.filter(tournament_id=tournament_id)
    return printings.values_list("address", flat=True).first()


def _card(context: PaperContext, code: TableCode) -> dict[str, Any]:
    return {"code": code.code, "qr": qr.svg(context.address + card_path(code))}


def _printed(context: PaperContext, title: str, cards: list[dict[str, Any]]) -> bytes:
    content = {
        "occasion": context.occasion,
        "cards": cards,
        "scan": _("Scan this with a phone's Camera app to keep the score."),
        "or_type": _("Or open this address and type the code:"),
        "address": context.address + reverse("seating:join"),
    }
    file = pdf.typeset("cards", dotted(title, context.occasion), content)
    if printed_address(context.board.id) != context.address:
        with locks.writing(context.board.id):
            Printing(tournament_id=context.board.id, address=context.address).save()
            notify.changed(context.board.id)
    return file
