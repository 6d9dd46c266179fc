"""The club, its keys, and the attempts that count towards a rate limit."""

from django.db import models
from django.utils import timezone

from games.store.access.roles import Role
from games.store.people.models import LONGEST_NAME


class Club(models.Model):
    """The one club that an installation serves."""

    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    password = models.CharField(max_length=200, blank=True)
    open_to_strangers = models.BooleanField(default=True)
    open_to_search_engines = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.name


class Key(models.Model):
    """One secret's role in one scope. Rows are revoked, not deleted: the log refers to them."""

    class Kind(models.TextChoices):
        PHONE = "phone"  # the secret is a phone's cookie
        LINK = "link"  # sent as a Bearer key, or exchanged by any number of phones
        INVITATION = "invitation"  # opens nothing itself; one phone may exchange it

    class State(models.TextChoices):
        ACTIVE = "active"
        WAITING = "waiting"  # for the desk's approval
        SHUT_OUT = "shut_out"  # by the desk, which from then on approves the scope's joiners
        REVOKED = "revoked"

    digest = models.CharField(max_length=64, db_index=True)
    scope = models.CharField(max_length=36, db_index=True)
    role = models.PositiveSmallIntegerField(choices=[(role.value, str(role)) for role in Role])
    kind = models.CharField(max_length=10, choices=Kind)
    state = models.CharField(max_length=10, choices=State, default=State.ACTIVE)
    label = models.CharField(max_length=LONGEST_NAME, blank=True)
    created = models.DateTimeField(default=timezone.now)
    invitation = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")

    def __str__(self) -> str:
        return f"{Role(self.role)}:{self.pk}"

    @property
    def is_a_helpers(self) -> bool:
        return self.role == Role.HELPER


class Attempt(models.Model):
    """A wrong guess, a new game or a sign-up. In the database, so that every process counts it."""

    bucket = models.CharField(max_length=100)
    expires = models.DateTimeField(db_index=True)

    class Meta:
        indexes = (models.Index(fields=["bucket", "expires"], name="attempts_by_bucket"),)

    def __str__(self) -> str:
        return self.bucket
