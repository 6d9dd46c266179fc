"""The people and the free text that events refer to by id."""

from django.db import models

LONGEST_NAME = 60
LONGEST_CARD_NUMBER = 30
ERASED = {
    "name": "",
    "former_names": [],
    "club": "",
    "card_number": "",
    "member": False,
    "erased": True,
}
"""All that an erasure leaves of a person, in the database and in its backups."""


class Person(models.Model):
    """A player: a member of the club, or a guest of one friendly table, who may have no name."""

    name = models.CharField(max_length=LONGEST_NAME, blank=True)
    member = models.BooleanField(default=False, db_index=True)
    erased = models.BooleanField(default=False)
    former_names = models.JSONField(default=list)
    """Texts keep the spelling of their day, so an erasure looks for these too."""
    club = models.CharField(max_length=LONGEST_NAME, blank=True, default="")
    card_number = models.CharField(max_length=LONGEST_CARD_NUMBER, blank=True, default="")
    """Private: for the organiser's pages and files only."""
    joined_to = models.ForeignKey("self", models.PROTECT, null=True, related_name="joined")
    """The member who is the same person, and stands for both. That one is joined to nobody."""

    def __str__(self) -> str:
        return self.name

    def rename(self, name: str) -> None:
        known = dict.fromkeys([*self.former_names, self.name])
        self.name, self.former_names = name, [old for old in known if old and old != name]
        self.save(update_fields=["name", "former_names"])


class Note(models.Model):
    """Something that a person typed, such as a reason or a team name."""

    text = models.TextField(blank=True)
    redacted = models.BooleanField(default=False)
    """A name was erased from it, so no older text of it may come back."""

    def __str__(self) -> str:
        return self.text
