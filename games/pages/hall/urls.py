"""The public routes of tournaments and seasons."""

from django.urls import path

from games.pages.hall import paper_views, season_views, views

app_name = "hall"
urlpatterns = [
    path("t/", views.tournaments, name="tournaments"),
    path("t/seasons/<int:season_id>", views.season, name="season"),
    path(
        "t/seasons/<int:season_id>/table.<str:extension>", season_views.paper, name="season_paper"
    ),
    path("t/<uuid:tournament_id>/", views.shared, {"part": "pairings"}, name="tournament"),
    path("t/<uuid:tournament_id>/standings", views.shared, {"part": "standings"}, name="standings"),
    path("t/<uuid:tournament_id>/bracket", views.shared, {"part": "bracket"}, name="bracket"),
    path("t/<uuid:tournament_id>/cross-table", views.shared, {"part": "cross"}, name="cross_table"),
    path("t/<uuid:tournament_id>/players", views.shared, {"part": "players"}, name="players"),
    path("t/<uuid:tournament_id>/rounds/<int:part>", views.shared, name="round"),
    path("t/<uuid:tournament_id>/entrants/<int:entrant_id>", views.entrant, name="entrant"),
    path("t/<uuid:tournament_id>/screen", views.screen, name="screen"),
    path("t/<uuid:tournament_id>/papers", paper_views.papers, name="papers"),
    path("t/<uuid:tournament_id>/papers/<str:file>", paper_views.paper, name="paper"),
]
