"""The routes of a tournament's notice."""

from django.urls import path

from games.pages.notice import views

app_name = "notice"
urlpatterns = [
    path("t/<uuid:tournament_id>/notice", views.notice, name="notice"),
    path("t/<uuid:tournament_id>/poster.pdf", views.print_poster, name="poster"),
    path("desk/<uuid:tournament_id>/notice", views.edit, name="edit"),
    path("desk/<uuid:tournament_id>/visibility", views.show_or_hide, name="visibility"),
]
