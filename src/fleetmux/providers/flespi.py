"""flespi: flat messages with dotted keys, which can be selected by when they arrived."""

from collections.abc import AsyncIterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from msgspec import Raw, Struct, json

from fleetmux.providers.arrivals import Arrivals
from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    BadReply,
    BadRequest,
    DeviceRefused,
    RateLimited,
    TooMuch,
    Unavailable,
)
from fleetmux.providers.feeds import catch_up
from fleetmux.providers.lateness import RESCAN_AGES
from fleetmux.providers.quirks import may_be_cut
from fleetmux.providers.records import (
    NULL,
    Batch,
    Cursor,
    Device,
    Fixes,
    Records,
    decode,
    flag,
    number,
    whole,
)
from fleetmux.providers.stretches import chunks
from fleetmux.providers.transport import Reply
from fleetmux.tracks.cleaning import BadFix, in_order_once
from fleetmux.tracks.position import Position, Rejected

Message = dict[str, Any]

ALL = ("all",)
SELECTOR_LIMIT = 200
SAFE_PAGE = 1000
"""What flespi's own clients ask for. It does not publish the most that it serves."""
STALE_SECONDS = 86_400
IDENTITY = ("ident", "device.name", "device.type.id", "channel.id", "protocol.id", "peer")


class Error(Struct):
    reason: str = ""
    id: int | str | None = None


class Pagination(Struct):
    count: int


class Envelope(Struct):
    result: Raw = NULL
    errors: list[Error] | None = None
    pagination: Pagination | None = None


class DeviceRow(Struct):
    id: int
    name: str | None = None
    configuration: dict[str, Any] | None = None
    connected: bool | None = None


class Reading(Struct):
    ts: float = 0
    value: Any = None


class Telemetry(Struct):
    id: int
    telemetry: dict[str, Reading | None] | None = None


class Stamp(Struct, gc=False):
    timestamp: float


