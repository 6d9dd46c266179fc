"""What is remembered about printed papers."""

from django.db import models

from games.store.tournaments.models import TournamentRow


class Printing(models.Model):
    """The address on a tournament's cards. If the laptop's changes, they lead nowhere."""

    tournament = models.OneToOneField(
        TournamentRow, models.CASCADE, primary_key=True, related_name="+"
    )
    address = models.TextField()

    def __str__(self) -> str:
        return self.address
