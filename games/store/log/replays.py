"""Replays a stream from where this process last left off."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar
from uuid import UUID

from django.db import connection

from games.store.log import events as log
from games.store.log.events import Head, Stored

State = TypeVar("State")


@dataclass(frozen=True, slots=True)
class _Known(Generic[State]):
    head: Head
    state: State
    committed: bool


class Replays(Generic[State]):
    """Remembers the immutable states of the streams used last, each with the head that gave it.

    Other threads cannot see what a transaction has written yet, and it may be rolled back. So a
    state from inside one is kept beside the last committed state, and not in its place.
    """

    def __init__(self, replay: Callable[[UUID, State | None, list[Stored]], State], size: int):
        """`replay` takes a state and the events after it, or None and all of the events."""
        self._replay, self._size = replay, size
        self._known: OrderedDict[UUID, list[_Known[State]]] = OrderedDict()
        self._keeping = threading.Lock()

    def load(self, stream: UUID) -> State | None:
        """One query, unless this connection's log lacks the newest head remembered."""
        for known in self._known.get(stream, ()):
            events = log.read(stream, after=known.head.number - 1)
            if events and events[0].head == known.head:
                state = self._replay(stream, known.state, events[1:]) if events[1:] else known.state
                return self.keep(stream, events[-1].head, state)
        events = log.read(stream)
        if not events:
            return None
        return self.keep(stream, events[-1].head, self._replay(stream, None, events))

    def at(self, stream: UUID, head: Head) -> State | None:
        """The state that this head gave, if it is still in memory."""
        states = (known.state for known in self._known.get(stream, ()) if known.head == head)
        return next(states, None)

    def keep(self, stream: UUID, head: Head, state: State) -> State:
        known = [_Known(head, state, committed=not connection.in_atomic_block)]
        with self._keeping:
            if not known[0].committed:
                known += [each for each in self._known.get(stream, ()) if each.committed]
            self._known[stream] = known
            self._known.move_to_end(stream)
            if len(self._known) > self._size:
                self._known.popitem(last=False)
        return state
