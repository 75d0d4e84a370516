"""One limit on the syncs that a worker has under way, whichever accounts they are for."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager, nullcontext

from fleetmux.providers.transport import SLOT, Slot

TURN_SECONDS = 2
"""A sync that takes longer queues again for its next request, so one that hangs holds up none."""
BACKFILLS_AT_ONCE = 2
"""Their batches are large: more would fill memory, and make polls queue for the database."""


class Gate:
    def __init__(self, slots: int) -> None:
        self._all = asyncio.Semaphore(slots)
        self._half = asyncio.Semaphore(max(1, slots // 2))
        self._backfills = asyncio.Semaphore(BACKFILLS_AT_ONCE)
        self._failing_backfills = asyncio.Semaphore(1)

    @asynccontextmanager
    async def backfill(self, *, failing: bool) -> AsyncIterator[None]:
        """Each run is short, so they take turns."""
        async with self._failing_backfills if failing else nullcontext(), self._backfills:
            yield

    @contextmanager
    def slot(self, *, urgent: bool) -> Iterator[None]:
        """The block's provider requests need a slot. All that is not urgent shares half of them."""
        slot = _Turn([self._all] if urgent else [self._half, self._all])
        token = SLOT.set(slot)
        try:
            yield
        finally:
            slot.release()
            SLOT.reset(token)


class _Turn(Slot):
    def __init__(self, needed: list[asyncio.Semaphore]) -> None:
        self._needed = needed
        self._held: list[asyncio.Semaphore] = []
        self._taking = asyncio.Lock()
        self._ending: asyncio.TimerHandle | None = None

    async def take(self) -> None:
        async with self._taking:
            if self._ending:
                return
            try:
                for semaphore in self._needed:
                    await semaphore.acquire()
                    self._held.append(semaphore)
            except asyncio.CancelledError:
                self._give_back()
                raise
            self._ending = asyncio.get_running_loop().call_later(TURN_SECONDS, self.release)

    def release(self) -> None:
        if self._ending:
            self._ending.cancel()
            self._ending = None
            self._give_back()

    def _give_back(self) -> None:
        while self._held:
            self._held.pop().release()
