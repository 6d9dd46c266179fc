"""A form names the facts that its page showed, and is carried out once, while they hold.

Only its own facts count, so other tables' results never hold a form up. A request that names
nothing came from no page, and acts on things as they stand.
"""

import secrets
from collections.abc import Callable, Iterable
from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.store.log import locks
from games.store.receipts import Receipt

FIELD = "shown"
RECEIPT_LIFE = timedelta(days=30)


class Fact(NamedTuple):
    """One thing that a decision rests on. A fact that is left out holds nothing up."""

    value: object  # Its repr says what it is about, and is the same in every language.
    words: str  # How it stands, as a sentence for someone whose page showed otherwise.

    def digest(self, salt: str) -> str:
        """The salt is never stored, so no name can be guessed from a receipt."""
        return sha256(repr((salt, self.value)).encode()).hexdigest()[:10]


class ChangedError(ValidationError):
    def __init__(self, changed: Iterable[Fact]) -> None:
        sentence = _(
            "This has changed since the page was opened, so nothing was done. %(changes)s "
            "Check it, and try again."
        )
        changes = " ".join(dict.fromkeys(fact.words for fact in changed))
        super().__init__(sentence % {"changes": changes})


def etag(facts: Iterable[Fact], *, is_shared: bool = False) -> str:
    """For the form's hidden field. Its random part tells a second press from a second decision,
    and is left out of a page that is drawn once for many phones."""
    salt = "" if is_shared else secrets.token_hex(8)
    return f"{salt}.{_digests(facts, salt)}"


def was_shown(request: HttpRequest, fact: Fact) -> bool:
    return fact.digest(_salt_of(request)) in request.POST.get(FIELD, "").split(".")


def has_changed(request: HttpRequest, fact: Fact) -> bool:
    """For a form whose game's log tells it a second press, so that it needs no receipt."""
    return FIELD in request.POST and not was_shown(request, fact)


def was_done(request: HttpRequest) -> bool:
    """For a second press on a form whose first has taken its page away."""
    return Receipt.objects.filter(pk=submission_of(request)).exists()


def once(
    request: HttpRequest,
    lock: UUID,
    facts: Callable[[], list[Fact]],
    act: Callable[[], str | None],
    is_needless: Callable[[], bool] = bool,
) -> str | None:
    """Runs `act` under the lock, unless it has run already. Raises `ChangedError`.

    `facts` reads afresh. `act` validates the form and carries it out; it gives None if it did not,
    and otherwise an outcome, such as an address, which a second press gets too.
    `is_needless` spares a form that only asks for what has just happened; its outcome is empty."""
    with locks.writing(lock):
        if FIELD not in request.POST:
            return act()
        submission, salt = submission_of(request), _salt_of(request)
        receipt = Receipt.objects.filter(pk=submission).first()
        known = receipt.left if receipt else request.POST[FIELD]
        if changed := [fact for fact in facts() if fact.digest(salt) not in known.split(".")]:
            if is_needless():
                return receipt.outcome if receipt else ""
            raise ChangedError(changed)
        if receipt:
            return receipt.outcome
        outcome = act()
        if outcome is not None:
            Receipt.objects.filter(at__lt=timezone.now() - RECEIPT_LIFE).delete()
            Receipt.objects.create(pk=submission, left=_digests(facts(), salt), outcome=outcome)
        return outcome


def submission_of(request: HttpRequest) -> str:
    """The same for each press of one button on one page, while its fields stay as they are."""
    fields = sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken")
    return sha256(repr((request.path, fields)).encode()).hexdigest()


def _salt_of(request: HttpRequest) -> str:
    return request.POST.get(FIELD, "").partition(".")[0]


def _digests(facts: Iterable[Fact], salt: str) -> str:
    return ".".join(fact.digest(salt) for fact in facts)
