"""The routes for getting and giving up keys, and for the club's own pages."""

from django.urls import path

from games.access import club_views, views

app_name = "access"
urlpatterns = [
    path("keys/exchange", views.exchange, name="exchange"),
    path("club/", club_views.home, name="club"),
    path("club/sign-in", views.sign_in, name="sign_in"),
    path("club/sign-out", views.sign_out, name="sign_out"),
    path("club/account", views.edit_account, name="account"),
    path("club/settings", club_views.edit_settings, name="settings"),
    path("club/referees", club_views.list_referees, name="referees"),
    path("club/referees/<int:key_id>/remove", club_views.remove_referee, name="remove_referee"),
]
