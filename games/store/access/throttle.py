"""Rate limits that hold across processes, and that a whole hall behind one address never meets.

A guesser in the hall shares its address, so each limit leaves a way in that he cannot block:
scanned codes and links are too long to guess and are never limited, and a phone on which the
organiser has signed in before has an allowance of its own.
"""

import ipaddress
import math
from datetime import timedelta
from typing import NamedTuple

from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import ngettext

from games.store.access import keys
from games.store.access.models import Attempt, Key
from games.store.access.roles import Role

WINDOW = timedelta(minutes=10)


class Limit(NamedTuple):
    """How many attempts one address may make in a window."""

    name: str
    most: int


PASSWORDS = Limit("password", 10)
CODES = Limit("code", 600)  # two slips at each of 256 tables, with some to spare
GAMES = Limit("game", 600)
SIGN_UPS = Limit("sign_up", 60)  # a full bar may sign up together, from one address


class TooManyAttemptsError(Exception):
    """The middleware answers this with a 429 page; `str()` gives the sentence."""

    def __init__(self, wait: timedelta) -> None:
        self.seconds = max(math.ceil(wait.total_seconds()), 1)
        minutes = math.ceil(self.seconds / 60)
        sentence = ngettext(
            "Too many attempts. Try again in %(minutes)d minute.",
            "Too many attempts. Try again in %(minutes)d minutes.",
            minutes,
        )
        super().__init__(sentence % {"minutes": minutes})


def count(request: HttpRequest, limit: Limit) -> Attempt:
    """Counts an attempt, or raises TooManyAttemptsError. Forgive a guess that proves right.

    A guess is counted before it is judged, or many sent at once would all be judged.
    """
    now = timezone.now()
    bucket = f"{limit.name}:{_source(request)}"
    recent = Attempt.objects.filter(bucket=bucket, expires__gt=now)
    # After the clock is set back, they would otherwise count for that much longer.
    if (ahead := recent.filter(expires__gt=now + WINDOW)).exists():
        ahead.update(expires=now + WINDOW)
    if recent.count() < limit.most:  # so that a flood of refused attempts writes nothing
        Attempt.objects.filter(expires__lte=now).delete()
        attempt = Attempt.objects.create(bucket=bucket, expires=now + WINDOW)
        if recent.count() <= limit.most:
            return attempt
        forgive(attempt)
    oldest = recent.order_by("expires").first()
    raise TooManyAttemptsError(oldest.expires - now if oldest else timedelta())


def forgive(attempt: Attempt) -> None:
    attempt.delete()


def _source(request: HttpRequest) -> str:
    if secret := keys.phone_secret(request):
        own_keys = Key.objects.filter(digest=keys.digest(secret), role=Role.ORGANISER)
        if key := own_keys.order_by("pk").first():
            return str(key)
    try:
        address = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv4Address):
        return str(address)
    # One IPv6 subscriber can choose any address in a /64.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
