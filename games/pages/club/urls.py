"""The routes for getting and giving up keys, and for the club's own pages."""

from django.urls import path

from games.pages.club import (
    backup_views,
    club_views,
    join_views,
    key_views,
    member_views,
    restore_views,
    season_views,
)

app_name = "club"
urlpatterns = [
    path("keys/exchange", key_views.exchange, name="exchange"),
    path("club/", club_views.home, name="home"),
    path("club/sign-in", key_views.sign_in, name="sign_in"),
    path("club/sign-out", key_views.sign_out, name="sign_out"),
    path("club/account", key_views.edit_account, name="account"),
    path("club/settings", club_views.edit_settings, name="settings"),
    path("club/referees", club_views.list_referees, name="referees"),
    path("club/referees/<int:key_id>/remove", club_views.remove_referee, name="remove_referee"),
    path("club/members", member_views.member_list, name="members"),
    path("club/members.xlsx", member_views.workbook, name="members_file"),
    path("club/members/<int:person_id>", member_views.edit, name="member"),
    path("club/members/<int:person_id>/erase", member_views.erase, name="erase"),
    path("club/members/<int:person_id>/join", join_views.choose, name="choose"),
    path("club/members/<int:person_id>/join/<int:other_id>", join_views.join, name="join"),
    path("club/members/<int:person_id>/part", join_views.part, name="part"),
    path("club/seasons/<int:season_id>", season_views.edit, name="season"),
    path("club/backup.zip", backup_views.download, name="backup"),
    path("club/restore", restore_views.restore, name="restore"),
    path("club/backup-state", backup_views.state, name="backup_state"),
]
