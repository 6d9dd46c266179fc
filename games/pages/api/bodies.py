"""What is sent. The fields check as `scoring` does: strictly, and in its words."""

from functools import cache
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from games.pages.api.json_schema import ref
from games.pages.api.parsing import json_of
from games.store.games.limits import MOST_UNSENT
from games.store.games.metadata import LONGEST_WAIT
from scoring import fields
from scoring.parsing import LARGEST


class Body(serializers.Serializer[Any]):
    @classmethod
    def read(cls, request: Request) -> dict[str, Any]:
        return _reader(cls).run_validation(json_of(request))

    def run_validation(self, data: Any = None) -> dict[str, Any]:
        """Raises the first `Refusal`. A field that is null counts as absent."""
        given = fields.Fields(data, self.parent.field_name or "" if self.parent else "body")
        return {
            name: _checked(field, name, given)
            for name, field in self.fields.items()
            if field.required or name in given
        }


@cache
def _reader(body: type[Body]) -> Body:
    """It keeps nothing of a request, and DRF would copy its fields for each."""
    return body()


def _checked(field: Any, name: str, given: fields.Fields) -> Any:
    match field:
        case serializers.IntegerField():
            return given.number(name, 0, int(field.max_value or 0))
        case serializers.BooleanField():
            return given.flag(name)
        case serializers.CharField():
            return given.text(name)
        case serializers.ListField(child=Body() | EntryField() as child):
            items = given.items(name, field.min_length or 0, field.max_length or LARGEST)
            return list(map(child.run_validation, items) if isinstance(child, Body) else items)
    return given[name]  # judged later, against the game


@extend_schema_field(ref("Entry"))
class EntryField(serializers.JSONField):
    pass


def _number(note: str, most: int = LARGEST, **options: Any) -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, max_value=most, help_text=note, **options)


class TriedEntrySerializer(Body):
    entry = EntryField()
    preceding = serializers.ListField(
        child=EntryField(), required=False, max_length=3, help_text="Entries to be made before it."
    )


class UnsentEntrySerializer(Body):
    entry = EntryField()
    age = _number("How many seconds ago the entry was made.", LONGEST_WAIT, required=False)


class NewEntrySerializer(UnsentEntrySerializer):
    id = serializers.CharField(min_length=1, help_text="Any unique text. A retry sends the same.")
    after = _number("The version that the entry follows.")
    undo = serializers.BooleanField(
        required=False, help_text="Marks a correction that takes back the last thing done."
    )
    continues = serializers.BooleanField(
        required=False, help_text="It completes the entry before it, and an undo takes back both."
    )


class MergeQuestionSerializer(Body):
    after = _number("The version that the first unsent entry follows.")
    unsent = serializers.ListField(
        child=UnsentEntrySerializer(), min_length=1, max_length=MOST_UNSENT
    )
    version = _number("The version whose lines were shown.", required=False)
    order = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="The keys of the lines that shall stand, in order of play.",
    )


class MergeSerializer(MergeQuestionSerializer):
    id = serializers.CharField(min_length=1)

    def get_fields(self) -> dict[str, Any]:
        every = super().get_fields()
        every["version"].required = every["order"].required = True
        return every
