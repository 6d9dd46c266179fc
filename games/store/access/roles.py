"""The roles, each of which may do all that the ones before it may."""

from enum import IntEnum
from typing import NamedTuple


class Role(IntEnum):
    """Keys store these numbers, so a change to one needs a migration."""

    STRANGER = 0
    TABLE = 1
    REFEREE = 2
    HELPER = 3
    ORGANISER = 4

    def __str__(self) -> str:
        return self.name.lower()


class Holder(NamedTuple):
    """Whoever sent a request, as far as one scope is concerned."""

    role: Role
    key_id: int | None = None

    @property
    def actor(self) -> str:
        """How the log names them: never by a name or a secret."""
        return "system" if self.key_id is None else f"{self.role}:{self.key_id}"


def role_of(actor: str) -> str:
    """The role in a `Holder.actor`, or "system"."""
    return actor.partition(":")[0]


STRANGER = Holder(Role.STRANGER)
