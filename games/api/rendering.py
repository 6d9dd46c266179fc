"""Writes the API's answers. A state holds every trick, and orjson is several times quicker."""

from collections.abc import Mapping
from typing import Any

import orjson
from rest_framework.renderers import JSONRenderer


class QuickJSONRenderer(JSONRenderer):
    def render(
        self,
        data: Any,
        accepted_media_type: str | None = None,
        renderer_context: Mapping[str, Any] | None = None,
    ) -> bytes:
        try:
            return orjson.dumps(data, option=orjson.OPT_UTC_Z)
        except orjson.JSONEncodeError:  # a lazy translation, or an integer of over 64 bits
            return bytes(super().render(data, accepted_media_type, renderer_context))
