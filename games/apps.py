"""The app's configuration."""

from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_migrate


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.store import removal_signal
        from games.store.backups import automatic, removals
        from games.store.log import triggers

        pre_migrate.connect(automatic.before_migrating, sender=self)
        removal_signal.committed.connect(removals.on_removal)
        post_migrate.connect(triggers.install, sender=self)
