"""How the backups stand, and what a download will meet."""

from django import template
from django.conf import settings

from games.backups import automatic

register = template.Library()


@register.inclusion_tag("backups/state.html")
def backup_state() -> dict[str, object]:
    return {"backups": automatic.state()}


@register.simple_tag
def on_plain_http() -> bool:
    """From the settings, since the live part of the desk is drawn without a request."""
    return not settings.BEHIND_HTTPS
