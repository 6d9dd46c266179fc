"""What drf-spectacular cannot read from the views and their serializers."""

from collections.abc import Callable
from typing import Any, TypeVar

from drf_spectacular.utils import OpenApiExample, OpenApiResponse, extend_schema

from games.pages.api import record_schema
from games.pages.api.answers import Conflict, Error
from games.pages.api.type_schema import COMPONENTS, schema_of

Method = TypeVar("Method", bound=Callable[..., Any])

_FAILURES = {
    400: "Malformed.",
    401: "No key was sent.",
    403: "This key may not do that.",
    404: "There is nothing at this address, or it is not public.",
    409: "The version is not the game's, or the id is taken. Nothing is stored.",
    413: "The request is too large.",
    415: "The request is not JSON.",
    422: "The rules refuse the entry.",
    429: "Too many requests; see Retry-After.",
    503: "The server cannot do that just now. Send the same request again.",
}
OF_A_WRITE = (400, 401, 403, 404, 413, 415)


def operation(
    name: str, answers: dict[Any, Any], *failures: int, example: object = None, **more: Any
) -> Callable[[Method], Method]:
    """Describes a view's method. It needs a key if it can fail with 401."""
    for status in (*failures, 503):
        answer = schema_of(Conflict if status == 409 else Error)
        answers = answers | {status: OpenApiResponse(answer, _FAILURES[status])}
    examples = [OpenApiExample("example", example, request_only=True)] if example else None
    auth: list[Any] = [{"key": []}] if 401 in failures else [{"key": []}, {}]
    return extend_schema(operation_id=name, responses=answers, examples=examples, auth=auth, **more)


def add_components(result: dict[str, Any], **_context: Any) -> dict[str, Any]:
    """Those that have no serializer: what `scoring` reads, and the answers that are plain JSON."""
    components = result["components"]
    components["schemas"] = record_schema.SCHEMAS | COMPONENTS | components["schemas"]
    components["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    return result
