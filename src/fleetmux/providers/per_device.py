"""Vendors whose history call takes a single device."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Iterable, Sequence
from datetime import datetime
from typing import TypeVar

from fleetmux.providers.base import Provider
from fleetmux.providers.records import Fixes

T = TypeVar("T")


class PerDevice(Provider, ABC):
    """Its adapter writes `device_history`, which is called for several devices at once."""

    history_group = 8

    @abstractmethod
    async def device_history(self, device_id: str, start: datetime, end: datetime) -> Fixes:
        """As `read_history`, for one device."""

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        fixes = Fixes(self.now())
        for part in await side_by_side(self.device_history(id, start, end) for id in device_ids):
            fixes += part
            fixes.rejected += part.rejected
        return fixes


async def side_by_side(calls: Iterable[Awaitable[T]]) -> list[T]:
    """Every result, or the first error once all have ended, so that none runs on unseen."""
    results = []
    for result in await asyncio.gather(*calls, return_exceptions=True):
        if isinstance(result, BaseException):
            raise result
        results.append(result)
    return results
