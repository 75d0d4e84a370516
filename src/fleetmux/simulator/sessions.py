"""Logins that expire by the fleet's clock."""

from collections.abc import Callable
from secrets import token_hex
from typing import Generic, TypeVar

State = TypeVar("State")


class Sessions(Generic[State]):
    """Sessions that last `seconds` from login or, if `sliding`, from their last use.

    A login beyond `capacity` ends the oldest.
    """

    def __init__(
        self, clock: Callable[[], float], seconds: float, sliding: bool, capacity: int
    ) -> None:
        self.seconds, self.sliding, self.capacity = seconds, sliding, capacity
        self._clock = clock
        self._open: dict[str, tuple[float, State]] = {}

    def open(self, state: State) -> str:
        key, now = token_hex(16), self._clock()
        self._open = {k: entry for k, entry in self._open.items() if now - entry[0] < self.seconds}
        self._open[key] = now, state
        while len(self._open) > self.capacity:
            self.close(next(iter(self._open)))
        return key

    def get(self, key: str) -> State | None:
        if key not in self._open:
            return None
        (since, state), now = self._open[key], self._clock()
        if now - since >= self.seconds:
            self.close(key)
            return None
        if self.sliding:
            self._open[key] = now, state
        return state

    def close(self, key: str) -> None:
        self._open.pop(key, None)

    def clear(self) -> None:
        self._open.clear()
