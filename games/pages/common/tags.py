"""What every template may ask, even a live part that is drawn without a request."""

from django import template

from games import host

register = template.Library()
register.simple_tag(host.current, name="host")
