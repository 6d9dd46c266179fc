"""Draws a topic once for each audience and language, however many screens watch it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404
from django.utils import translation

from games.pages.common.feed import Feed, Parts
from games.store.log.notify import Drawn
from games.store.tournaments import visibility


class Viewer(NamedTuple):
    secret: str | None
    language: str
    part: str = ""


def draw(
    feed: Feed, topic: UUID, viewers: Iterable[Viewer], drawn: Drawn | None = None
) -> dict[Viewer, bytes]:
    """The message for each viewer who may still watch. The others are left out."""

    @cache
    def snapshot(audience: str, language: str) -> str | Parts:
        if drawn and (drawn.audience, drawn.language) == (audience, language):
            return drawn.text
        return feed.render(topic, audience)

    @cache
    def message(audience: str, language: str, part: str) -> bytes:
        with translation.override(language):
            whole = snapshot(audience, language)
            text = whole(part) if callable(whole) else whole
        return b"data: " + b"\ndata: ".join(text.encode().splitlines()) + b"\n\n"

    def audience_of(secret: str | None) -> str | None:
        return drawn.audience if drawn and drawn.secret == secret else feed.audience(secret, topic)

    @cache
    def is_public() -> bool:
        return visibility.unpublished(topic) is None

    messages = {}
    for viewer in set(viewers):
        with suppress(Http404, ObjectDoesNotExist):
            audience = audience_of(viewer.secret)
            if audience is not None and (
                audience in feed.insiders or is_public() or visibility.may_see(viewer.secret, topic)
            ):
                messages[viewer] = message(audience, viewer.language, viewer.part)
    return messages
