"""The API's routes."""

from django.urls import path
from django.views.generic import TemplateView
from drf_spectacular.views import SpectacularJSONAPIView

from games.pages.api import merging, scorecards, views

app_name = "api"
urlpatterns = [
    path("api/", TemplateView.as_view(template_name="api/docs.html"), name="docs"),
    path("api/v1/schema.json", SpectacularJSONAPIView.as_view(), name="schema"),
    path("api/v1/games", views.games, name="games"),
    path("api/v1/games/<uuid:game_id>", views.game, name="game"),
    path("api/v1/games/<uuid:game_id>/entries", views.entries, name="entries"),
    path("api/v1/games/<uuid:game_id>/preview", views.preview, name="preview"),
    path("api/v1/games/<uuid:game_id>/merge", merging.accept, name="merge"),
    path("api/v1/games/<uuid:game_id>/merge/preview", merging.preview, name="merge_preview"),
    path(
        "api/v1/games/<uuid:game_id>/scorecard.<slug:extension>",
        scorecards.scorecard,
        name="scorecard",
    ),
]
