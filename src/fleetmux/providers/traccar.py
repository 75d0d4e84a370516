"""Traccar: no feed, but history for many devices in one call."""

from base64 import b64encode
from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from msgspec import Struct

from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    AccessDenied,
    BadRequest,
    CredentialsRefused,
    DeviceRefused,
    TooMuch,
)
from fleetmux.providers.records import Device, Fixes, Records, decode, flag, number, whole
from fleetmux.providers.stretches import rfc3339
from fleetmux.providers.transport import Reply
from fleetmux.tracks.cleaning import BadFix
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import KMH_PER_KNOT, METRES_PER_KM, MILLISECONDS_PER_HOUR

ROW_CAP = 50_000
"""Newer servers cut one device's history here without saying so."""
ROUND_UP = timedelta(microseconds=999)


class DeviceRow(Struct, rename="camel"):
    id: int
    name: str | None = None
    unique_id: str | None = None
    status: str | None = None


class PositionRow(Struct, rename="camel", gc=False, kw_only=True):
    """In the server's order, which is the quickest to decode."""

    attributes: dict[str, Any] | None = None
    device_id: int
    server_time: datetime | None = None
    fix_time: datetime
    valid: bool = True
    latitude: float
    longitude: float
    altitude: float | None = None
    speed: float | None = None
    course: float | None = None
    address: str | None = None
    accuracy: float | None = None


class Traccar(Provider):
    declaration = Declaration(
        id=2,
        protocol="Traccar",
        display_name="Traccar",
        fields=(
            Field("url", "The server's address, such as https://gps.example:8082"),
            Field("token", "A user's API token", secret=True),
            Field("username", "The user's email or login, instead of a token"),
            Field("password", "That user's password", secret=True),
        ),
        sign_in=(("token",), ("username", "password")),
        quota=Quota(100),
    )
    history_group = 200  # more ids would overrun the server's 8 KB request line
    exact_history = True

    def prepare(self) -> None:
        if token := self.credentials.get("token"):
            self._headers = {"Authorization": f"Bearer {token}"}
        else:
            pair = b64encode("{username}:{password}".format_map(self.credentials).encode()).decode()
            self.transport.conceal(pair)
            self._headers = {"Authorization": f"Basic {pair}"}

    def api_root(self, url: str) -> str:
        return url.removesuffix("/api") + "/api"

    def check(self, reply: Reply) -> None:
        # Every server-side exception is a 400 with a Java stack trace; the first line tells which.
        if reply.status == 400:
            cause = reply.text.partition("\n")[0]
            if "Time period exceeds" in cause:
                raise TooMuch(f"Traccar limits the period of a report ({cause})")
            if "Device access denied" in cause:
                raise DeviceRefused("Traccar knows no such device for this user")
            if "Operation restricted" in cause:
                raise AccessDenied(f"Traccar denied access ({cause})")
            raise BadRequest(f"Traccar refused the request ({cause})")
        if reply.status == 401:
            raise CredentialsRefused("Traccar refused the credentials")
        reply.raise_for_status()

    async def ping(self) -> None:
        try:
            decode(await self._get("/devices", [("id", "0")]), list[DeviceRow])
        except BadRequest as error:  # nothing but a garbled token can be wrong with this request
            raise CredentialsRefused("Traccar refused the credentials: bad token") from error

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        devices.read(await self._get("/devices"), DeviceRow, to_device)
        return devices

    async def latest(self) -> Fixes:
        return await self._fixes("/positions")

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        # The report drops unknown ids in silence and is audit-logged: not for a single device.
        path = "/positions" if len(device_ids) == 1 else "/reports/route"
        query = [("deviceId", device) for device in device_ids]
        query += [("from", rfc3339(start + ROUND_UP, "milliseconds"))]
        fixes = await self._fixes(path, [*query, ("to", rfc3339(end, "milliseconds"))])
        if len(fixes) + len(fixes.rejected) >= ROW_CAP:
            rows = Counter(fix.device_id for fix in fixes)
            if max(rows.values(), default=0) + len(fixes.rejected) >= ROW_CAP:
                raise TooMuch("Traccar may have cut a device's history short")
        return fixes

    async def _get(self, path: str, query: Sequence[tuple[str, str]] = ()) -> bytes:
        return await self.request("GET", path, params=query, headers=self._headers)

    async def _fixes(self, path: str, query: Sequence[tuple[str, str]] = ()) -> Fixes:
        fixes = Fixes(self.now())
        early = partial(
            fixes.read_start, shape=PositionRow, translate=to_position, joint=b'},{"id":'
        )
        rest = await self.request("GET", path, params=query, headers=self._headers, consume=early)
        fixes.read(rest, PositionRow, to_position)
        return fixes


def to_device(row: DeviceRow) -> Device:
    return Device(str(row.id), row.name, row.unique_id, status=row.status)


def to_position(row: PositionRow) -> Position:
    if not row.valid:
        raise BadFix("marked invalid by the device", str(row.device_id))
    signals = row.attributes or {}
    if row.accuracy:
        signals["accuracy"] = row.accuracy
    ignition, satellites = signals.pop("ignition", None), signals.pop("sat", None)
    # Not totalDistance: that is the server's own sum, and runs backwards around late fixes.
    metres = signals.pop("odometer" if "odometer" in signals else "obdOdometer", None)
    metres = metres + 0.0 if type(metres) is int else number(metres)
    milliseconds = signals.pop("hours", None)
    milliseconds = milliseconds if type(milliseconds) is int else number(milliseconds)
    temperature = number(signals.pop("temp1")) if "temp1" in signals else None
    return Position(
        f"{row.device_id}",
        row.fix_time,
        row.latitude,
        row.longitude,
        row.speed and row.speed * KMH_PER_KNOT,
        row.course,
        row.altitude,
        row.server_time,
        ignition if type(ignition) is bool else flag(ignition),
        satellites if type(satellites) is int else whole(satellites),
        metres,
        metres and metres / METRES_PER_KM,
        milliseconds and milliseconds / MILLISECONDS_PER_HOUR,
        temperature,
        None,
        row.address,
        None,
        None,
        None,
        signals or None,
    )
