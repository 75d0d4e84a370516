"""CommandTrack (C2LS DataConnect): latest by id, history by plate, and keys in any letter case."""

from collections import Counter
from datetime import datetime
from functools import partial
from urllib.parse import quote

from msgspec import Struct

from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    CredentialsRefused,
    DeviceRefused,
    NothingThere,
    SessionExpired,
)
from fleetmux.providers.per_device import PerDevice
from fleetmux.providers.quirks import LocalTimes, loose_time, lower_keys, named_zone, uncut
from fleetmux.providers.records import Device, Fixes, Records, decode, flag, whole
from fleetmux.providers.sessions import RENEW_EARLY, Session
from fleetmux.providers.stretches import MINUTE, SECOND, chunks, rfc3339
from fleetmux.providers.transport import Reply
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import KM_PER_MILE, METRES_PER_KM

ID_LIMIT = 100
UNITS_PER_KM = {"m": METRES_PER_KM, "km": 1, "mi": 1 / KM_PER_MILE}


class Grant(Struct):
    token: str | None = None
    expires: str | float | None = None


class DeviceRow(Struct):
    id: int
    serial: str | None = None
    plate: str | None = None
    latitude: object = None


class Row(Struct, gc=False):
    """A device with its position or, without an `id`, a row of history."""

    id: int | None = None
    serial: str | None = None
    plate: str | None = None
    latitude: float | None = None
    longitude: float | None = None
    altitude: float | None = None
    devicedatetime: str | float | None = None
    serverdatetime: str | float | None = None
    speed: float | None = None
    course: float | None = None
    address: str | None = None
    distancetoaddress: float | None = None
    city: str | None = None
    state: str | None = None
    country: str | None = None
    ignition: bool | int | None = None
    satellites: float | None = None
    mileage: float | None = None
    hobbsmeter: float | None = None
    temperature: float | None = None
    eventid: int | None = None


