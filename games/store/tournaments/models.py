"""What a tournament keeps outside its stream: names, codes, and a summary for lists."""

from uuid import uuid4

from django.db import models

from games.store.people.joins import Joins
from games.store.people.models import Note
from scoring.tournament.season import Finisher

ONLY_PLACES = "places"
"""The `format` of a tournament that was added when it had finished."""


class Seasons(models.QuerySet["Season"]):
    def public(self) -> "Seasons":
        return self.filter(tournaments__visibility=Visibility.PUBLIC).distinct()


class Season(models.Model):
    name = models.ForeignKey(Note, models.PROTECT, related_name="+")
    best = models.PositiveSmallIntegerField(null=True, blank=True)  # None: every result counts.
    points = models.JSONField(default=list)  # By place. Empty: one more for each place above last.
    least = models.PositiveSmallIntegerField(null=True, blank=True)  # Tournaments, for a place.

    objects = Seasons.as_manager()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.name.text


class Visibility(models.TextChoices):
    PRIVATE = "private"  # until it is announced, or its first draw is published
    PUBLIC = "public"
    HIDDEN = "hidden"  # until the organiser shows it again
    DELETED = "deleted"  # the row stays, to account for its events in the log


class TournamentRows(models.QuerySet["TournamentRow"]):
    def public(self) -> "TournamentRows":
        """Those that a public list may show."""
        return self.filter(visibility=Visibility.PUBLIC)

    def kept(self) -> "TournamentRows":
        return self.exclude(visibility=Visibility.DELETED)

    def counted(self) -> "TournamentRows":
        """Those that seasons, ratings, members' pages and the roll of honour are made from."""
        return self.public().filter(finished=True)


class TournamentRow(models.Model):
    """From `head` on, the fields are a cache of the stream, written with each event."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.ForeignKey(Note, models.PROTECT, related_name="+")
    day = models.DateField()
    season = models.ForeignKey(
        Season, models.SET_NULL, null=True, blank=True, related_name="tournaments"
    )
    created = models.DateTimeField(auto_now_add=True)
    visibility = models.CharField(max_length=8, choices=Visibility, default=Visibility.PUBLIC)
    late_entries = models.PositiveIntegerField(default=0)
    """Entries in its games while it stood finished. They may change a hand, and book nothing."""

    head = models.CharField(max_length=64)
    format = models.CharField(max_length=16)
    entrants = models.PositiveIntegerField(default=0)
    rounds = models.PositiveIntegerField(default=0)
    finished = models.BooleanField(default=False, db_index=True)
    finishers = models.JSONField(default=list)  # [who played, place] of each, winner first.

    objects = TournamentRows.as_manager()

    class Meta:
        ordering = ["-day", "-created"]
        # It answers, without reading a row, whether the ratings still rest on today's heads.
        indexes = [
            models.Index(
                fields=["day", "created", "finished", "visibility", "head", "late_entries"],
                name="order_of_play",
            )
        ]

    def __str__(self) -> str:
        return self.name.text

    @property
    def has_only_places(self) -> bool:
        return self.format == ONLY_PLACES

    def finishers_as(self, joined: Joins) -> list[Finisher]:
        return [Finisher(joined.of(people), place) for people, place in self.finishers]


class MatchRow(models.Model):
    """Finds a match's tournament. It outlives a withdrawn draw, so an old link can be answered."""

    id = models.UUIDField(primary_key=True)
    tournament = models.ForeignKey(TournamentRow, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return str(self.id)


class TableCode(models.Model):
    """The card of one table, or the link of one league fixture. Kept readable, to print again."""

    tournament = models.ForeignKey(TournamentRow, models.CASCADE, related_name="+")
    table = models.PositiveSmallIntegerField(null=True)
    fixture = models.UUIDField(null=True, unique=True)
    code = models.CharField(max_length=8, unique=True)  # Short, to type: guesses need throttling.
    secret = models.CharField(max_length=32, unique=True)  # For the QR code and the link.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "table"], name="one_card")]

    def __str__(self) -> str:
        return f"{self.tournament_id}: {self.table or self.fixture}"
