"""The public routes of members and of the roll of honour."""

from django.urls import path

from games.pages.careers import views

app_name = "careers"
urlpatterns = [
    path("t/honours", views.roll_of_honour, name="honours"),
    path("t/members/<int:person_id>", views.member, name="member"),
]