class CommandTrack(PerDevice):
    declaration = Declaration(
        id=1,
        protocol="CommandTrack",
        display_name="CommandTrack",
        fields=(
            Field("url", "The address that /SecurityApi and /DataConnectAPI are under"),
            Field("username", "A DataConnect user"),
            Field("password", "That user's password", secret=True),
            Field("client_key", "The client key that was issued with them", secret=True),
            Field("time_zone", "The zone of times that come without one", default="UTC"),
            Field("mileage_unit", "The odometer's unit", default="m", choices=(*UNITS_PER_KM,)),
        ),
        sign_in=(("username", "password", "client_key"),),
        quota=Quota(10),
        min_poll_seconds=5,
    )

    def prepare(self) -> None:
        self._zone = named_zone(self.credentials["time_zone"])
        self._units_per_km = UNITS_PER_KM[self.credentials["mileage_unit"]]
        self._plates = Counter[str | None]()
        self._catalogue_has_positions = False
        self._selects_on_arrival = False

    def api_root(self, url: str) -> str:
        return url.removesuffix("/api").removesuffix("/DataConnectAPI")

    def check(self, reply: Reply) -> None:
        if reply.status == 401:
            raise SessionExpired("CommandTrack refused the token or the client key")
        if reply.status == 404:
            raise NothingThere("No CommandTrack API at this url (HTTP 404)")
        reply.raise_for_status()

    async def login(self) -> Session:
        given = self.credentials
        user = {"Username": given["username"], "Password": given["password"]}
        body = await self.request(
            "POST",
            "/SecurityApi/Auth/authenticate",
            check_login,
            json=user | {"UniqueId": given["client_key"]},
        )
        grant = decode(lower_keys(body or b"{}"), Grant)
        if not grant.token:
            raise CredentialsRefused("CommandTrack refused the credentials: it gave no token")
        try:
            end = loose_time(grant.expires, LocalTimes(self._zone, self.now()))
        except ValueError:
            end = None
        # An end that is already past, by some clock's error, would mean a login for every call.
        return Session(grant.token, end if end and end > self.now() + 2 * RENEW_EARLY else None)

    async def ping(self) -> None:
        if known := next(iter(self.roster.known), None):
            Records[Row]().read(await self._get(f"Devices?id={known}"), Row, lambda row: row)
        else:
            await self.devices()

    async def devices(self) -> Records[Device]:
        return self._catalogue(await self._get("AllDevices"))

    async def latest(self) -> Fixes:
        fixes = Fixes(self.now())
        if self._catalogue_has_positions:
            self._catalogue(body := await self._get("AllDevices"))
            fixes.read(body, Row, self._device_to_position)
            return fixes
        for ids in chunks(await self.roster.ids(), ID_LIMIT):
            body = await self._get("Devices?" + "&".join(f"id={id}" for id in ids))
            fixes.read(body, Row, self._device_to_position)
        return fixes

    async def device_history(self, device_id: str, start: datetime, end: datetime) -> Fixes:
        device = await self.roster.device(device_id)
        if not device.plate or not device.plate.strip("."):
            raise DeviceRefused(f"CommandTrack finds history by plate; device {device_id} has none")

        async def read(first: datetime, last: datetime) -> bytes:
            plate = quote(device.plate or "", safe="")
            path = f"Position/{plate}/{rfc3339(first)}/{rfc3339(last)}"
            try:
                return await self._get(path) or b"null"
            except NothingThere:  # its way of saying that there are no rows
                return b"null"

        widened = self._selects_on_arrival
        until = max(end, min(end + self.horizon, self.now())) if widened else end + MINUTE
        fixes = Fixes(self.now())
        for array in await uncut(read, start - SECOND, until + SECOND):
            local = LocalTimes(self._zone, start - SECOND)
            fixes.read(array, Row, partial(self._history_to_position, device, local))
        # A fix from before the period shows that the period is one of arrival.
        if not widened and any(fix.at < start - SECOND for fix in fixes):
            self._selects_on_arrival = True
            return await self.device_history(device_id, start, end)
        return fixes

    async def _get(self, path: str) -> bytes:
        async def get(token: str) -> bytes:
            key = self.credentials["client_key"]
            headers = {"Authorization": f"Bearer {token}", "Client-ID": key}
            return await self.request("GET", f"/DataConnectAPI/api/{path}", headers=headers)

        return lower_keys(await self.sessions.run(get))

    def _catalogue(self, body: bytes) -> Records[Device]:
        def to_device(row: DeviceRow) -> Device:
            self._catalogue_has_positions |= bool(row.latitude)
            return Device(str(row.id), row.plate or None, row.serial or None, row.plate or None)

        devices, self._catalogue_has_positions = Records[Device](), False
        devices.read(body, DeviceRow, to_device)
        self._plates = Counter(device.plate for device in devices)
        return self.roster.keep(devices)

    def _device_to_position(self, row: Row) -> Position | None:
        if row.id is None:
            raise ValueError("the record names no device")
        known = self.roster.known.get(str(row.id))
        if known and row.plate and known.plate != row.plate:
            self.roster.outdate()  # history is no longer under the plate that we know
        return self._to_position(str(row.id), LocalTimes.of_latest(self._zone, self.now()), row)

    def _history_to_position(self, device: Device, local: LocalTimes, row: Row) -> Position | None:
        if self._plates[device.plate] > 1 and row.serial != device.serial:
            return None
        return self._to_position(device.id, local, row)

    def _to_position(self, device_id: str, local: LocalTimes, row: Row) -> Position | None:
        if row.latitude is None or row.longitude is None or row.latitude == row.longitude == 0:
            return None
        if not (at := loose_time(row.devicedatetime, local)):
            return None
        return Position(
            device_id,
            at,
            row.latitude,
            row.longitude,
            row.speed,
            row.course,
            row.altitude,
            loose_time(row.serverdatetime, LocalTimes(self._zone, at)),
            flag(row.ignition),
            whole(row.satellites),
            row.mileage,
            row.mileage and row.mileage / self._units_per_km,
            row.hobbsmeter,
            row.temperature,
            row.eventid,
            row.address or None,
            row.city or None,
            row.state or None,
            row.country or None,
            {"distanceToAddress": row.distancetoaddress} if row.distancetoaddress else None,
        )


def check_login(reply: Reply) -> None:
    if reply.status in (400, 401, 403):
        raise CredentialsRefused(f"CommandTrack refused the credentials (HTTP {reply.status})")
    reply.raise_for_status()
