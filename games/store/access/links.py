"""Links that carry a key in their fragment, which browsers send to no log and no referrer."""

from datetime import timedelta

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.store.access import keys, phones
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.log import locks

INVITATION_LIFE = timedelta(days=7)


def with_key(address: str, secret: str) -> str:
    return f"{address}#key={secret}"


def invite(role: Role, label: str = "") -> str:
    """A secret that gives one phone a role in the whole club."""
    return keys.mint(keys.CLUB, role, label, Key.Kind.INVITATION)


def open_invitations() -> QuerySet[Key]:
    return Key.objects.filter(
        scope=keys.CLUB,
        kind=Key.Kind.INVITATION,
        state=Key.State.ACTIVE,
        created__gt=timezone.now() - INVITATION_LIFE,
    )


def would_spend(request: HttpRequest, secret: str) -> bool:
    """Whether this phone's exchange would use up a link that works once."""
    invitation = open_invitations().filter(digest=keys.digest(secret)).first()
    return invitation is not None and keys.holder_of(request).role < invitation.role


def exchange(request: HttpRequest, secret: str) -> bool:
    """Gives this phone its own key in return for a link's. False if the link opens nothing."""
    link = Key.objects.exclude(kind=Key.Kind.PHONE).filter(digest=keys.digest(secret)).first()
    if link is None:
        return False
    if link.kind == Key.Kind.INVITATION:
        return _accept(request, link)
    if link.state != Key.State.ACTIVE:
        return False
    if link.role == Role.TABLE:
        phones.join(request, link.scope, link.label)
    else:
        keys.grant(request, link.scope, Role(link.role), link.label)
    return True


def spend(request: HttpRequest, secret: str) -> None:
    """Uses up a link that works once, even on a phone that did not need it."""
    exchange(request, secret)
    with locks.writing(keys.LOCK):
        keys.revoke(open_invitations().filter(digest=keys.digest(secret)))


def _accept(request: HttpRequest, invitation: Key) -> bool:
    # A referee keeps the link as a bookmark, and an organiser tries it before sending it.
    if keys.holder_of(request).role >= invitation.role:
        return True
    with locks.writing(keys.LOCK):
        # One UPDATE decides, so of two phones that race only one gets in.
        if not keys.revoke(open_invitations().filter(pk=invitation.pk)):
            return False
        key = keys.grant(request, keys.CLUB, Role(invitation.role), invitation.label)
        Key.objects.filter(pk=key.pk).update(invitation=invitation)
    return True
