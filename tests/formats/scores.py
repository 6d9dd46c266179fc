"""Every score in the database, in a shape that no wording or later field can change."""

import json

from games.reports.games.game_view import GameView
from games.store.access.roles import Role
from games.store.games import store as games
from games.store.games.models import GameRow
from games.store.tournaments import store as tournaments
from games.store.tournaments.models import TableCode, TournamentRow
from scoring.tournament.standings import standings


def score_of(state):
    kept = ("players", "version", "status", "winners", "reason", "total_thirds")
    return {field: state[field] for field in kept} | {
        "hands": [hand["card_points"] for hand in state["hands"]],
        "findings": [[each["entry"], each["kind"], each["open"]] for each in state["findings"]],
    }


def stored_scores():
    return {
        "games": {
            str(game): score_of(GameView(games.load(game), Role.REFEREE).state())
            for game in GameRow.objects.values_list("pk", flat=True)
        },
        "standings": {
            str(tournament): [
                [row.entrant, row.place, row.points, row.difference]
                for rows in standings(tournaments.load(tournament))
                for row in rows
            ]
            for tournament in TournamentRow.objects.values_list("pk", flat=True)
        },
        "table_codes": sorted(TableCode.objects.values_list("code", flat=True)),
    }


def scores(kept):
    return read(kept / "scores.json")


def read(path):
    return json.loads(path.read_text())
