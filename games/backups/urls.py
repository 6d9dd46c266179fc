"""The backup's one route."""

from django.urls import path

from games.backups import views

app_name = "backups"
urlpatterns = [path("club/backup.zip", views.download, name="download")]
