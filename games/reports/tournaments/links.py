"""The addresses that lead a phone to its match, and on to the scoring."""

from django.urls import reverse

from games.store.tournaments import legs
from games.store.tournaments.models import TableCode
from scoring.tournament.match import Match
from scoring.tournament.state import Tournament


def card_path(card: TableCode) -> str:
    """What a card's QR code opens. Browsers send the fragment to no log and no referrer."""
    return f"{reverse('seating:card', args=[card.pk])}#card={card.secret}"


def game_path(tournament: Tournament, match: Match) -> str | None:
    """The game to score now, for a phone that has just been shown who sits where."""
    game = legs.open_game(tournament, match)
    return f"{reverse('table:table', args=[game])}#seated" if game else None
