"""The OpenAPI description of each route."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema

from games.pages.api import merge_schema, record_schema, state_schema
from games.pages.api.shapes import ref, shape

_JSON = "application/json"
_KEY: list[Any] = [{"key": []}]
KEY_OR_NONE: list[Any] = [*_KEY, {}]
_FAILURES = {
    400: "Malformed.",
    401: "No key was sent.",
    403: "This key may not do that.",
    404: "There is no such game.",
    413: "The request is too large.",
    415: "The request is not JSON.",
    422: "The rules refuse the entry.",
    429: "Too many requests; see Retry-After.",
    503: "The server cannot do that just now. Send the same request again.",
}


def failures(*statuses: int) -> dict[Any, OpenApiResponse]:
    return {
        (status, _JSON): OpenApiResponse(ref("Error"), _FAILURES[status])
        for status in (*statuses, 503)
    }


def _example(value: dict[str, Any]) -> list[OpenApiExample]:
    return [OpenApiExample("example", value, request_only=True, media_type=_JSON)]


create_game = extend_schema(
    operation_id="create_game",
    summary="Start a friendly game",
    auth=KEY_OR_NONE,
    request={_JSON: ref("NewGame")},
    examples=_example({"players": ["Anna", "Bruno", "Carla", "Dario"]}),
    responses={
        201: OpenApiResponse(ref("CreatedGame"), "Its keys are shown only this once."),
        **failures(400, 403, 413, 415, 429),
    },
)
read_game = extend_schema(
    operation_id="read_game",
    summary="A game's state; without a key, nothing of the open hand",
    auth=KEY_OR_NONE,
    responses={200: OpenApiResponse(ref("State"), "The state."), **failures(404)},
)
read_entries = extend_schema(
    methods=["GET"],
    operation_id="read_entries",
    summary="Every entry; without a key, those that stand in finished hands",
    auth=KEY_OR_NONE,
    responses={200: OpenApiResponse(ref("History"), "Oldest first."), **failures(404)},
)
record_entry = extend_schema(
    methods=["POST"],
    operation_id="record_entry",
    summary="Record an entry",
    auth=_KEY,
    request={_JSON: ref("NewEntry")},
    examples=_example({"id": "first", "after": 0, "entry": {"type": "hand", "points": [7, 4]}}),
    responses={
        200: OpenApiResponse(ref("State"), "It had already arrived; nothing was added."),
        201: OpenApiResponse(ref("State"), "It is stored."),
        409: OpenApiResponse(ref("Conflict"), "`after` is not the version, or the id is taken."),
        **failures(400, 401, 403, 404, 413, 415, 422),
    },
)
preview_entry = extend_schema(
    operation_id="preview_entry",
    summary="The state that an entry would give, storing nothing",
    auth=_KEY,
    request={_JSON: shape({"entry": ref("Entry")})},
    responses={
        200: OpenApiResponse(ref("State"), "The state after it."),
        **failures(400, 401, 403, 404, 413, 415, 422),
    },
)
preview_merge = extend_schema(
    operation_id="preview_merge",
    summary="The missed and the unsent entries, and the state that a choice of them would give",
    auth=_KEY,
    request={_JSON: ref("MergeQuestion")},
    responses={
        200: OpenApiResponse(ref("MergePreview"), "Nothing is stored."),
        **failures(400, 401, 403, 404, 413, 415),
    },
)
accept_merge = extend_schema(
    operation_id="accept_merge",
    summary="Make the game stand on a choice of the missed and the unsent entries",
    auth=_KEY,
    request={_JSON: ref("Merge")},
    responses={
        200: OpenApiResponse(ref("Merged"), "It had already arrived, or it changes nothing."),
        201: OpenApiResponse(ref("Merged"), "All of it is stored."),
        409: OpenApiResponse(ref("Conflict"), "`version` is not the game's; nothing is stored."),
        **failures(400, 401, 403, 404, 413, 415, 422),
    },
)


def add_components(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    """A hook of drf-spectacular, which would otherwise look for serializers."""
    result["components"] = {
        "schemas": record_schema.SCHEMAS | state_schema.SCHEMAS | merge_schema.SCHEMAS,
        "securitySchemes": {"key": {"type": "http", "scheme": "bearer"}},
    }
    return result
