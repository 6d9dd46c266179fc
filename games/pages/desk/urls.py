"""The routes of the organiser's pages."""

from django.urls import path

from games.pages.desk.entrants import club_views, entrant_views, qualifier_views, seed_views
from games.pages.desk.evening import views
from games.pages.desk.matches import match_views
from games.pages.desk.setup import regulation_views, setup_views

app_name = "desk"
urlpatterns = [
    path("desk/", setup_views.tournaments, name="list"),
    path("desk/new", setup_views.set_up, name="new"),
    path("desk/regulations", regulation_views.choose, name="regulations"),
    path("desk/<uuid:tournament_id>/", views.desk, name="desk"),
    path("desk/<uuid:tournament_id>/settings", setup_views.set_up, name="settings"),
    path("desk/<uuid:tournament_id>/legs", setup_views.legs, name="legs"),
    path("desk/<uuid:tournament_id>/regulation", regulation_views.regulation, name="regulation"),
    path(
        "desk/<uuid:tournament_id>/regulation.json",
        regulation_views.save_as_file,
        name="regulation_file",
    ),
    path("desk/<uuid:tournament_id>/entrants", entrant_views.entrant_list, name="entrants"),
    path("desk/<uuid:tournament_id>/entrants/add", entrant_views.add, name="add"),
    path(
        "desk/<uuid:tournament_id>/entrants/<int:entrant_id>", entrant_views.entrant, name="entrant"
    ),
    path("desk/<uuid:tournament_id>/qualifiers", qualifier_views.qualifiers, name="qualifiers"),
    path("desk/<uuid:tournament_id>/clubs", club_views.entrants_clubs, name="clubs"),
    path("desk/<uuid:tournament_id>/seeds", seed_views.seeds, name="seeds"),
    path("desk/<uuid:tournament_id>/draw", views.draw, name="draw"),
    path("desk/<uuid:tournament_id>/rounds/<int:number>", views.round_results, name="round"),
    path("desk/<uuid:tournament_id>/matches/<uuid:match_id>", match_views.match, name="match"),
    path("desk/<uuid:tournament_id>/more", views.more, name="more"),
]
