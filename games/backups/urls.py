"""The backup's routes."""

from django.urls import path

from games.backups import views

app_name = "backups"
urlpatterns = [
    path("club/backup.zip", views.download, name="download"),
    path("club/backup-state", views.state, name="state"),
]
