"""The routes for getting and giving up keys."""

from django.urls import path

from games.access import views

app_name = "access"
urlpatterns = [
    path("keys/exchange", views.exchange, name="exchange"),
]
