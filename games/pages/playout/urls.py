"""The routes of playing it out."""

from django.urls import path

from games.pages.playout import assign_score, call_referee, views

app_name = "playout"
urlpatterns = [
    path("playout", views.alone, name="alone"),
    path("games/<uuid:game_id>/playout", views.in_game, name="game"),
    path("games/<uuid:game_id>/playout/fair/<int:number>", views.fair, name="fair"),
    path("games/<uuid:game_id>/playout/fair/<int:number>/<int:replaces>", views.fair, name="fair"),
    path("games/<uuid:game_id>/playout/call/<str:signed>", call_referee.call, name="call"),
    path("games/<uuid:game_id>/playout/assign/<str:signed>", assign_score.assign, name="assign"),
    path("games/<uuid:game_id>/review", views.review, name="reviews"),
    path("games/<uuid:game_id>/review/<int:number>", views.review, name="review"),
]
