"""Reading from a provider while the previous batch is being stored.

What arrives in the meantime is joined into one batch. So neither side waits for the other, and
a provider that answers in many small replies does not cost a commit for each.
"""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, asynccontextmanager

from fleetmux.providers.records import Batch
from fleetmux.tracks.cleaning import in_order_once

AHEAD_LIMIT = 10_000
"""Reading pauses with this many records waiting."""


@asynccontextmanager
async def read_ahead(source: AsyncGenerator[Batch]) -> AsyncIterator[AsyncIterator[Batch]]:
    """The source's batches. Its failure is raised after all that it had read before."""
    waiting: deque[Batch] = deque()
    arrived, taken = asyncio.Event(), asyncio.Event()

    async def read() -> None:
        async with aclosing(source):
            async for batch in source:
                waiting.append(batch)
                arrived.set()
                while sum(map(_size, waiting)) >= AHEAD_LIMIT:
                    taken.clear()
                    await taken.wait()

    async def batches() -> AsyncGenerator[Batch]:
        while waiting or not reader.done():
            if waiting:
                taken.set()
                yield _joined(waiting)
            else:
                arrived.clear()
                await arrived.wait()
        await reader

    reader = asyncio.create_task(read())
    reader.add_done_callback(lambda _: arrived.set())
    try:
        async with aclosing(batches()) as joined:
            yield joined
    finally:
        reader.cancel()
        await asyncio.gather(reader, return_exceptions=True)


def _size(batch: Batch) -> int:
    return len(batch.positions) + len(batch.rejected) + len(batch.cursor)


def _joined(waiting: deque[Batch]) -> Batch:
    """Take the first batch, with those of its kind that follow it."""
    if len(waiting) == 1:
        return waiting.popleft()
    joined = Batch(late=waiting[0].late)
    while waiting and waiting[0].late == joined.late:
        batch = waiting.popleft()
        joined.positions += batch.positions
        joined.rejected += batch.rejected
        joined.snapshots += batch.snapshots
        joined.cursor |= batch.cursor
        joined.behind_since = batch.behind_since or joined.behind_since
        joined.gap = batch.gap or joined.gap
    joined.positions = in_order_once(joined.positions)
    return joined
