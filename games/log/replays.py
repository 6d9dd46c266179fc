"""Replays a stream from where this process last left off."""

import threading
from collections import OrderedDict
from collections.abc import Callable
from typing import Generic, TypeVar
from uuid import UUID

from games.log import store
from games.log.store import Head, Stored

State = TypeVar("State")


class Replays(Generic[State]):
    """Remembers the immutable states of the streams used last, each with the head that gave it."""

    def __init__(self, replay: Callable[[UUID, State | None, list[Stored]], State], size: int):
        """`replay` takes a state and the events after it, or None and all of the events."""
        self._replay, self._size = replay, size
        self._known: OrderedDict[UUID, tuple[Head, State]] = OrderedDict()
        self._keeping = threading.Lock()

    def load(self, stream: UUID) -> State | None:
        """One query, unless what was remembered has been rolled back or restored over."""
        if known := self._known.get(stream):
            head, state = known
            events = store.read(stream, after=head.number - 1)
            if events and events[0].head == head:
                if len(events) > 1:
                    return self._advanced(stream, state, events[1:])
                self.keep(stream, head, state)
                return state
        events = store.read(stream)
        return self._advanced(stream, None, events) if events else None

    def last_seen(self, stream: UUID) -> State | None:
        """With no query, so it may be out of date."""
        known = self._known.get(stream)
        return known[1] if known else None

    def keep(self, stream: UUID, head: Head, state: State) -> None:
        with self._keeping:
            self._known[stream] = head, state
            self._known.move_to_end(stream)
            if len(self._known) > self._size:
                self._known.popitem(last=False)

    def _advanced(self, stream: UUID, state: State | None, events: list[Stored]) -> State:
        advanced = self._replay(stream, state, events)
        self.keep(stream, events[-1].head, advanced)
        return advanced
