"""Makes keys and says what a secret may do. Only digests of secrets are stored."""

import hashlib
import re
import secrets
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest

from games.store import removal_signal
from games.store.access.models import Key
from games.store.access.roles import STRANGER, Holder, Role
from games.store.log import locks
from games.store.people.models import LONGEST_NAME
from games.store.people.text import tidy

CLUB = "club"
COOKIE: str = settings.PHONE_COOKIE_NAME
LOCK = UUID(int=0)  # keys change rarely, so one lock serves them all

Scope = UUID | str

_SECRET = re.compile(r"[0-9a-f]{32}")
_USABLE = (
    Key.objects.filter(state=Key.State.ACTIVE)
    .exclude(kind=Key.Kind.INVITATION)
    .order_by("-role", "pk")
    .values_list("role", "pk")
)


def digest(secret: str) -> str:
    """Secrets are 128 random bits, so a fast hash with no salt is enough."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def mint(scope: Scope, role: Role, label: str = "", kind: Key.Kind = Key.Kind.LINK) -> str:
    """A new secret with this role, for a link or an API client. It cannot be shown again."""
    secret = _new_secret()
    Key.objects.create(digest=digest(secret), scope=str(scope), role=role, kind=kind, label=label)
    return secret


def grant(
    request: HttpRequest,
    scope: Scope,
    role: Role,
    label: str = "",
    state: Key.State = Key.State.ACTIVE,
) -> Key:
    """Gives the phone that sent this request a role. Granting it twice changes nothing."""
    with locks.writing(LOCK):
        secret = phone_secret(request)
        if secret is None or scope == CLUB:
            secret = _renew_cookie(request)
        fields = {"digest": digest(secret), "scope": str(scope), "role": role, "state": state}
        return Key.objects.filter(**fields).first() or Key.objects.create(
            **fields, kind=Key.Kind.PHONE, label=tidy(label)[:LONGEST_NAME]
        )


def revoke(chosen: QuerySet[Key], state: Key.State = Key.State.REVOKED) -> bool:
    """Ends these keys for good. False if there were none."""
    if ended := chosen.update(state=state):
        removal_signal.announce()
    return bool(ended)


def holder(secret: str | None, scope: Scope) -> Holder:
    """The best role that a secret has in a scope, counting its keys to the whole club."""
    if not secret:
        return STRANGER
    held = _USABLE.filter(digest=digest(secret), scope__in=[str(scope), CLUB])
    return next((Holder(Role(role), pk) for role, pk in held), STRANGER)


def holder_of(request: HttpRequest, scope: Scope = CLUB) -> Holder:
    return holder(secret_of(request), scope)


def secret_of(request: HttpRequest) -> str | None:
    """The Bearer key if there is one, or else the phone's cookie."""
    return bearer_secret(request) or phone_secret(request)


def bearer_secret(request: HttpRequest) -> str | None:
    scheme, _space, secret = str(request.META.get("HTTP_AUTHORIZATION", "")).partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def phone_secret(request: HttpRequest) -> str | None:
    secret = request.COOKIES.get(COOKIE, "")
    return secret if _SECRET.fullmatch(secret) else None


def _new_secret() -> str:
    return secrets.token_hex(16)  # chat apps cut a link that ends in "-" or "_"


def _renew_cookie(request: HttpRequest) -> str:
    """Moves the phone's keys to a new secret, so that whoever knew the old one gains nothing."""
    old, new = phone_secret(request), _new_secret()
    if old:
        Key.objects.filter(digest=digest(old), kind=Key.Kind.PHONE).update(digest=digest(new))
    request.COOKIES[COOKIE] = new  # the middleware sees the change and sends the cookie
    return new
