"""The routes from a table's card to a confirmed result."""

from django.urls import path

from games.pages.seating import joining, views

app_name = "seating"
urlpatterns = [
    path("join", joining.by_code, name="join"),
    path("join/<int:card_id>", joining.at_card, name="card"),
    path("matches/<uuid:match_id>", views.match_page, name="match"),
    path("matches/<uuid:match_id>/phone", views.phone, name="phone"),
    path("matches/<uuid:match_id>/winner", views.name_winner, name="winner"),
    path("matches/<uuid:match_id>/confirm", views.confirm, name="confirm"),
    path("matches/<uuid:match_id>/protest", views.protest, name="protest"),
]
