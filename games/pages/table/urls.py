"""The routes of the home page and of a game's own pages."""

from django.urls import path

from games.pages.table import endings, import_views, seat_views, sitting_views, views

app_name = "table"
urlpatterns = [
    path("", views.home, name="home"),
    path("games/new", seat_views.new_game, name="new"),
    path("games/<uuid:game_id>", views.table, name="table"),
    path("games/<uuid:game_id>/names", seat_views.name_players, name="names"),
    path("games/<uuid:game_id>/anew", seat_views.as_last_time, name="anew"),
    path("games/<uuid:game_id>/again", sitting_views.play_again, name="again"),
    path("games/<uuid:game_id>/next", sitting_views.next_game, name="next"),
    path("games/<uuid:game_id>/sitting.<slug:extension>", sitting_views.scorecard, name="sitting"),
    path("games/<uuid:game_id>/statistics", sitting_views.statistics, name="statistics"),
    path("games/<uuid:game_id>/share", views.share, name="share"),
    path("games/<uuid:game_id>/ending", endings.ask, name="ending"),
    path("worker.js", views.worker, name="worker"),
    path("games/import", import_views.import_game, name="import"),
]
