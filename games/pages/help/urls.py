"""Laid out as `docs/` is, so that a page's own links and pictures hold."""

from django.urls import path

from games.pages.help import views

app_name = "help"
urlpatterns = [
    path("help/", views.start, name="start"),
    path("help/<str:name>", views.page, name="page"),
    path("help/first-evening/<slug:name>.jpg", views.picture, name="picture"),
]
