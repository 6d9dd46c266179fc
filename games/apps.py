"""The app's configuration."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.log import triggers

        post_migrate.connect(triggers.install, sender=self)
