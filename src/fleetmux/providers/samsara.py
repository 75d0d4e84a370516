"""Samsara: a cursor feed of every fix, and paged listings."""

from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from datetime import datetime, timedelta
from functools import partial
from operator import attrgetter
from typing import Any

from msgspec import Raw, Struct

from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import BadReply, BadRequest, TooMuch
from fleetmux.providers.feeds import catch_up
from fleetmux.providers.lateness import gap
from fleetmux.providers.records import NULL, Batch, Cursor, Device, Fixes, Records, decode, number
from fleetmux.providers.stretches import SECOND, rfc3339
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import KM_PER_MILE, METRES_PER_KM

GPS_WITH_SENSORS = {"types": "gps", "decorations": "engineStates,obdOdometerMeters"}
IGNITION = {"On": True, "Idle": True, "Off": False}
STRETCH_LIMIT = 250_000
GAP_MARGIN = timedelta(minutes=5)


class Pagination(Struct, rename="camel"):
    has_next_page: bool
    end_cursor: str = ""


class Page(Struct):
    pagination: Pagination
    data: Raw = NULL


class Vehicle(Struct, rename="camel"):
    id: str
    name: str | None = None
    serial: str | None = None
    license_plate: str | None = None
    vin: str | None = None


class Reading(Struct, gc=False):
    value: Any = None


class Decorations(Struct, rename="camel", gc=False):
    engine_states: Reading | None = None
    obd_odometer_meters: Reading | None = None


class ReverseGeo(Struct, rename="camel", gc=False):
    formatted_location: str | None = None


class Gps(Struct, rename="camel", gc=False):
    time: datetime
    latitude: float
    longitude: float
    speed_miles_per_hour: float | None = None
    heading_degrees: float | None = None
    reverse_geo: ReverseGeo | None = None
    decorations: Decorations | None = None


class Snapshot(Struct, rename="camel", gc=False):
    id: str
    gps: Gps | None = None
    engine_state: Reading | None = None
    obd_odometer_meters: Reading | None = None


class Series(Struct, gc=False):
    id: str
    gps: tuple[Gps, ...] = ()


class UnreadSeries(Struct, gc=False):
    id: str
    gps: Raw = NULL


class Samsara(Provider):
    declaration = Declaration(
        id=7,
        protocol="Samsara",
        display_name="Samsara",
        fields=(
            Field(
                "url",
                "Your region's API: https://api.eu.samsara.com for the EU, api.ca for Canada",
                default="https://api.samsara.com",
            ),
            Field("token", "An API token that can read vehicles and their statistics", secret=True),
        ),
        sign_in=(("token",),),
        quota=Quota(5),
        min_poll_seconds=5,
    )
    history_group = 200
    # Samsara does not say whether its feed brings fixes that were buffered offline.
    rescan_ages = (timedelta(minutes=10),)

    async def ping(self) -> None:
        await self._page("/fleet/vehicles", {"limit": "1"})

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        async for page in self._pages("/fleet/vehicles", {"limit": "512"}):
            devices.read(page.data, Vehicle, to_device)
        return devices

    async def latest(self) -> Fixes:
        fixes = Fixes(self.now())
        query = {"types": "gps,engineStates,obdOdometerMeters"}
        async for page in self._pages("/fleet/vehicles/stats", query):
            fixes.read(page.data, Snapshot, snapshot_to_position)
        return fixes

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        fixes = Fixes(self.now())
        query = GPS_WITH_SENSORS | {
            "vehicleIds": ",".join(device_ids),
            "startTime": rfc3339(start),
            "endTime": rfc3339(end + SECOND),  # the end is excluded
        }
        async for page in self._pages("/fleet/vehicles/stats/history", query):
            read_series(page, fixes)
            if len(fixes) > STRETCH_LIMIT:
                raise TooMuch("Samsara has too many fixes in this stretch")
        return fixes

    async def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        try:
            async for batch in catch_up(self._feed(cursor.get("feed", "")), self.latest, deadline):
                yield batch
        except BadRequest:
            if "feed" not in cursor:
                raise
            # The cursor has expired, and a new feed cannot start in the past.
            start = datetime.fromisoformat(cursor.get("caught_up", cursor["started"])) - GAP_MARGIN
            moved = [device for device, at in (await self.last_heard()).items() if at > start]
            yield Batch(cursor=gap(moved, start, self.now() + GAP_MARGIN, due=self.now()))
            async for batch in catch_up(self._feed(""), self.latest, deadline):
                yield batch

    async def last_heard(self) -> Mapping[str, datetime]:
        # A snapshot's time is cut to the second.
        return {fix.device_id: fix.at + SECOND for fix in await self.latest()}

    async def _feed(self, after: str) -> AsyncGenerator[Batch]:
        asked_at = self.now()
        async for page in self._pages("/fleet/vehicles/stats/feed", GPS_WITH_SENSORS, after):
            fixes = Fixes(self.now())
            read_series(page, fixes)
            batch = Batch(sorted(fixes, key=attrgetter("at")), fixes.rejected)
            if page.pagination.end_cursor:
                batch.cursor["feed"] = page.pagination.end_cursor
            if not page.pagination.has_next_page:
                batch.cursor["caught_up"] = asked_at.isoformat()
            elif fixes:
                batch.behind_since = batch.positions[0].at
            yield batch

    async def _pages(
        self, path: str, query: dict[str, str], after: str = ""
    ) -> AsyncIterator[Page]:
        while True:
            page = await self._page(path, query | {"after": after} if after else query)
            yield page
            if not page.pagination.has_next_page:
                return
            if page.pagination.end_cursor in ("", after):
                raise BadReply("Samsara announced another page but gave no cursor for it")
            after = page.pagination.end_cursor

    async def _page(self, path: str, query: dict[str, str]) -> Page:
        headers = {"Authorization": f"Bearer {self.credentials['token']}"}
        return decode(await self.request("GET", path, params=query, headers=headers), Page)


def to_device(row: Vehicle) -> Device:
    return Device(row.id, row.name, row.serial, row.license_plate, row.vin)


def read_series(page: Page, fixes: Fixes) -> None:
    def read_vehicle(row: UnreadSeries) -> None:
        fixes.read(row.gps, Gps, partial(to_position, row.id))

    before, admit = len(fixes), fixes.admit
    try:
        for vehicle in decode(page.data, list[Series]):
            for gps in vehicle.gps:
                admit(to_position(vehicle.id, gps))
    except (BadReply, ValueError, OverflowError):  # find which records, and set those aside
        del fixes[before:]
        fixes.read(page.data, UnreadSeries, read_vehicle)


def snapshot_to_position(row: Snapshot) -> Position | None:
    if row.gps is None:
        return None
    row.gps.decorations = Decorations(row.engine_state, row.obd_odometer_meters)
    return to_position(row.id, row.gps)


def to_position(vehicle_id: str, gps: Gps) -> Position:
    mph, place, ignition, metres = gps.speed_miles_per_hour, gps.reverse_geo, None, None
    if sensors := gps.decorations:
        if (engine := sensors.engine_states) and type(engine.value) is str:
            ignition = IGNITION.get(engine.value)
        if odometer := sensors.obd_odometer_meters:
            metres = odometer.value + 0.0 if type(odometer.value) is int else number(odometer.value)
    fix = Position(
        vehicle_id,
        gps.time,
        gps.latitude,
        gps.longitude,
        mph and mph * KM_PER_MILE,
        gps.heading_degrees,
    )
    fix.ignition, fix.mileage, fix.odometer_km = ignition, metres, metres and metres / METRES_PER_KM
    fix.address = place.formatted_location if place else None
    return fix
