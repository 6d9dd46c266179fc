"""The routes of the members' pages."""

from django.urls import path

from games.people import views

app_name = "people"
urlpatterns = [
    path("club/members", views.member_list, name="members"),
    path("club/members/<int:person_id>", views.rename, name="member"),
    path("club/members/<int:person_id>/erase", views.erase, name="erase"),
]
