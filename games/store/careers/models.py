"""A cache of the tournaments that count, arranged by member. `upkeep` alone writes it."""

from django.db import models

from games.store.tournaments.models import TournamentRow
from scoring.tournament.rating import Skill


class RatedTournament(models.Model):
    """It outlives a deleted tournament, so that the ratings that rested on it are put right."""

    tournament = models.OneToOneField(
        TournamentRow, models.DO_NOTHING, primary_key=True, db_constraint=False, related_name="+"
    )
    head = models.CharField(max_length=64)
    late_entries = models.PositiveIntegerField(default=0)
    contests = models.JSONField()  # As of those two, by the log's own ids.
    stats = models.JSONField(default=list)  # Likewise.
    position = models.PositiveIntegerField(db_index=True)  # In the order of play.
    basis = models.CharField(max_length=64)  # A digest of the joins and of each head up to this.

    def __str__(self) -> str:
        return str(self.pk)


class Appearance(models.Model):
    """One member in one tournament. Joined records appear as the member who stands for them."""

    tournament = models.ForeignKey(
        TournamentRow, models.DO_NOTHING, db_constraint=False, related_name="+"
    )
    position = models.PositiveIntegerField()
    member = models.BigIntegerField()
    place = models.PositiveIntegerField()
    title = models.PositiveIntegerField(
        null=True
    )  # For a winner: 1 for the first title, and so on.
    company = models.JSONField()
    """Partners, then opponents: of each, the people in the matches won, drawn and lost."""
    stats = models.JSONField(default=list)  # A `PlayerStats` for each kind of game.
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        indexes = [
            models.Index(fields=["member", "position"], name="career"),
            models.Index(
                fields=["title", "member"], condition=models.Q(title__isnull=False), name="titles"
            ),
        ]

    def __str__(self) -> str:
        return f"{self.member} in {self.tournament_id}"

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma)
