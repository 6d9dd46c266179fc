"""Draws a topic once for each audience and language, however many screens watch it."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404
from django.utils import translation

from games.pages.common.feed import Feed


class Viewer(NamedTuple):
    secret: str | None
    language: str


def draw(feed: Feed, topic: UUID, viewers: Iterable[Viewer]) -> dict[Viewer, bytes]:
    """The message for each viewer who may still watch. The others are left out."""

    @cache
    def message(audience: str, language: str) -> bytes:
        with translation.override(language):
            lines = feed.render(topic, audience).encode().splitlines()
        return b"data: " + b"\ndata: ".join(lines) + b"\n\n"

    try:
        audiences = {viewer: feed.audience(viewer.secret, topic) for viewer in set(viewers)}
        return {
            viewer: message(audience, viewer.language)
            for viewer, audience in audiences.items()
            if audience is not None
        }
    except (Http404, ObjectDoesNotExist):
        return {}
