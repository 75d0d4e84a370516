"""Following the change log for a reader that stays connected."""

import asyncio
from collections.abc import AsyncGenerator

from fleetmux.contracts import telemetry
from fleetmux.contracts.telemetry import LATEST, ChangePage, ChangesRequest
from fleetmux.core.context import Context


async def follow(ctx: Context, cursor: str | None, page_size: int) -> AsyncGenerator[ChangePage]:
    """A page at once, and then at least one a second, empty or not.

    The next is read only when this one has been taken, so a slow reader costs one page.
    """
    request = ChangesRequest(cursor or LATEST, page_size, with_backfill=False)

    async def read() -> ChangePage:
        # Afresh each time, so that a revoked token or a lost role takes effect.
        return await (await ctx.runtime.sign_in(ctx.caller.token)).call(telemetry.changes, request)

    while True:
        # A reader that leaves cancels this; the read must still return its connection.
        page = await asyncio.shield(read())
        yield page
        request.cursor, request.wait_seconds = page.next_cursor, 1
