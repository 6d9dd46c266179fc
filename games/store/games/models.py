"""A row for each game, so that lists of games need no replay."""

from django.db import models

CANCELLED = models.Q(cancelled_at__isnull=False, cancelled_at=models.F("version"))


class GameRow(models.Model):
    """From `version` to `score` it is a cache of the log, written in the same transaction."""

    id = models.UUIDField(primary_key=True)
    tournament_id = models.UUIDField(null=True, db_index=True)
    scope = models.CharField(max_length=36, db_index=True)
    """Whose keys open it: its match's, or those of the friendly table."""
    version = models.PositiveIntegerField()
    head = models.CharField(max_length=64)
    status = models.CharField(max_length=10)
    open_findings = models.PositiveIntegerField()
    score = models.JSONField()
    """`winners`, `reason`, `totals`, `finished_totals` (without the open hand) and `hand`."""
    cancelled_at = models.PositiveIntegerField(null=True)
    """The version at which its table gave it up, with no entry standing. One more revives it."""
    created = models.DateTimeField()
    updated = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.id)
