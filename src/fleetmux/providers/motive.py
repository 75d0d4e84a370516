"""Motive: wrapped items, imperial units by request, and history in whole days."""

from collections.abc import AsyncIterator
from datetime import datetime, timedelta
from functools import partial
from itertools import count
from operator import attrgetter
from urllib.parse import quote

from msgspec import Raw, Struct

from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import BadReply, DeviceRefused
from fleetmux.providers.per_device import PerDevice
from fleetmux.providers.records import Device, Fixes, Records, decode, once_each
from fleetmux.providers.transport import Reply
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import KM_PER_MILE

PAGE = 100
IGNITION = dict.fromkeys(("ignition_on", "engine_start", "vehicle_moving"), True)
IGNITION |= dict.fromkeys(("ignition_off", "engine_stop"), False)
SIGNALS = "type", "fuel", "fuel_primary_remaining_percentage", "battery_voltage"


class Pagination(Struct):
    per_page: int
    page_no: int
    total: int


class Page(Struct):
    vehicles: Raw
    pagination: Pagination


class Gateway(Struct):
    identifier: str | None = None


class Vehicle(Struct):
    id: int
    number: str | None = None
    status: str | None = None
    vin: str | None = None
    license_plate_number: str | None = None
    eld_device: Gateway | None = None


class Location(Struct, gc=False):
    located_at: datetime
    lat: float
    lon: float
    type: str | None = None
    description: str | None = None
    speed: float | None = None
    bearing: float | None = None
    odometer: float | None = None
    true_odometer: float | None = None
    engine_hours: float | None = None
    true_engine_hours: float | None = None
    fuel: float | None = None
    fuel_primary_remaining_percentage: float | None = None
    battery_voltage: float | None = None


class Located(Struct, gc=False):
    id: int
    current_location: Location | None = None


class VehicleItem(Struct):
    vehicle: Vehicle


class LocatedItem(Struct, gc=False):
    vehicle: Located


class HistoryItem(Struct, gc=False):
    vehicle_location: Location


class History(Struct):
    vehicle_locations: Raw


class Motive(PerDevice):
    declaration = Declaration(
        id=11,
        protocol="Motive",
        display_name="Motive",
        fields=(
            Field("url", "The API's address", default="https://api.gomotive.com"),
            Field("token", "A company API key", secret=True),
        ),
        sign_in=(("token",),),
        quota=Quota(10),
        min_poll_seconds=30,
    )
    history_group = 4  # following and a backfill together stay under ten requests at once
    history_pause = timedelta(minutes=5)  # history comes only in whole days
    rescan_ages = (timedelta(minutes=30),)

    async def ping(self) -> None:
        decode(await self._get("/v2/vehicle_locations", {"per_page": 1}), Page)

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        async for rows in self._pages("/v1/vehicles"):
            devices.read(rows, VehicleItem, to_device)
        return once_each(devices, attrgetter("id"))

    async def latest(self) -> Fixes:
        fixes = Fixes(self.now())
        async for rows in self._pages("/v2/vehicle_locations"):
            fixes.read(rows, LocatedItem, located_to_position)
        return once_each(fixes, attrgetter("device_id"))

    async def device_history(self, device_id: str, start: datetime, end: datetime) -> Fixes:
        days = {"start_date": str(start.date()), "end_date": str(end.date())}
        path = f"/v3/vehicle_locations/{quote(device_id, safe='')}"
        body = await self._get(path, {**days}, device_id)
        fixes = Fixes(self.now())
        fixes.read(
            decode(body, History).vehicle_locations,
            HistoryItem,
            lambda item: to_position(device_id, item.vehicle_location),
        )
        fixes.sort(key=attrgetter("at"))
        ignition = None
        for fix in fixes:  # only some types of record tell it, and it holds until the next
            ignition = fix.ignition = ignition if fix.ignition is None else fix.ignition
        return fixes

    async def _pages(self, path: str) -> AsyncIterator[Raw]:
        for number in count(1):
            page = decode(await self._get(path, {"per_page": PAGE, "page_no": number}), Page)
            if (at := page.pagination).page_no != number:
                raise BadReply(f"Motive sent page {at.page_no} when asked for page {number}")
            yield page.vehicles
            if at.page_no * at.per_page >= at.total or not decode(page.vehicles, list[Raw]):
                return

    async def _get(self, path: str, query: dict[str, str | int], vehicle: str = "") -> bytes:
        # Records do not name their units, and the default ones are not documented.
        headers = {"X-Api-Key": self.credentials["token"], "X-Metric-Units": "false"}
        return await self.request(
            "GET", path, partial(check, vehicle), params=query, headers=headers
        )


def check(vehicle: str, reply: Reply) -> None:
    if vehicle and reply.status == 404:
        raise DeviceRefused(f"Motive knows no vehicle {vehicle}")
    reply.raise_for_status()


def to_device(item: VehicleItem) -> Device:
    row = item.vehicle
    serial = row.eld_device.identifier if row.eld_device else None
    return Device(str(row.id), row.number, serial, row.license_plate_number, row.vin, row.status)


def located_to_position(item: LocatedItem) -> Position | None:
    location = item.vehicle.current_location
    return to_position(str(item.vehicle.id), location) if location else None


def to_position(vehicle_id: str, row: Location) -> Position:
    miles = row.odometer if row.true_odometer is None else row.true_odometer
    return Position(
        vehicle_id,
        row.located_at,
        row.lat,
        row.lon,
        row.speed and row.speed * KM_PER_MILE,
        row.bearing,
        ignition=IGNITION.get(row.type or ""),
        mileage=miles,
        odometer_km=miles and miles * KM_PER_MILE,
        engine_hours=row.engine_hours if row.true_engine_hours is None else row.true_engine_hours,
        address=row.description or None,
        extra={name: it for name in SIGNALS if (it := getattr(row, name)) is not None} or None,
    )
