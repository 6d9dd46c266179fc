"""Erases a member's name from everywhere that it is stored. The log never held it."""

from collections.abc import Callable
from typing import NamedTuple

from games.access import keys
from games.access.models import Key
from games.live import notify
from games.log import locks
from games.people import mentions
from games.people.members import identity
from games.people.models import LONGEST_NAME, Note, Person
from games.people.names import surname, without_epithet


class Erasure(NamedTuple):
    """What erasing one member would change. The notes and keys already hold their new text."""

    people: list[Person]
    notes: list[Note]
    labelled: list[Key]

    @property
    def texts(self) -> list[str]:
        return sorted({note.text for note in self.notes} | {key.label for key in self.labelled})


def plan(member: Person) -> Erasure:
    """Finds the member, the same name in friendly games, and every text that mentions it."""
    spellings = (member.name, without_epithet(member.name), surname(member.name))
    identities = set(map(identity, spellings))
    people, other_names = [member], set()
    for person in Person.objects.filter(erased=False).exclude(pk=member.pk):
        if not person.member and identity(person.name) in identities:
            people.append(person)
        else:
            other_names.add(person.name)
    remove = mentions.remover(member.name, other_names)
    return Erasure(people, _rewritten_notes(remove), _relabelled_keys(remove))


def erase(member: Person) -> None:
    people, notes, labelled = plan(member)
    with locks.writing(keys.LOCK):
        Person.objects.filter(pk__in=[person.pk for person in people]).update(
            name="", member=False, erased=True
        )
        Note.objects.bulk_update(notes, ["text"])
        Key.objects.bulk_update(labelled, ["label"])
        notify.changed(notify.EVERYTHING)


def _rewritten_notes(remove: Callable[[str], str]) -> list[Note]:
    return [
        Note(pk=pk, text=rewritten)
        for pk, text in Note.objects.values_list("pk", "text")
        if (rewritten := remove(text)) != text
    ]


def _relabelled_keys(remove: Callable[[str], str]) -> list[Key]:
    return [
        Key(pk=pk, label=rewritten[:LONGEST_NAME])
        for pk, label in Key.objects.exclude(label="").values_list("pk", "label")
        if (rewritten := remove(label)) != label
    ]
