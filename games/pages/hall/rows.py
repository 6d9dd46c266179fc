"""The rows of a long list. A result changes a few of them, and its page is then drawn again."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.server import priority

register = template.Library()


@register.simple_tag
def row(template_name: str, **values: Hashable) -> SafeString:
    """Like `include … only`, but drawn once for the same values, which must be immutable."""
    priority.give_way()
    return _drawn(template_name, get_language(), *values.items())


@register.simple_tag
def give_way() -> str:
    """Instead of `row`, where rows are too many to keep, change all at once, or seldom do."""
    priority.give_way()
    return ""


@lru_cache(maxsize=2048)  # The largest round: its pairings in each language, and the desk.
def _drawn(template_name: str, language: str, *values: tuple[str, Hashable]) -> SafeString:
    return render_to_string(template_name, dict(values))
