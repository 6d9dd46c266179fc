"""The forms that have been carried out, so that none is carried out twice."""

from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """Holds digests and no typed text, so an erased name does not linger here."""

    submission = models.CharField(max_length=64, primary_key=True)
    left = models.TextField()  # The facts as it left them.
    outcome = models.CharField(max_length=200)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.submission
