"""GpsGate: vehicles are users, and history comes one vehicle and one local day at a time."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import Any, TypeVar

from msgspec import Struct
from yarl import URL

from fleetmux.providers.declaration import Capability, Declaration, Field, Quota
from fleetmux.providers.errors import (
    AccessDenied,
    BadConfiguration,
    BadReply,
    CredentialsRefused,
    NothingThere,
    SessionExpired,
)
from fleetmux.providers.local_days import LocalDays
from fleetmux.providers.per_device import PerDevice
from fleetmux.providers.quirks import loose_time, lower_keys, uncut
from fleetmux.providers.records import Device, Fixes, Records, decode, flag, number, whole
from fleetmux.providers.sessions import Session
from fleetmux.providers.transport import Reply
from fleetmux.tracks.cleaning import BadFix
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import KMH_PER_METRE_PER_SECOND, METRES_PER_KM

T = TypeVar("T")
Row = TypeVar("Row")
VERSION = "/api/v.1"
PAGE = 1000


class Grant(Struct):
    token: str | None = None


class Keyed(Struct, gc=False):
    id: Any = None


class Place(Struct, gc=False):
    latitude: float = 0
    longitude: float = 0
    altitude: float | None = None


class Velocity(Struct, gc=False):
    groundspeed: float | None = None
    heading: float | None = None


class Variable(Struct, gc=False):
    name: str
    value: Any = None


class Point(Struct, gc=False):
    utc: str | None = None
    serverutc: str | None = None
    valid: bool | None = None
    position: Place | None = None
    velocity: Velocity | None = None
    variables: list[Variable] | dict[str, Any] | None = None


class Status(Point, kw_only=True):
    id: int


class Tracker(Struct):
    imei: str | None = None


class User(Struct):
    id: int
    name: str | None = None
    username: str | None = None
    trackpoint: Point | None = None
    devices: list[Tracker] | None = None


class GpsGate(PerDevice):
    declaration = Declaration(
        id=5,
        protocol="GpsGate",
        display_name="GpsGate",
        fields=(
            Field("url", "The server's address; if the API's path is unusual, up to /api/v.1"),
            Field("application_id", "The application's number, as in Site Admin"),
            Field("token", "An API token", secret=True),
            Field("username", "A user whose role has _APIRead, instead of a token"),
            Field("password", "That user's password", secret=True),
            Field("ignition_variable", "The variable that holds the ignition", default="Ignition"),
            Field(
                "odometer_variable",
                "The variable that holds the odometer in metres; of several, the first present",
                default="OdometerAcc,Odometer",
            ),
        ),
        sign_in=(("application_id", "token"), ("application_id", "username", "password")),
        quota=Quota(10),
        min_poll_seconds=5,
    )

    def prepare(self) -> None:
        if not self.credentials["application_id"].isdecimal():
            raise BadConfiguration("application_id must be a whole number")
        self._ignition, self._odometer = (
            [name.strip().lower() for name in self.credentials[option].split(",")]
            for option in ("ignition_variable", "odometer_variable")
        )
        self._days: dict[str, LocalDays] = {}
        self._newest: dict[str, datetime] = {}
        self._pages_by_id = self._has_tracks = False

    def api_root(self, url: str) -> str:
        root = url.partition(VERSION)[0] if VERSION in url else f"{URL(url).origin()}/comGpsGate"
        return f"{root}{VERSION}/applications/{self.credentials['application_id']}/"

    def check(self, reply: Reply) -> None:
        if reply.status == 401 and "token" not in self.credentials:
            raise SessionExpired("GpsGate refused the token that it gave")
        if reply.status == 404:
            raise NothingThere("No GpsGate API at this url, or no such application (HTTP 404)")
        reply.raise_for_status()

    async def login(self) -> Session:
        if "token" in self.credentials:
            return await super().login()
        user = {name: self.credentials[name] for name in ("username", "password")}
        body = await self.request("POST", "tokens", self._check_login, json=user)
        if not body.lstrip().startswith(b"{") or not (token := decode(body, Grant).token):
            raise CredentialsRefused("GpsGate refused the credentials: it gave no token")
        return Session(token)

    async def ping(self) -> None:
        decode(await self._get("users", FromIndex=0, PageSize=1), list[Keyed])

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        await self._read_pages("users", devices, User, self._to_device)
        return self.roster.keep(devices)

    async def latest(self) -> Fixes:
        fixes = Fixes(self.now())
        await self._read_pages("usersstatus", fixes, Status, self._status_to_position)
        return fixes

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        fixes = await super().read_history(device_ids, start, end)
        known = (self._newest[device] for device in device_ids if device in self._newest)
        # Nothing but 404 so far, even for a time that has a fix.
        if not self._has_tracks and any(start <= at <= end for at in known):
            raise self.lacking(Capability.HISTORY)
        return fixes

    async def device_history(self, device_id: str, start: datetime, end: datetime) -> Fixes:
        if device_id not in self._newest:  # an unknown user's 404 would pass for a quiet day
            await self.roster.device(device_id)
        if device_id not in self._days:
            self._days[device_id] = LocalDays(partial(self._read_day, device_id), self.now)
        return await self._days[device_id].read(start, end, self._newest.get(device_id))

    async def _read_day(self, device_id: str, first: datetime, last: datetime) -> Fixes:
        async def read(start: datetime, end: datetime) -> bytes:
            period = {"Date": f"{start:%Y-%m-%d}", "From": f"{start:%T}", "Until": f"{end:%T}"}
            try:
                array = await self._get(f"users/{device_id}/tracks", Filtered="false", **period)
            except NothingThere:
                return b"null"
            self._has_tracks = True
            return array or b"null"

        fixes = Fixes(self.now())
        for array in await uncut(read, first, last):
            fixes.read(array, Point, partial(self._to_position, device_id))
        return fixes

    async def _read_pages(
        self, path: str, records: Records[T], shape: type[Row], translate: Callable[[Row], T | None]
    ) -> None:
        """`FromIndex` is an offset or an id. An id that comes twice shows which."""
        seen, index = set[int](), 0

        def unseen(row: Any) -> T | None:
            return None if row.id in seen else translate(row)

        while True:
            array = await self._get(path, FromIndex=index, PageSize=PAGE)
            rows = records.read(array, shape, unseen)
            if rows < PAGE:
                return
            keys = Records[int]()
            keys.read(array, Keyed, lambda row: whole(row.id))
            if self._pages_by_id and seen.issuperset(keys):
                raise BadReply("GpsGate sent the same page of users twice")
            self._pages_by_id |= not seen.isdisjoint(keys)
            seen.update(keys)
            index = max(seen, default=0) if self._pages_by_id else index + rows

    async def _get(self, path: str, **query: str | int) -> bytes:
        async def get(token: str) -> bytes:
            return await self.request("GET", path, params=query, headers={"Authorization": token})

        return lower_keys(await self.sessions.run(get))

    def _check_login(self, reply: Reply) -> None:
        if b"_APIRead" in reply.body:  # under any status, 200 included
            raise AccessDenied("GpsGate needs _APIRead for both the application and the role")
        if reply.status in (400, 401, 403):
            raise CredentialsRefused(f"GpsGate refused the credentials (HTTP {reply.status})")
        self.check(reply)

    def _to_device(self, user: User) -> Device | None:
        at = user.trackpoint and loose_time(user.trackpoint.utc)
        if not at and not user.devices:
            return None  # someone who only signs in
        if at:
            self._newest.setdefault(str(user.id), at)
        serial = next((tracker.imei for tracker in user.devices or () if tracker.imei), None)
        return Device(str(user.id), user.name or user.username, serial)

    def _status_to_position(self, status: Status) -> Position | None:
        if fix := self._to_position(str(status.id), status):
            self._newest[fix.device_id] = fix.at
        return fix

    def _to_position(self, device_id: str, point: Point) -> Position | None:
        place, velocity = point.position, point.velocity or Velocity()
        if not place or place.latitude == place.longitude == 0 or not (at := loose_time(point.utc)):
            return None
        if point.valid is False:
            raise BadFix("marked invalid by the device", device_id)
        given = point.variables or {}
        signals = given if isinstance(given, dict) else {each.name: each.value for each in given}
        spelt = {name.lower(): name for name in signals}

        def take(*names: str) -> object:
            return next((signals.pop(spelt.pop(name)) for name in names if name in spelt), None)

        speed = number(take("speed")) if velocity.groundspeed is None else velocity.groundspeed
        return Position(
            device_id,
            at,
            place.latitude,
            place.longitude,
            speed and speed * KMH_PER_METRE_PER_SECOND,
            velocity.heading,
            place.altitude,
            loose_time(point.serverutc),
            flag(take(*self._ignition)),
            whole(take("satellitecount")),
            metres := number(take(*self._odometer)),
            metres and metres / METRES_PER_KM,
            extra=signals or None,
        )
