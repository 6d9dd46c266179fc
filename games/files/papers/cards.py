"""Table cards and fixture cards. Whoever holds one can score its match."""

from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from games import host
from games.files.formats import pdf, qr
from games.files.formats.grids import dotted
from games.files.papers.paper_context import Order
from games.reports.tournaments.links import card_path
from games.store.log import locks, notify
from games.store.printings import Printing
from games.store.tournaments import codes
from games.store.tournaments.models import TableCode
from games.words import terms


def table_cards(order: Order) -> bytes:
    cards = [
        _card(order, code) | {"title": _("Table %(table)d") % {"table": table}, "lines": []}
        for table, code in codes.table_cards(order.board.id, order.tournament).items()
    ]
    return _printed(order, _("Table cards"), cards)


def fixture_cards(order: Order) -> bytes:
    links = codes.fixture_links(order.board.id, order.tournament)
    cards = []
    for match in order.all_matches:
        if match.id in links and match.open_leg:
            day = match.pairing.day and date_format(match.pairing.day)
            title = dotted(terms.round_name(order.tournament, match.round), day)
            sides = [order.board.names.at(match).side(side) for side in match.sides]
            cards.append(_card(order, links[match.id]) | {"title": title, "lines": sides})
    return _printed(order, _("Fixture cards"), cards)


def printed_address(tournament_id: UUID) -> str | None:
    """The address on the cards that were printed last, if any were and could lead here."""
    if not host.current().has_other_phones:
        return None
    printings = Printing.objects.filter(tournament_id=tournament_id)
    return printings.values_list("address", flat=True).first()


def _card(order: Order, code: TableCode) -> dict[str, Any]:
    return {"code": code.code, "qr": qr.svg(order.address + card_path(code))}


def _printed(order: Order, title: str, cards: list[dict[str, Any]]) -> bytes:
    content = {
        "occasion": order.occasion,
        "cards": cards,
        "scan": _("Scan this with a phone's Camera app to keep the score."),
        "or_type": _("Or open this address and type the code:"),
        "address": order.address + reverse("seating:join"),
    }
    file = pdf.typeset("cards", dotted(title, order.occasion), content)
    if printed_address(order.board.id) != order.address:
        with locks.writing(order.board.id):
            Printing(tournament_id=order.board.id, address=order.address).save()
            notify.changed(order.board.id)
    return file
