"""How long to leave a failing provider alone."""

import asyncio
from contextlib import suppress

from fleetmux.contracts.telemetry import Activity
from fleetmux.providers.errors import CredentialsRefused, RateLimited

BACKOFF_MINUTES = (1, 2, 4, 8, 16, 30)
CHECKS = Activity.PING, Activity.DEVICE_SYNC


class Backoff:
    """The loops that share one take turns, and each waits out the others' failures."""

    def __init__(self) -> None:
        self.failing = False
        self._strikes = 0
        self._until = 0.0
        self._turn = asyncio.Lock()
        self._lifted = asyncio.Event()

    async def __aenter__(self) -> None:
        await self._turn.acquire()
        try:
            if self.failing:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(self._until):
                        await self._lifted.wait()
        except BaseException:
            self._turn.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._turn.release()

    def extend(self, error: Exception, activity: Activity, poll_seconds: float) -> float:
        """Return the seconds until the next try."""
        # Insisting on a refused password could lock the customer out of their provider.
        if isinstance(error, CredentialsRefused) or activity in CHECKS:
            seconds = BACKOFF_MINUTES[min(self._strikes, len(BACKOFF_MINUTES) - 1)] * 60.0
            self._strikes += 1
        else:
            seconds = poll_seconds
        seconds = max(seconds, error.retry_after if isinstance(error, RateLimited) else 0)
        self.failing, self._until = True, asyncio.get_running_loop().time() + seconds
        self._lifted.clear()
        return seconds

    def lift(self) -> None:
        self.failing, self._strikes = False, 0
        self._lifted.set()
