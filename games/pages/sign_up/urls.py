"""The routes of sign-ups and fees."""

from django.urls import path

from games.pages.sign_up import desk_views, views

app_name = "sign_up"
urlpatterns = [
    path("t/<uuid:tournament_id>/sign-up", views.sign_up, name="form"),
    path("t/<uuid:tournament_id>/sign-up/<uuid:sign_up_id>", views.status, name="status"),
    path("desk/<uuid:tournament_id>/sign-ups", desk_views.sign_up_list, name="list"),
    path("desk/<uuid:tournament_id>/sign-ups/<uuid:sign_up_id>", desk_views.answer, name="answer"),
    path("desk/<uuid:tournament_id>/fees", desk_views.fee_list, name="fees"),
]
