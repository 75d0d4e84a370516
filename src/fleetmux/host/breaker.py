"""Failing at once while a service is failing, so that calls do not pile up on it."""

from collections import deque
from collections.abc import Callable
from time import monotonic

LEAST_CALLS = 100
FAILING_SHARE = 0.1
OPEN_SECONDS = 5


class Breaker:
    """It judges by the share of failures in a sliding window; the libraries count runs of them."""

    def __init__(self, window_seconds: float, clock: Callable[[], float] = monotonic) -> None:
        self._window_seconds = window_seconds
        self._clock = clock
        self._calls = deque[tuple[float, bool]]()
        self._failures = 0
        self._open_until: float | None = None
        self._on_trial = False

    def allows(self) -> bool:
        if self._open_until is None:
            return True
        if self._clock() < self._open_until:
            return False
        self._open_until, self._on_trial = self._clock() + OPEN_SECONDS, True
        return True

    def record(self, *, failed: bool) -> None:
        now = self._clock()
        if self._open_until is not None:
            if self._on_trial:
                self._open_until, self._on_trial = now + OPEN_SECONDS if failed else None, False
            return
        self._calls.append((now, failed))
        self._failures += failed
        while self._calls[0][0] < now - self._window_seconds:
            self._failures -= self._calls.popleft()[1]
        if len(self._calls) >= LEAST_CALLS and self._failures >= FAILING_SHARE * len(self._calls):
            self._open_until, self._failures = now + OPEN_SECONDS, 0
            self._calls.clear()
