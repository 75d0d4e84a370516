"""MettaX: every call a POST, errors inside HTTP 200, and times in UTC without a zone."""

from collections.abc import AsyncIterator
from datetime import datetime
from functools import partial
from itertools import count
from operator import attrgetter
from typing import Any

from msgspec import Raw, Struct

from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    BadReply,
    BadRequest,
    CredentialsRefused,
    SessionExpired,
    TooMuch,
    Unavailable,
)
from fleetmux.providers.per_device import PerDevice
from fleetmux.providers.quirks import loose_time
from fleetmux.providers.records import (
    NULL,
    Device,
    Fixes,
    Records,
    decode,
    flag,
    number,
    once_each,
    whole,
)
from fleetmux.providers.sessions import Session
from fleetmux.providers.stretches import SECOND, chunks
from fleetmux.providers.transport import Reply
from fleetmux.tracks.cleaning import BadFix
from fleetmux.tracks.position import Position

PAGE = 100
TIME = "%Y-%m-%d %H:%M:%S"
BUSY = 10002, 61001
SIGNALS = "type", "quantity"

Row = dict[str, Any]


class Envelope(Struct):
    code: int
    msg: str | None = None
    data: Raw = NULL

    @property
    def detail(self) -> str:
        return f"code {self.code} {self.msg or ''}".strip()


class Page(Struct):
    total: int | str | None = None
    records: Raw = NULL


class DeviceRow(Struct, rename="camel"):
    id: str | int
    device_name: str | None = None


class Shadow(Struct, rename="camel", gc=False):
    device_data: Row | None = None
    expand: Row | None = None


class Mettax(PerDevice):
    declaration = Declaration(
        id=10,
        protocol="Mettax",
        display_name="MettaX",
        fields=(
            Field(
                "url",
                "Your region's or reseller's API, ending in /gps",
                default="https://mettahub.mettaxiot.com/gps",
            ),
            Field("api_key", "An Open API key", secret=True),
            Field("api_secret", "That key's secret", secret=True),
        ),
        sign_in=(("api_key", "api_secret"),),
        quota=Quota(10),
        min_poll_seconds=15,
        session_idle_seconds=4 * 3600 - 60,
    )

    def api_root(self, url: str) -> str:
        return url.removesuffix("/v2/openapi") + "/v2/openapi/"

    def check(self, reply: Reply) -> None:
        if reply.status != 401:
            reply.raise_for_status()
        envelope = Envelope(401) if reply.status == 401 else decode(reply.body, Envelope)
        if envelope.code == 401:
            raise SessionExpired(f"MettaX refused the token ({envelope.detail})")
        if envelope.code in BUSY:
            raise Unavailable(f"MettaX is busy ({envelope.detail})")
        if envelope.code in (20012, 20038):
            raise TooMuch(f"MettaX finds the period too long ({envelope.detail})")
        if envelope.code:
            raise BadRequest(f"MettaX refused the request ({envelope.detail})")

    async def login(self) -> Session:
        keys = {"apiKey": self.credentials["api_key"], "apiSecret": self.credentials["api_secret"]}
        body = await self.request("POST", "system/createToken", self._check_login, json=keys)
        return Session(decode(decode(body, Envelope).data, str))

    async def ping(self) -> None:
        await self._call("device/types", {})

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        async for rows in self._pages("device/page", {"subsumption": True}):
            devices.read(rows, DeviceRow, to_device)
        return self.roster.keep(once_each(devices, attrgetter("id")))

    async def latest(self) -> Fixes:
        fixes = Fixes(self.now())
        for ids in chunks(await self.roster.ids(), PAGE):
            rows = await self._call("device/shadow/deviceIds", {"deviceIds": ",".join(ids)})
            fixes.read(rows, Shadow, shadow_to_position)
        return fixes

    async def device_history(self, device_id: str, start: datetime, end: datetime) -> Fixes:
        await self.roster.device(device_id)  # MettaX's code for an unknown one is not known
        # Nor is it known whether the bounds are included.
        period = {"startTime": f"{start - SECOND:{TIME}}", "endTime": f"{end + SECOND:{TIME}}"}
        fixes = Fixes(self.now())
        async for rows in self._pages("gps/history", {"deviceId": device_id, **period}):
            fixes.read(rows, Row, partial(to_position, device_id))
        return fixes

    async def _pages(self, path: str, asked: Row) -> AsyncIterator[Raw]:
        seen, before = 0, b""
        for index in count(1):
            data = await self._call(path, asked | {"pageIndex": index, "pageSize": PAGE})
            page: Page = decode(data, Page | None) or Page()  # type: ignore[arg-type]
            if not (rows := decode(page.records, list[Raw] | None)):  # type: ignore[arg-type]
                if not seen and (whole(page.total) or _is_unknown(data)):
                    raise BadReply(f"MettaX's reply to {path} lacks its records")
                return
            if before == (before := bytes(page.records)):
                raise BadReply("MettaX sent the same page twice")
            yield page.records
            seen += len(rows)
            if (total := whole(page.total)) is not None and seen >= total:
                return

    async def _call(self, path: str, asked: Row) -> Raw:
        async def post(token: str) -> bytes:
            return await self.request("POST", path, json=asked, headers={"Authorization": token})

        return decode(await self.sessions.run(post), Envelope).data

    def _check_login(self, reply: Reply) -> None:
        reply.raise_for_status()
        if (envelope := decode(reply.body, Envelope)).code not in (0, *BUSY):
            raise CredentialsRefused(f"MettaX refused the key or secret ({envelope.detail})")
        self.check(reply)


def _is_unknown(data: Raw) -> bool:
    page = decode(data, object)
    return isinstance(page, dict) and bool(page) and not page.keys() & {"records", "total"}


def to_device(row: DeviceRow) -> Device:
    return Device(str(row.id), row.device_name or None, str(row.id))


def shadow_to_position(shadow: Shadow) -> Position | None:
    if not (row := shadow.device_data):
        return None
    if not row.get("deviceId"):
        raise ValueError("the record names no device")
    taken = (shadow.expand or {}).get("reportTime")
    return to_position(str(row["deviceId"]), row | {"reportTime": taken})


def to_position(device_id: str, row: Row) -> Position | None:
    if row.get("lat") is None or row.get("lon") is None:
        return None
    lat, lon = number(row["lat"]), number(row["lon"])
    if lat == lon == 0:
        return None
    received = loose_time(row.get("deviceTime"))  # despite its name
    if lat is None or lon is None or not (at := loose_time(row.get("reportTime")) or received):
        raise BadFix("the time or a coordinate is unreadable", device_id)
    return Position(
        device_id,
        at,
        lat,
        lon,
        number(row.get("speed")),
        number(row.get("course")),
        received_at=received,
        ignition=flag(row.get("acc")),
        satellites=whole(row.get("num")),
        mileage=(km := number(row.get("odometer"))),
        odometer_km=km,
        address=str(row.get("address") or "") or None,
        extra={name: row[name] for name in SIGNALS if row.get(name) is not None} or None,
    )
