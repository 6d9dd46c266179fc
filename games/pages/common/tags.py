"""What every template may ask, even a live part that is drawn without a request."""

from django import template
from django.http import HttpRequest
from django.http.request import split_domain_port

from games import host
from games.pages.common.addresses import is_loopback

register = template.Library()
register.simple_tag(host.current, name="host")


@register.filter
def is_from_the_computer(request: HttpRequest | None) -> bool:
    """From the browser of the computer that serves the room, which no wifi can cut off."""
    name, _ = split_domain_port(request.headers.get("Host", "") if request else "")
    return host.current().has_other_phones and is_loopback(name)
