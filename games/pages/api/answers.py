"""What is answered, for the schema. Answers are plain JSON already, and do not pass through these.

A field that is not here serves Arbitro's own pages.
"""

from typing import Any

from drf_spectacular.utils import extend_schema_field, inline_serializer
from rest_framework.fields import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    DictField,
    IntegerField,
    JSONField,
    ListField,
    UUIDField,
)
from rest_framework.serializers import Serializer

from games.pages.api.shapes import ref
from scoring.cards import CARDS
from scoring.entries import SIGNALS
from scoring.referee.findings import Kind
from scoring.sheet import Reason


@extend_schema_field(ref("Rules"))
class RulesField(JSONField):
    pass


def _numbers(note: str | None = None, **options: Any) -> ListField:
    return ListField(child=IntegerField(), help_text=note, **options)


def _list_of(name: str, /, **fields: Any) -> Any:
    return inline_serializer(name, fields, many=True)


class HandSerializer(Serializer[Any]):
    dealer = IntegerField()
    tricks = _list_of(
        "Trick",
        leader=IntegerField(),
        cards=ListField(child=ChoiceField(list(CARDS))),
        signals=_list_of("Signal", seat=IntegerField(), kind=ChoiceField(list(SIGNALS))),
        winner=IntegerField(),
    )
    declarations = _list_of(
        "Declaration",
        seat=IntegerField(),
        kind=CharField(),
        points=IntegerField(),
        status=ChoiceField(["confirmed", "unverified", "refuted"]),
        **{name: CharField(required=False) for name in ("suit", "rank", "missing")},
    )
    thirds = _numbers("Each side's, from recorded tricks and a valid lay-down.")
    card_points = _numbers(
        "Null while the hand is open, or if a claim ended the game in it.", allow_null=True
    )


class QuestionSerializer(Serializer[Any]):
    """Its answer can change the winner. Correct `entry` with the field `kind`, or `cannot_say`."""

    kind = ChoiceField(["first", "last_trick", "pile", "other_piles"])
    entry = IntegerField()
    sides = _numbers()
    text = CharField()


class LastEntrySerializer(Serializer[Any]):
    """Null without a key, and before the first entry."""

    entry = DictField()
    follows = CharField(help_text="The `head` that the game had before it.")


class StateSerializer(Serializer[Any]):
    id = UUIDField()
    version = IntegerField(help_text="How many entries were accepted.")
    head = CharField(help_text="The hash of the last event: the log's fingerprint.")
    last = LastEntrySerializer(allow_null=True)
    players = ListField(child=CharField())
    sides = ListField(child=_numbers())
    rules = RulesField()
    status = ChoiceField(["playing", "review", "finished"])
    winners = _numbers()
    reason = ChoiceField(list(map(str, Reason)), allow_null=True)
    question = QuestionSerializer(allow_null=True)
    target = IntegerField(help_text="The one in force, which level sides may have raised.")
    totals = _numbers()
    total_thirds = _numbers()
    dealer = IntegerField(allow_null=True)
    leader = IntegerField(allow_null=True)
    hands = HandSerializer(many=True)
    claims = _list_of(
        "Claim",
        entry=IntegerField(),
        seat=IntegerField(),
        upheld=BooleanField(),
        count_thirds=IntegerField(),
        text=CharField(),
    )
    laydowns = _list_of(
        "Laydown", entry=IntegerField(), seat=IntegerField(), valid=BooleanField(), text=CharField()
    )
    findings = _list_of(
        "Finding",
        entry=IntegerField(help_text="Where it became provable."),
        hand=IntegerField(),
        kind=ChoiceField(list(map(str, Kind))),
        seat=IntegerField(allow_null=True),
        evidence=_numbers(),
        open=BooleanField(),
        text=CharField(),
    )


class CreatedGameSerializer(StateSerializer):
    table_key = CharField(help_text="Shown only this once, as is the referee's.")
    referee_key = CharField()


class HistorySerializer(Serializer[Any]):
    entries = _list_of(
        "HistoryRow",
        number=IntegerField(),
        entry=DictField(help_text="As it was sent."),
        current=DictField(allow_null=True, help_text="What now stands under this number."),
        struck=BooleanField(),
        hand=IntegerField(allow_null=True),
        moved_from=IntegerField(
            allow_null=True, help_text="The entry that a merge struck out to write it here."
        ),
        text=CharField(),
        by=CharField(),
        at=DateTimeField(),
        hash=CharField(),
    )


class ErrorSerializer(Serializer[Any]):
    code = CharField()
    detail = CharField()


class ConflictSerializer(ErrorSerializer):
    state = StateSerializer()
    missed = ListField(child=DictField())
    ages = _numbers("How many seconds ago each missed entry was made.")


class MergeRefusalSerializer(ErrorSerializer):
    key = CharField(allow_null=True)


class MergePreviewSerializer(Serializer[Any]):
    version = IntegerField()
    lines = _list_of(
        "MergeLine",
        key=CharField(),
        stored=BooleanField(),
        entry=DictField(allow_null=True),
        text=CharField(),
        age=IntegerField(),
        movable=BooleanField(help_text="False for a change to what both sides had seen."),
        inserted=BooleanField(help_text="It is an added line among what both sides had seen."),
        by_referee=BooleanField(),
        locked=BooleanField(help_text="This key may not leave it out."),
    )
    state = StateSerializer(required=False, help_text="What `order` gives at this `version`.")
    refusal = MergeRefusalSerializer(required=False)


class MergedSerializer(Serializer[Any]):
    state = StateSerializer()
    added = _list_of("AddedEntry", number=IntegerField(), entry=DictField())
