"""Says that a name, a key or a password is gone for good, so that no restore brings it back."""

from django.db import transaction
from django.dispatch import Signal

committed = Signal()


def announce() -> None:
    transaction.on_commit(lambda: committed.send(None), robust=True)
