"""The API's routes."""

from django.http import HttpRequest, HttpResponseBase
from django.urls import path
from django.views.decorators.csrf import csrf_exempt
from django.views.generic import TemplateView

from games.pages.api import merging, scorecards, tournaments, views

GAME = "api/v1/games/<uuid:game_id>"


@csrf_exempt
def schema(request: HttpRequest) -> HttpResponseBase:
    from drf_spectacular.views import SpectacularJSONAPIView  # slow to load, and seldom asked for

    return SpectacularJSONAPIView.as_view()(request)


app_name = "api"
urlpatterns = [
    path("api/", TemplateView.as_view(template_name="api/docs.html"), name="docs"),
    path("api/v1/schema.json", schema, name="schema"),
    path("api/v1/games", views.GamesView.as_view(), name="games"),
    path(GAME, views.StateView.as_view(), name="game"),
    path(f"{GAME}/entries", views.EntriesView.as_view(), name="entries"),
    path(f"{GAME}/preview", views.PreviewView.as_view(), name="preview"),
    path(f"{GAME}/merge", merging.MergeView.as_view(), name="merge"),
    path(f"{GAME}/merge/preview", merging.MergePreviewView.as_view(), name="merge_preview"),
    path(
        f"{GAME}/scorecard.<slug:extension>", scorecards.ScorecardView.as_view(), name="scorecard"
    ),
    path("api/v1/tournaments", tournaments.TournamentsView.as_view(), name="tournaments"),
    path(
        "api/v1/tournaments/<uuid:tournament_id>",
        tournaments.TournamentView.as_view(),
        name="tournament",
    ),
    path("api/v1/seasons/<int:season_id>", tournaments.SeasonView.as_view(), name="season"),
]
