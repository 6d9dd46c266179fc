"""The club's one row."""

from django.conf import settings
from django.http import HttpRequest

from games.store import removal_signal
from games.store.access import keys
from games.store.access.models import Club
from games.store.access.roles import Role

_ONLY_ROW = 1


def current() -> Club:
    """The club; until the organiser saves it, one with the defaults."""
    return Club.objects.filter(pk=_ONLY_ROW).first() or Club(pk=_ONLY_ROW, **_defaults())


def change(**fields: str | bool) -> None:
    Club.objects.update_or_create(
        pk=_ONLY_ROW, defaults=fields, create_defaults=_defaults() | fields
    )
    if "password" in fields:
        removal_signal.announce()


def may_start_games(request: HttpRequest) -> bool:
    """Whether whoever sent this request may start a friendly game."""
    return current().open_to_strangers or keys.holder_of(request).role >= Role.REFEREE


def _defaults() -> dict[str, str | bool]:
    """Under HTTPS the strangers are the whole internet, and not the people in the bar."""
    return {"open_to_strangers": not settings.BEHIND_HTTPS}
