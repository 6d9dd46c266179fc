"""The routes of tournaments that have only their places."""

from django.urls import path

from games.pages.past import views

app_name = "past"
urlpatterns = [
    path("desk/finished", views.edit, name="add"),
    path("desk/<uuid:tournament_id>/places", views.edit, name="correct"),
    path("desk/<uuid:tournament_id>/places/remove", views.remove, name="remove"),
]
