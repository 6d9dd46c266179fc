"""The log's one table. Read and write it through `events`."""

from django.db import models


class Event(models.Model):
    pk = models.CompositePrimaryKey("stream", "number")
    stream = models.UUIDField()
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField()
    # The time and the body are text because the hash covers their bytes, which a database's
    # own time and JSON types would rewrite.
    at = models.CharField(max_length=32)
    actor = models.TextField()
    body = models.TextField()
    client_digest = models.CharField(max_length=64)
    hash = models.CharField(max_length=64)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["stream", "client_digest"], name="event_sent_once"),
        ]

    def __str__(self) -> str:
        return f"event {self.number} of {self.stream}"
