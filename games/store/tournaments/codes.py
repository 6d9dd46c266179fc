"""Table cards and fixture links: codes that last the whole tournament."""

import secrets
from collections.abc import Collection
from uuid import UUID

from games.store.log import locks
from games.store.tournaments.models import TableCode
from scoring.tournament.match import Match
from scoring.tournament.state import Tournament
from scoring.tournament.tables import tables_in_use

LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # None that can be taken for another.
LENGTH = 6


def table_cards(tournament_id: UUID, tournament: Tournament) -> dict[int, TableCode]:
    """The card of each table in use, in order. A card is made the first time it is asked for."""
    tables = tables_in_use(tournament)
    cards = _issued(tournament_id, "table", tables)
    return {table: cards[table] for table in tables}


def fixture_links(tournament_id: UUID, tournament: Tournament) -> dict[UUID, TableCode]:
    """The link of each fixture in a league, by its match."""
    matches = tournament.matches.values() if tournament.plan.is_league else ()
    fixtures = [match.id for match in matches if match.pairing.is_contest]
    links = _issued(tournament_id, "fixture", fixtures)
    return {fixture: links[fixture] for fixture in fixtures}


def by_code(typed: str) -> TableCode | None:
    """The card with this short code, however it was spaced or capitalised. Throttle the caller."""
    code = "".join(letter for letter in typed.upper() if letter.isalnum())
    return TableCode.objects.filter(code=code).first()


def match_for(card: TableCode, tournament: Tournament) -> Match | None:
    """The match that a card opens now."""
    if card.fixture is not None:
        return tournament.matches.get(card.fixture)
    return tournament.match_at(card.table or 0)


def earlier_matches(card: TableCode, tournament: Tournament) -> list[Match]:
    """Those that have given up the card's table, and can still be confirmed or protested."""
    now = match_for(card, tournament)
    sat_here = dict.fromkeys(reversed(tournament.seated.get(card.table or 0, ())))
    return [
        match
        for match in filter(None, map(tournament.matches.get, sat_here))
        if match is not now and match.table == card.table and not match.is_walkover
        if tournament.protest_is_open(match)
    ]


def _issued(tournament_id: UUID, field: str, wanted: Collection[object]) -> dict[object, TableCode]:
    def stored() -> dict[object, TableCode]:
        cards = TableCode.objects.filter(tournament_id=tournament_id)
        return {getattr(card, field): card for card in cards}

    cards = stored()
    while missing := set(wanted) - cards.keys():
        with locks.writing(tournament_id):
            # A card that another request has just made, or whose code is taken, is left out.
            TableCode.objects.bulk_create(
                (_new_card(tournament_id, **{field: key}) for key in missing), ignore_conflicts=True
            )
            cards = stored()
    return cards


def _new_card(tournament_id: UUID, **place: object) -> TableCode:
    code = "".join(secrets.choice(LETTERS) for _ in range(LENGTH))
    return TableCode(tournament_id=tournament_id, code=code, secret=secrets.token_hex(16), **place)
