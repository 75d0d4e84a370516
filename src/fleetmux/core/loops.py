"""Background work that goes on whatever fails."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import structlog

from fleetmux.core.correlation import correlated
from fleetmux.core.errors import HubError, said
from fleetmux.providers.errors import ProviderError


def described(error: Exception) -> dict[str, Any]:
    """For a line of the log. Only an unexpected error needs its traceback."""
    if isinstance(error, HubError | ProviderError):
        return {"cause": str(error)}
    return {"cause": said(error), "exc_info": error}


class Troubles:
    """Logs one line when a piece of work begins to fail, and one when it recovers."""

    def __init__(self) -> None:
        self._failing: set[tuple[object, ...]] = set()

    @contextmanager
    def noted(self, work: str, **about: object) -> Iterator[None]:
        """An error ends the block, and goes no further."""
        it = work, *about.values()
        with correlated():
            try:
                yield
            except Exception as error:
                if it not in self._failing:
                    structlog.get_logger().error(f"{work} failed", **about, **described(error))
                self._failing.add(it)
            else:
                if it in self._failing:
                    structlog.get_logger().info(f"{work} recovered", **about)
                self._failing.discard(it)


async def forever(
    work: str,
    step: Callable[[], Awaitable[object]],
    seconds: float,
    wake: asyncio.Event | None = None,
) -> None:
    """With a pause between steps, which `wake` cuts short."""
    troubles, wake = Troubles(), wake or asyncio.Event()
    while True:
        wake.clear()
        with troubles.noted(work):
            await step()
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await wake.wait()
