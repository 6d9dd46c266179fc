"""The results that every release must read from a club's data, whichever release wrote it."""

from games.log import store as log
from games.tables import store as games
from games.tables.models import GameRow
from games.tournaments import store as tournaments
from games.tournaments.models import TournamentRow
from scoring.tournament.standings import standings


def scores():
    return {
        "games": {str(row.id): _game(row) for row in GameRow.objects.order_by("id")},
        "standings": {str(row.id): _standings(row) for row in TournamentRow.objects.order_by("id")},
    }


def _game(row):
    game = games.replayed(row.id, None, log.read(row.id)).game
    winners = list(game.outcome.winners) if game.outcome else []
    return {"totals": list(game.totals), "winners": winners, "status": str(game.status)}


def _standings(row):
    groups = standings(tournaments.load(row.id))
    return [[line.entrant, line.place, str(line.points)] for group in groups for line in group]
