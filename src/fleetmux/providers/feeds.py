"""Catching up on a feed, without leaving the live map behind."""

from asyncio import get_running_loop
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable
from contextlib import aclosing

from fleetmux.providers.records import Batch, Fixes


async def catch_up(
    pages: AsyncGenerator[Batch],
    latest: Callable[[], Awaitable[Fixes]],
    deadline: float,
    *,
    may_stop: bool = True,
) -> AsyncIterator[Batch]:
    """A feed's pages, each but the last with `behind_since` set.

    At the deadline the map gets snapshots, and the rest is left for the next round. A feed that
    cannot stop goes on, with snapshots as often as rounds would bring them.
    """
    clock = get_running_loop().time
    seconds = deadline - clock()
    async with aclosing(pages):
        async for batch in pages:
            behind_since, batch.behind_since = batch.behind_since, None
            yield batch
            if behind_since and clock() > deadline:
                snapshots = list(await latest())
                yield Batch(snapshots=snapshots, behind_since=behind_since if may_stop else None)
                if may_stop:
                    return
                deadline = clock() + seconds
