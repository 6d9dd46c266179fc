"""The phones at a match: they join freely until the desk shuts one out, then by its approval."""

from collections.abc import Iterable

from django.db.models import QuerySet
from django.http import HttpRequest

from games.store.access import keys
from games.store.access.keys import Scope
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.log import locks


def join(request: HttpRequest, scope: Scope, label: str = "") -> Key:
    """Gives this phone a table key, which is active or waits for the desk."""
    with locks.writing(keys.LOCK):
        key = key_of(request, scope)
        if key and key.state in (Key.State.ACTIVE, Key.State.WAITING):
            return key
        state = Key.State.WAITING if needs_approval(scope) else Key.State.ACTIVE
        return keys.grant(request, scope, Role.TABLE, label, state)


def key_of(request: HttpRequest, scope: Scope) -> Key | None:
    """This phone's newest table key to a match, whatever its state."""
    secret = keys.phone_secret(request)
    return at([scope]).filter(digest=keys.digest(secret)).last() if secret else None


def at(scopes: Iterable[Scope]) -> QuerySet[Key]:
    """The phones that have joined these matches or asked to, oldest first."""
    return Key.objects.filter(
        scope__in=[str(scope) for scope in scopes], kind=Key.Kind.PHONE, role=Role.TABLE
    ).order_by("pk")


def needs_approval(scope: Scope) -> bool:
    return Key.objects.filter(scope=str(scope), state=Key.State.SHUT_OUT).exists()


def approve(key: Key) -> None:
    """Lets in a phone that is waiting."""
    Key.objects.filter(pk=key.pk, state=Key.State.WAITING).update(state=Key.State.ACTIVE)


def shut_out(key: Key) -> None:
    """Ends a phone's access to its match, or turns down its request to join."""
    with locks.writing(keys.LOCK):
        keys.revoke(Key.objects.filter(pk=key.pk), Key.State.SHUT_OUT)
        # It may have kept a link that it made for another phone.
        keys.revoke(Key.objects.filter(scope=key.scope, kind=Key.Kind.LINK))
