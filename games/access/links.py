"""Links that carry a key in their fragment, which browsers send to no log and no referrer."""

from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from games.access import keys, phones
from games.access.models import Key
from games.access.roles import Role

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


def exchange(request: HttpRequest, secret: str) -> Key | None:
    """Gives this phone its own key in return for a link's. None if the link opens nothing."""
    link = Key.objects.filter(digest=keys.digest(secret), state=Key.State.ACTIVE).first()
    if link is None or link.kind == Key.Kind.PHONE:
        return None
    if link.role == Role.TABLE:
        return phones.join(request, link.scope, link.label)
    with transaction.atomic():
        if link.kind == Key.Kind.INVITATION and not _use_up(link):
            return None
        return keys.grant(request, link.scope, Role(link.role), link.label)


def _use_up(invitation: Key) -> bool:
    """One UPDATE decides, so of two phones that race only one gets in."""
    return open_invitations().filter(pk=invitation.pk).update(state=Key.State.REVOKED) == 1
