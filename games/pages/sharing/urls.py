"""The routes of what can be shared."""

from django.urls import path

from games.pages.sharing import views

TOURNAMENT = "share/t/<uuid:tournament_id>"

app_name = "sharing"
urlpatterns = [
    path("share/games/<uuid:game_id>", views.scorecard, name="scorecard"),
    path("share/games/<uuid:game_id>/sitting", views.sitting, name="sitting"),
    path(f"{TOURNAMENT}/pairings", views.pairings, name="pairings"),
    path(f"{TOURNAMENT}/rounds/<int:number>", views.one_round, name="round"),
    path(f"{TOURNAMENT}/standings", views.standings, name="standings"),
    path(f"{TOURNAMENT}/bracket", views.bracket, name="bracket"),
    path("share/seasons/<int:season_id>", views.season, name="season"),
]
