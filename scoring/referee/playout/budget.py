"""How much a search may do, counted in nodes so that every computer stops at the same place."""

from collections.abc import Callable
from dataclasses import dataclass

REPORT_EVERY = 5_000


class Unfinished(Exception):
    """The search stopped with no answer. What it had proved stays in its solver."""


class OverBudget(Unfinished):
    pass


class Cancelled(Unfinished):
    pass


@dataclass
class Budget:
    """A node is one position searched between two tricks."""

    nodes: int | None = None
    carry_on: Callable[[int], bool] | None = None
    """Told the nodes spent, every `REPORT_EVERY`. It cancels the search by answering False."""
    spent: int = 0

    def spend(self) -> None:
        if self.nodes is not None and self.spent >= self.nodes:
            raise OverBudget
        self.spent += 1
        if self.spent % REPORT_EVERY == 0 and self.carry_on and not self.carry_on(self.spent):
            raise Cancelled
