"""Whatever is typed here is kept as a `Note`, which erasure and restores already look after."""

from decimal import Decimal
from uuid import uuid4

from django.db import models
from django.utils import timezone

from games.store.people.models import Note
from games.store.tournaments.models import TournamentRow


class Notice(models.Model):
    tournament = models.OneToOneField(
        TournamentRow, models.CASCADE, primary_key=True, related_name="+"
    )
    place = models.ForeignKey(Note, models.PROTECT, null=True, related_name="+")
    times = models.ForeignKey(Note, models.PROTECT, null=True, related_name="+")
    prizes = models.ForeignKey(Note, models.PROTECT, null=True, related_name="+")  # A line a place.
    consolation_prize = models.ForeignKey(Note, models.PROTECT, null=True, related_name="+")
    remarks = models.ForeignKey(Note, models.PROTECT, null=True, related_name="+")
    deadline = models.DateTimeField(null=True)
    fee = models.DecimalField(max_digits=8, decimal_places=2, null=True)
    life_fee = models.DecimalField(max_digits=8, decimal_places=2, null=True)  # None: as the fee.
    currency = models.CharField(max_length=5, default="€")
    most = models.PositiveSmallIntegerField(null=True)
    takes_sign_ups = models.BooleanField(default=False)

    def __str__(self) -> str:
        return str(self.tournament_id)

    @property
    def price_of_a_life(self) -> Decimal | None:
        return self.fee if self.life_fee is None else self.life_fee


class SignUp(models.Model):
    """A request to enter. Nobody becomes a member or an entrant until the desk accepts it."""

    class Answer(models.TextChoices):
        NONE = "none"
        ACCEPTED = "accepted"
        DECLINED = "declined"

    id = models.UUIDField(primary_key=True, default=uuid4)  # Known only to its sender and the desk.
    tournament = models.ForeignKey(TournamentRow, models.CASCADE, related_name="+")
    player = models.ForeignKey(Note, models.PROTECT, related_name="+")
    partner = models.ForeignKey(Note, models.PROTECT, null=True, related_name="+")
    team = models.ForeignKey(Note, models.PROTECT, null=True, related_name="+")
    contact = models.ForeignKey(Note, models.PROTECT, related_name="+")
    created = models.DateTimeField(default=timezone.now)
    answer = models.CharField(max_length=8, choices=Answer, default=Answer.NONE)
    people = models.JSONField(default=list)  # Whom the names turned out to mean, once accepted.

    class Meta:
        ordering = ["created", "pk"]

    def __str__(self) -> str:
        return " / ".join(self.names)

    @property
    def name_notes(self) -> list[Note]:
        return [note for note in (self.player, self.partner) if note]

    @property
    def names(self) -> list[str]:
        return [note.text for note in self.name_notes]


class Payment(models.Model):
    """It keeps its amount, so that changing the fee does not change what is in the box."""

    tournament = models.ForeignKey(TournamentRow, models.CASCADE, related_name="+")
    payer = models.CharField(
        max_length=24
    )  # "entrant-3", "life-3", or "person-12" in pairs by lot.
    amount = models.DecimalField(max_digits=8, decimal_places=2)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "payer"], name="pays_once")]

    def __str__(self) -> str:
        return self.payer
