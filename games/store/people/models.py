"""The people and the free text that events refer to by id."""

from django.db import models

LONGEST_NAME = 60


class Person(models.Model):
    """A player: a member of the club, or a name typed for one friendly game."""

    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    member = models.BooleanField(default=False, db_index=True)
    erased = models.BooleanField(default=False)
    former_names = models.JSONField(default=list)
    """Texts keep the spelling of their day, so an erasure looks for these too."""
    joined_to = models.ForeignKey("self", models.PROTECT, null=True, related_name="joined")
    """The member who is the same person, and stands for both. That one is joined to nobody."""

    def __str__(self) -> str:
        return self.name


class Note(models.Model):
    """Something that a person typed, such as a reason or a team name."""

    text = models.TextField(blank=True)
    redacted = models.BooleanField(default=False)
    """A name was erased from it, so no older text of it may come back."""

    def __str__(self) -> str:
        return self.text
