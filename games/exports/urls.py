"""The routes of scorecards, of importing a game, and of a tournament's papers."""

from django.urls import path

from games.exports.scorecard.views import scorecard

app_name = "exports"
urlpatterns = [
    path("api/v1/games/<uuid:game_id>/scorecard.<slug:extension>", scorecard, name="scorecard"),
]
