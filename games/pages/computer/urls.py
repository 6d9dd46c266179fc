"""The routes of the computer's own pages."""

from django.urls import path

from games.pages.computer import opening

app_name = "computer"
urlpatterns = [
    path("club/open", opening.open_browser, name="open"),
]
