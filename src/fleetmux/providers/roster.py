"""The device list, for a vendor whose other calls must name their devices."""

import asyncio
from datetime import datetime, timedelta
from typing import TYPE_CHECKING

from fleetmux.providers.errors import DeviceRefused
from fleetmux.providers.records import Device, Records

if TYPE_CHECKING:
    from fleetmux.providers.base import Provider

KEPT = timedelta(minutes=5)
KEPT_WITHOUT_A_DEVICE = timedelta(seconds=10)


class Roster:
    def __init__(self, provider: "Provider") -> None:
        self.known: dict[str, Device] = {}
        self._provider = provider
        self._read_at: datetime | None = None
        self._reading = asyncio.Lock()

    def keep(self, devices: Records[Device]) -> Records[Device]:
        """An adapter's `devices` returns its list through this."""
        self.known = {device.id: device for device in devices}
        self._read_at = self._provider.now()
        return devices

    def outdate(self) -> None:
        self._read_at = None

    async def ids(self) -> list[str]:
        await self._refresh(KEPT)
        return list(self.known)

    async def device(self, device_id: str) -> Device:
        await self._refresh(KEPT if device_id in self.known else KEPT_WITHOUT_A_DEVICE)
        if device_id not in self.known:
            vendor = self._provider.declaration.display_name
            raise DeviceRefused(f"{vendor} lists no device {device_id}")
        return self.known[device_id]

    async def _refresh(self, age: timedelta) -> None:
        async with self._reading:
            if self._read_at is None or self._provider.now() - self._read_at >= age:
                await self._provider.devices()