class Flespi(Provider):
    declaration = Declaration(
        id=3,
        protocol="Flespi",
        display_name="flespi",
        fields=(
            Field("url", "The REST API's address", default="https://flespi.io"),
            Field("token", "A token that may GET gw/devices", secret=True),
        ),
        sign_in=(("token",),),
        quota=Quota(200, 60),
        min_poll_seconds=2,
    )
    history_group = SELECTOR_LIMIT
    rescan_ages: tuple[timedelta, ...] | None = None
    page = 50_000

    def prepare(self) -> None:
        key = self.credentials["token"].removeprefix("FlespiToken").strip()
        self.transport.conceal(key)
        self._headers = {"Authorization": f"FlespiToken {key}"}
        self._arrivals = Arrivals("arrived", self._arrived, self.now, timedelta(minutes=2))

    def api_root(self, url: str) -> str:
        root, found, _ = (url + "/").rpartition("/gw/")
        return (root if found and not root.endswith("/") else url) + "/gw/devices/"

    def check(self, reply: Reply) -> None:
        if reply.status == 429:  # the token is then blocked for a minute
            raise RateLimited("flespi asks for fewer requests", reply.retry_after(60))
        readable = reply.status in (200, 400, 403, 404) and reply.text.startswith("{")
        if readable and b'"errors"' in reply.body:
            errors = decode(reply.body, Envelope).errors or []
            # What concerns single devices comes beside the others' results, under any status.
            if errors and all(error.id is not None for error in errors):
                return
            reasons = "; ".join(error.reason for error in errors)
            if errors and reply.status == 200:
                raise Unavailable(f"flespi failed ({reasons})")
            if errors and reply.status == 404:
                raise DeviceRefused(f"flespi knows no such device ({reasons})")
        reply.raise_for_status()

    async def ping(self) -> None:
        await self._get("all", fields="id", limit=1)

    async def devices(self) -> Records[Device]:
        devices, offset = Records[Device](), 0
        while True:
            wanted = "id,name,configuration,connected"
            page = await self._get("all", fields=wanted, limit=SAFE_PAGE, offset=offset)
            offset += (rows := devices.read(page.result, DeviceRow, to_device))
            if not rows or not page.pagination or offset >= page.pagination.count:
                return self.roster.keep(devices)

    async def latest(self) -> Fixes:
        fixes = Fixes(self.now())
        for ids in chunks(await self.roster.ids(), SELECTOR_LIMIT):
            page = await self._get(",".join(ids) + "/telemetry/all")
            fixes.read(page.result, Telemetry, telemetry_to_position)
            fixes.rejected += refusals(page)
        return fixes

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        if not all(device.isdecimal() for device in device_ids):
            raise DeviceRefused("A flespi device's id is a number")
        fixes = Fixes(self.now())
        await self._messages(fixes, device_ids, {"from": start.timestamp(), "to": end.timestamp()})
        if len(device_ids) == 1 and not fixes and fixes.rejected and not fixes.rejected[0].raw:
            raise DeviceRefused(f"flespi refused device {device_ids[0]}")
        return fixes

    async def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        if self.rescan_ages is None and "arrived" not in cursor:
            if await self._filters_on_arrival():
                latest = await self.latest()
                yield Batch(in_order_once(latest), latest.rejected)
            else:
                self.rescan_ages = RESCAN_AGES
        if self.rescan_ages is None:
            batches = catch_up(self._arrivals.batches(cursor), self.latest, deadline)
        else:
            batches = super().new_fixes(cursor, deadline)
        async for batch in batches:
            yield batch

    async def _filters_on_arrival(self) -> bool:
        # Nothing arrived in 1970, so a filter that works finds nothing.
        probe = {"filter": "server.timestamp<=1", "count": 1, "from": self.now().timestamp() - 600}
        try:
            return not decode((await self._page(ALL, probe)).result, list[Raw])
        except BadRequest:
            return False

    async def _arrived(self, start: datetime, end: datetime | None) -> Fixes:
        window = f"server.timestamp>={start.timestamp():.6f}"
        window += f"&&server.timestamp<={end.timestamp():.6f}" if end else ""
        fixes = Fixes(self.now())
        await self._messages(
            fixes, ALL, {"from": (start - self.horizon).timestamp(), "filter": window}
        )
        return fixes

    async def _messages(self, fixes: Fixes, ids: Sequence[str], query: Message) -> None:
        """Add every match. Only a single device's full page can be resumed; others are split."""
        alone = ids[0] if len(ids) == 1 and ids != ALL else None
        while True:
            page = await self._largest_page(ids, query)
            rows = decode(page.result, list[Raw]) if page.result != NULL else []
            full = len(rows) >= self.page or may_be_cut(len(rows))
            if full and not alone:
                break
            fixes.read(page.result, Message, partial(to_position, alone))
            fixes.rejected += refusals(page)
            if not full:
                return
            after = round(decode(rows[-1], Stamp).timestamp + 1e-6, 6)
            if after <= query["from"]:
                raise BadReply("flespi sent the same page of messages twice")
            query = query | {"from": after}
        ids = [device.id for device in await self.devices()] if ids == ALL else ids
        for part in chunks(ids, min(SELECTOR_LIMIT, len(ids) // 2 + len(ids) % 2) or 1):
            await self._messages(fixes, part, query)

    async def _largest_page(self, ids: Sequence[str], query: Message) -> Envelope:
        try:
            return await self._page(ids, query | {"count": self.page})
        except (BadRequest, TooMuch) as error:
            if self.page <= SAFE_PAGE:
                raise
            self.page = SAFE_PAGE if isinstance(error, BadRequest) else self.page // 2
            return await self._largest_page(ids, query)

    async def _page(self, ids: Sequence[str], query: Message) -> Envelope:
        return await self._get(",".join(ids) + "/messages", data=json.encode(query).decode())

    async def _get(self, path: str, **query: str | int) -> Envelope:
        body = await self.request("GET", path, params=query, headers=self._headers)
        page = decode(body, Envelope)
        if page.result == NULL and not page.errors:
            raise BadReply("flespi's reply holds no result")
        return page


def refusals(page: Envelope) -> list[Rejected]:
    return [
        Rejected(f"flespi refused device {each.id}: {each.reason}", "")
        for each in page.errors or ()
    ]


def to_device(row: DeviceRow) -> Device:
    ident = (row.configuration or {}).get("ident")
    status = {True: "connected", False: "disconnected", None: None}[row.connected]
    return Device(str(row.id), row.name or None, str(ident) if ident else None, status=status)


def telemetry_to_position(row: Telemetry) -> Position | None:
    readings = row.telemetry or {}
    if not (position := readings.pop("position", None)) or not isinstance(position.value, dict):
        return None
    # Each parameter keeps its last value for a year, whatever became of its sensor.
    message = {
        name: reading.value
        for name, reading in readings.items()
        if reading and not name.startswith("position.")
        if (
            reading.ts == position.ts
            if name == "server.timestamp"
            else reading.ts > position.ts - STALE_SECONDS
        )
    }
    message |= {f"position.{name}": value for name, value in position.value.items()}
    return to_position(str(row.id), message | {"timestamp": position.ts})


def to_position(device: str | None, message: Message) -> Position | None:
    take = message.pop
    if "position.latitude" not in message and "position.longitude" not in message:
        return None
    if (device := take("device.id", device)) is None:
        raise ValueError("the message names no device")
    lat, lon = number(take("position.latitude", None)), number(take("position.longitude", None))
    taken, arrived = number(take("timestamp", None)), number(take("server.timestamp", None))
    if lat is None or lon is None or not taken:
        raise BadFix("the time or a coordinate is missing", str(device))
    if take("position.valid", None) is False:
        raise BadFix("marked invalid by the device", str(device))
    for name in IDENTITY:
        take(name, None)

    def reading(name: str) -> float | None:
        return number(take(name if name in message else f"can.{name}", None))

    return Position(
        str(device),
        datetime.fromtimestamp(taken, UTC),
        lat,
        lon,
        reading("position.speed"),
        reading("position.direction"),
        reading("position.altitude"),
        datetime.fromtimestamp(arrived, UTC) if arrived else None,
        flag(take("engine.ignition.status", None)),
        whole(take("position.satellites", None)),
        km := reading("vehicle.mileage"),
        km,
        reading("engine.motorhours"),
        extra=message or None,
    )
