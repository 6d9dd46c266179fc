"""Inviting and removing the club's referees and desk helpers."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from games.pages.common import stale_forms
from games.pages.common.stale_forms import Fact
from games.store.access import keys, links
from games.store.access.models import Key
from games.store.access.roles import Role
from games.store.log import locks

INVITED_ROLES = (Role.REFEREE, Role.HELPER)


def active() -> QuerySet[Key]:
    found = Key.objects.filter(scope=keys.CLUB, role__in=INVITED_ROLES, state=Key.State.ACTIVE)
    return found.order_by("pk")


def invite(request: HttpRequest, name: str, role: Role) -> str:
    """An invitation's secret. Raises `ChangedError` for a form whose invitation is spent."""
    if stale_forms.FIELD not in request.POST:
        return links.invite(role, name)
    # A second press must show the same link, and no secret is stored, so it is derived.
    signed = salted_hmac("invitation", stale_forms.submission_of(request), algorithm="sha256")
    secret = signed.hexdigest()[:32]
    digest = keys.digest(secret)

    def facts() -> list[Fact]:
        spent = Key.objects.filter(digest=digest).exclude(pk__in=links.open_invitations())
        words = _("The invitation for %(name)s has been used, or is no longer open.")
        return [Fact("spent", words % {"name": name})] if spent.exists() else []

    def create() -> str:
        fields = {"scope": keys.CLUB, "role": role, "kind": Key.Kind.INVITATION}
        return str(Key.objects.create(digest=digest, label=name, **fields).pk)

    stale_forms.once(request, keys.LOCK, facts, create)
    return secret


def remove(key: Key) -> None:
    """A page may still show as invited someone who has accepted: their phone's key goes too."""
    with locks.writing(keys.LOCK):
        keys.revoke(active().filter(Q(pk=key.pk) | Q(invitation=key)))
