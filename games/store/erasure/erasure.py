"""Erases a member's name, and those occurrences of it that were ticked. The log never held it."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from games.store.access.models import Club, Key
from games.store.erasure import mentions, scrubbing
from games.store.erasure.mentions import Span
from games.store.erasure.occurrences import MentionInText, Occurrences, TextKind
from games.store.log import notify
from games.store.notices import sign_ups
from games.store.people.models import ERASED, LONGEST_NAME, Note, Person


def erase(found: Occurrences, ticked: Collection[str]) -> None:
    """Call it inside the `locks.writing` in which the occurrences were found."""
    guests = [guest.id for guest in found.guests if guest.token in ticked]
    chosen = [mention for mention in found.mentions if mention.token in ticked]
    named = [one.sign_up for one in found.named_sign_ups if one.token in ticked]
    sign_ups.forget([*found.own_sign_ups, *named])
    erase_people([*(record.pk for record in found.records), *guests])
    _erase_mentions(chosen)
    notify.changed(notify.EVERYTHING)
    labels = [Key] if any(mention.place == "key" for mention in chosen) else []  # a long table
    scrubbing.after_commit(Person, Note, Club, *labels)


def erase_people(ids: Iterable[int]) -> None:
    Person.objects.filter(pk__in=ids).update(**ERASED)


def _erase_mentions(chosen: Iterable[MentionInText]) -> None:
    spans: defaultdict[tuple[TextKind, tuple[int, ...], str], list[Span]] = defaultdict(list)
    for mention in chosen:
        spans[mention.place, mention.rows, mention.text].append(mention.span)
    for (place, rows, text), gaps in spans.items():
        left = mentions.without(text, gaps)
        if place == "key":
            Key.objects.filter(pk__in=rows).update(label=left[:LONGEST_NAME])
        elif place == "club":
            Club.objects.update(name=left[:LONGEST_NAME])
        else:
            Note.objects.filter(pk__in=rows, text=text).update(text=left, redacted=True)
