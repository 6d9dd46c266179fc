"""The API's routes."""

from django.urls import path

from games.api import views

app_name = "api"
urlpatterns = [
    path("api/v1/games", views.games, name="games"),
    path("api/v1/games/<uuid:game_id>", views.game, name="game"),
    path("api/v1/games/<uuid:game_id>/entries", views.entries, name="entries"),
    path("api/v1/games/<uuid:game_id>/preview", views.preview, name="preview"),
]
