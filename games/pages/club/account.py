"""The organiser's account: one password for the club, set through a one-time link."""

from django.contrib.auth.hashers import check_password, make_password
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from games.pages.club.forms import AccountForm
from games.pages.common import stale_fields, stale_forms
from games.pages.common.stale_forms import Fact
from games.store.access import club, keys, links, throttle
from games.store.access.models import Club, Key
from games.store.access.roles import Role
from games.store.log import locks


def first_link() -> str | None:
    """The path of a link that makes the account, or None once there is one."""
    return None if club.current().password else new_link()


def new_link() -> str:
    """The path of a one-time link to choose the password. Earlier links stop working."""
    with locks.writing(keys.LOCK):
        keys.revoke(_organiser_keys().filter(kind=Key.Kind.INVITATION))
        return links.with_key(reverse("club:account"), links.invite(Role.ORGANISER))


def facts(row: Club) -> list[Fact]:
    name = AccountForm(initial={"name": row.name})["name"]
    password = Fact(("password", row.password), _("Another password has been chosen."))
    return [*stale_fields.facts_of([name]), password]


def save(request: HttpRequest, name: str, password: str) -> None:
    """Names the club and sets its password, which signs out the organiser's other phones.

    Raises `ChangedError`."""
    hashed = make_password(password)  # slow on purpose, so not inside the transaction
    own_key = keys.holder_of(request).key_id

    def change() -> str:
        club.change(name=name, password=hashed)
        keys.revoke(_organiser_keys().exclude(pk__in=[own_key]))
        return "saved"

    stale_forms.once(request, keys.LOCK, lambda: facts(club.current()), change)


def sign_in(request: HttpRequest, password: str) -> bool:
    """Makes this phone the organiser's if the password is right."""
    attempt = throttle.count(request, throttle.PASSWORDS)
    if not check_password(password, club.current().password):
        return False
    throttle.forgive(attempt)
    keys.grant(request, keys.CLUB, Role.ORGANISER)
    return True


def sign_out(request: HttpRequest) -> None:
    """Takes away this phone's roles in the club. It keeps the keys to its own games."""
    if secret := keys.phone_secret(request):
        own_keys = Key.objects.filter(digest=keys.digest(secret), scope=keys.CLUB)
        keys.revoke(own_keys)


def _organiser_keys() -> QuerySet[Key]:
    return Key.objects.filter(scope=keys.CLUB, role=Role.ORGANISER, state=Key.State.ACTIVE)
