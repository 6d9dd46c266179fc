"""The routes of scorecards, of importing a game, and of a tournament's papers."""

from django.urls import path

from games.exports.import_views import import_game
from games.exports.papers.views import paper, papers
from games.exports.scorecard.views import scorecard

app_name = "exports"
urlpatterns = [
    path("api/v1/games/<uuid:game_id>/scorecard.<slug:extension>", scorecard, name="scorecard"),
    path("games/import", import_game, name="import"),
    path("t/<uuid:tournament_id>/papers", papers, name="papers"),
    path("t/<uuid:tournament_id>/papers/<str:file>", paper, name="paper"),
]
