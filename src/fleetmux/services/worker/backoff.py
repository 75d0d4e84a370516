"""How long to leave a failing provider alone."""

import asyncio
from contextlib import suppress

from fleetmux.contracts.telemetry import Activity
from fleetmux.providers.errors import CredentialsRefused, RateLimited

BACKOFF_MINUTES = (1, 2, 4, 8, 16, 30)


def pause(error: Exception, activity: Activity, failures: int, poll_seconds: float) -> float:
    """Seconds until the next try, after this many earlier failures in a row."""
    asked = error.retry_after if isinstance(error, RateLimited) else 0
    # Insisting on a refused password could lock the customer out of their provider.
    if isinstance(error, CredentialsRefused) or activity in (Activity.PING, Activity.DEVICE_SYNC):
        return max(asked, BACKOFF_MINUTES[min(failures, len(BACKOFF_MINUTES) - 1)] * 60)
    return max(asked, poll_seconds)


class Backoff:
    """The loops that share one take turns, and each waits out the others' failures."""

    def __init__(self) -> None:
        self.failures = 0
        self._until = 0.0
        self._turn = asyncio.Lock()
        self._lifted = asyncio.Event()

    async def __aenter__(self) -> None:
        await self._turn.acquire()
        try:
            if self.failures:
                with suppress(TimeoutError):
                    async with asyncio.timeout_at(self._until):
                        await self._lifted.wait()
        except BaseException:
            self._turn.release()
            raise

    async def __aexit__(self, *_: object) -> None:
        self._turn.release()

    def extend(self, seconds: float) -> None:
        self.failures += 1
        self._until = asyncio.get_running_loop().time() + seconds
        self._lifted.clear()

    def lift(self) -> None:
        self.failures = 0
        self._lifted.set()
