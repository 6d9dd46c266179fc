"""The routes of the referee's pages."""

from django.urls import path

from games.pages.referee import decision_views, shown_cards, views

app_name = "referee"
urlpatterns = [
    path("games/<uuid:game_id>/referee", views.game, name="game"),
    path("games/<uuid:game_id>/referee/ruling", decision_views.ruling, name="ruling"),
    path("games/<uuid:game_id>/referee/show", shown_cards.show, name="show"),
    path("games/<uuid:game_id>/referee/<int:number>", views.moment, name="moment"),
    path("games/<uuid:game_id>/referee/<int:number>/strike", decision_views.strike, name="strike"),
    path("games/<uuid:game_id>/referee/<int:number>/change", decision_views.change, name="change"),
    path("games/<uuid:game_id>/referee/<int:number>/name", decision_views.name_cards, name="name"),
    path(
        "games/<uuid:game_id>/referee/<int:number>/recount", decision_views.recount, name="recount"
    ),
    path("games/<uuid:game_id>/referee/answer", decision_views.answer, name="answer"),
    path("claim", views.claim, name="claim"),
    path("club/queue", views.queue, name="queue"),
]
