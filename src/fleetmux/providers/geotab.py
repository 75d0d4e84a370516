"""Geotab: JSON-RPC with errors inside HTTP 200, and feeds of fixes and of sensor readings."""

import re
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from datetime import datetime
from functools import partial
from typing import Any, Generic, TypeVar

from msgspec import Raw, Struct, field
from yarl import URL

from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    BadConfiguration,
    BadReply,
    BadRequest,
    RateLimited,
    SessionExpired,
    TooMuch,
    Unavailable,
)
from fleetmux.providers.feeds import catch_up
from fleetmux.providers.lateness import floor_of
from fleetmux.providers.quirks import may_be_cut
from fleetmux.providers.readings import Readings
from fleetmux.providers.records import NULL, Batch, Cursor, Device, Fixes, Records, decode, number
from fleetmux.providers.sessions import Session
from fleetmux.providers.stretches import chunks, rfc3339
from fleetmux.providers.transport import Reply
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import SECONDS_PER_HOUR

T = TypeVar("T")
Params = dict[str, Any]

IGNITION, ODOMETER, HOURS = SENSORS = (
    "DiagnosticIgnitionId",
    "DiagnosticOdometerId",
    "DiagnosticEngineHoursId",
)
WANTED = frozenset(SENSORS)
WITH_SENSORS = {"diagnostics": [{"id": sensor} for sensor in SENSORS]}
PAGE = 5000
FEED_COST = 10
"""GetFeed is allowed a tenth as often as Get."""
HOST_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*", re.IGNORECASE | re.ASCII)
BARE_NAN = re.compile(rb'(?<=":)\s*(NaN|-?Infinity)(?=\s*[,}])')


class Answer(Struct, Generic[T]):
    result: T


class Cause(Struct):
    type: str = ""
    name: str = ""


class Failure(Struct):
    message: str = ""
    data: Cause | None = None
    errors: list[Cause] | None = None


class Outcome(Struct):
    error: Failure | None = None


class Login(Struct):
    credentials: dict[str, Any]
    path: str = "ThisServer"


class Feed(Struct, rename="camel"):
    data: Raw
    to_version: str


class Entity(Struct, gc=False):
    id: str


class DeviceRow(Entity, rename="camel"):
    name: str | None = None
    serial_number: str | None = None
    license_plate: str | None = None
    vin: str | None = field(default=None, name="vehicleIdentificationNumber")


class LogRecord(Struct, rename="camel", gc=False):
    device: Entity | str
    date_time: datetime
    latitude: float
    longitude: float
    speed: float | str | None = None
    id: str | None = None


class StatusData(Struct, rename="camel", gc=False):
    diagnostic: Entity | str
    date_time: datetime
    data: float | str | None = None
    device: Entity | str = ""


class StatusInfo(Struct, rename="camel"):
    device: Entity | str
    date_time: datetime | None = None
    latitude: float | None = None
    longitude: float | None = None
    speed: float | str | None = None
    bearing: float | str | None = None
    status_data: Raw = NULL


class Geotab(Provider):
    declaration = Declaration(
        id=4,
        protocol="GeoTab",
        display_name="Geotab",
        fields=(
            Field("url", "The MyGeotab server to sign in at", default="https://my.geotab.com"),
            Field("database", "The database's name, as after my.geotab.com/ in a browser"),
            Field("username", "A user who may view assets, trips and engine measurements"),
            Field("password", "That user's password", secret=True),
        ),
        sign_in=(("database", "username", "password"),),
        quota=Quota(600, 60),
        min_poll_seconds=5,
        session_idle_seconds=8 * 3600,
    )
    history_group = 10
    rescan_ages = None
    feed_page = 50_000

    def api_root(self, url: str) -> str:
        address = URL(url)
        # A browser's address has the database's name for a path.
        if address.name.lower() in ("apiv1", self.credentials["database"].lower()):
            address = address.parent
        return str(address).rstrip("/") + "/apiv1"

    def check(self, reply: Reply) -> None:
        succeeded = reply.body.startswith(b'{"result":')  # spares a large reply one more pass
        if not succeeded and b'"error"' in reply.body[:8192] and reply.text.startswith("{"):
            raise_failure(reply)
        reply.raise_for_status()

    async def login(self) -> Session:
        given = self.credentials
        user = {"database": given["database"], "userName": given["username"]}
        params = user | {"password": given["password"]}
        login = await self._post(self.url, "Authenticate", params, Login)
        if not isinstance(session_id := login.credentials.get("sessionId"), str):
            raise BadReply("Geotab accepted the login but named no session")
        self._server, self._user = server_url(self.url, login.path), login.credentials
        return Session(session_id)

    async def ping(self) -> None:
        await self._call("Get", {"typeName": "Device", "resultsLimit": 1}, list[Raw])

    async def devices(self) -> Records[Device]:
        devices, last = Records[Device](), None
        active = get("Device", {"fromDate": stamp(self.now())})
        while True:
            sort = {"sortBy": "id", "sortDirection": "asc", "offset": last}
            page, before = await self._call("Get", active | {"sort": sort}, Raw), len(devices)
            devices.read(page, DeviceRow, to_device)
            if len(devices) == before:
                return devices
            if devices[-1].id == last:
                raise BadReply("Geotab sent the same page of devices twice")
            last = devices[-1].id

    async def latest(self) -> Fixes:
        return await self._snapshot(Readings({}))

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        queries = []
        for device in device_ids:
            search = {"deviceSearch": {"id": device}, "fromDate": stamp(start)}
            search["toDate"] = stamp(end).replace(".000", ".999")
            queries.append(get("LogRecord", search))
            for sensor in SENSORS:
                queries.append(get("StatusData", search | {"diagnosticSearch": {"id": sensor}}))
        fixes, readings = Fixes(self.now()), Readings({})
        results = await self._get_all(queries, cost=len(SENSORS) * len(device_ids))
        for query, rows in zip(queries, results, strict=True):
            if query["typeName"] == "LogRecord":
                # The points that Geotab interpolates at the bounds have no id.
                size = fixes.read(rows, LogRecord, lambda row: to_position(row) if row.id else None)
            else:
                size = fixes.read(rows, StatusData, partial(note, readings, ""))
            if size >= PAGE:
                raise TooMuch("Geotab may have cut a device's history short")
        readings.join(fixes)
        return fixes

    def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        return catch_up(self._joined_feeds(cursor), self.latest, deadline, may_stop=False)

    async def _joined_feeds(self, cursor: Cursor) -> AsyncGenerator[Batch]:
        readings, asked_at = Readings(cursor), self.now()
        if "status" not in cursor:
            snapshot = await self._snapshot(readings)
            yield Batch(rejected=snapshot.rejected, snapshots=list(snapshot))
        # Where a feed starts if it has no version, or one that Geotab no longer takes.
        since = fixes_since = datetime.fromisoformat(cursor.get("caught_up", cursor["started"]))
        if "feed" in cursor:
            fixes_since = max(floor_of(cursor), since - self.horizon)
        version, status_version, more = cursor.get("feed"), cursor.get("status"), True
        while more:
            fixes = Fixes(self.now())
            page = await self._feed("LogRecord", version, fixes_since)
            more = fixes.read(page.data, LogRecord, to_position) >= self.feed_page
            version = page.to_version
            # Readings are read second, so that none that came with these fixes is missing.
            while True:
                page = await self._feed("StatusData", status_version, since)
                status_version = page.to_version
                if fixes.read(page.data, StatusData, partial(note, readings, "")) < self.feed_page:
                    break
            readings.join(fixes)
            batch = Batch(list(fixes), fixes.rejected, {"feed": version})
            if more:  # until the end, a restart needs all of these readings again
                batch.behind_since = since
            else:
                batch.cursor |= {"status": status_version, "caught_up": asked_at.isoformat()}
                batch.cursor |= readings.entries()
            yield batch

    async def _feed(self, type_name: str, version: str | None, since: datetime) -> Feed:
        params: Params = {"typeName": type_name, "resultsLimit": self.feed_page}
        params |= {"fromVersion": version} if version else {"search": {"fromDate": stamp(since)}}
        try:
            feed = await self._call("GetFeed", params, Feed, FEED_COST)
        except BadRequest:
            if not version:
                raise
            return await self._feed(type_name, None, since)
        except TooMuch:
            if self.feed_page <= PAGE:
                raise
            self.feed_page //= 2
            return await self._feed(type_name, version, since)
        if not feed.to_version:
            raise BadReply("Geotab's feed named no version to go on from")
        return feed

    async def _snapshot(self, readings: Readings) -> Fixes:
        fixes, listed = Fixes(self.now()), set()

        def translate(row: StatusInfo) -> Position | None:
            listed.add(device := id_of(row.device))
            fixes.read(row.status_data, StatusData, partial(note, readings, device))
            if not (row.date_time and (row.latitude or row.longitude)):
                return None
            if row.latitude is None or row.longitude is None:
                raise ValueError("one coordinate is missing")
            motion = number(row.speed), number(row.bearing)
            return Position(device, row.date_time, row.latitude, row.longitude, *motion)

        everyone = {"typeName": "DeviceStatusInfo", "search": WITH_SENSORS}
        if may_be_cut(fixes.read(await self._call("Get", everyone, Raw), StatusInfo, translate)):
            queries = [
                everyone | {"search": WITH_SENSORS | {"deviceSearch": {"id": device.id}}}
                for device in await self.devices()
                if device.id not in listed
            ]
            for chunk in chunks(queries, 100):
                for rows in await self._get_all(chunk, cost=len(chunk)):
                    fixes.read(rows, StatusInfo, translate)
        readings.join(fixes)
        return fixes

    async def _get_all(self, queries: Sequence[Params], cost: int) -> list[Raw]:
        calls = [{"method": "Get", "params": query} for query in queries]
        results = await self._call("ExecuteMultiCall", {"calls": calls}, list[Raw], cost)
        if len(results) != len(calls):
            raise BadReply(f"Geotab answered {len(results)} of {len(calls)} batched calls")
        return results

    async def _call(self, method: str, params: Params, shape: type[T], cost: int = 1) -> T:
        async def call(session_id: str) -> T:
            signed = params | {"credentials": self._user | {"sessionId": session_id}}
            return await self._post(self._server, method, signed, shape, cost)

        return await self.sessions.run(call)

    async def _post(
        self, url: str, method: str, params: Params, shape: type[T], cost: int = 1
    ) -> T:
        call = {"method": method, "params": params}
        body = await self.transport.request("POST", url, self.check, cost, json=call)
        answer = Answer[shape]  # type: ignore[valid-type]
        try:
            return decode(body, answer).result
        except BadReply:  # an invalid speed may be spelt in a way that JSON forbids
            return decode(BARE_NAN.sub(b"null", body), answer).result


def raise_failure(reply: Reply) -> None:
    if not (failure := decode(reply.body, Outcome).error):
        return
    kind = (failure.data and failure.data.type) or (failure.errors or [Cause()])[0].name
    detail = f"({kind}: {failure.message})"
    match kind:
        case "InvalidUserException":
            raise SessionExpired(f"Geotab refused the credentials {detail}")
        case "OverLimitException" if "Retry-After" in reply.headers or "quota" in detail:
            raise RateLimited(f"Geotab asks for fewer requests {detail}", reply.retry_after(60))
        case "OverLimitException":
            raise TooMuch(f"Geotab has too many results {detail}")
        case "DbUnavailableException" if "UnknownDatabase" in detail:
            raise BadConfiguration("Geotab has no database of this name")
        case "DbUnavailableException" | "ServiceUnavailableException" | "GenericException":
            raise Unavailable(f"Geotab failed {detail}")
        case _:
            raise BadRequest(f"Geotab refused the request {detail}")


def server_url(configured: str, path: str) -> str:
    """Where a login sends later calls. Over plain http only the host changes."""
    if path == "ThisServer":
        return configured
    if not HOST_NAME.fullmatch(path):
        raise BadReply("Geotab named a server for this database that is not a bare host name")
    url = URL(configured)
    return str(url.with_host(path)) if url.scheme == "http" else f"https://{path}/apiv1"


def get(type_name: str, search: Params) -> Params:
    return {"typeName": type_name, "search": search, "resultsLimit": PAGE}


def stamp(time: datetime) -> str:
    return rfc3339(time).replace("Z", ".000Z")


def id_of(reference: Entity | str) -> str:
    return reference if isinstance(reference, str) else reference.id


def to_device(row: DeviceRow) -> Device:
    serial = row.serial_number if (row.serial_number or "").strip("0-") else None
    return Device(row.id, row.name or None, serial, row.license_plate or None, row.vin or None)


def to_position(row: LogRecord) -> Position:
    device, speed = row.device, row.speed
    return Position(
        device if isinstance(device, str) else device.id,
        row.date_time,
        row.latitude,
        row.longitude,
        number(speed) if isinstance(speed, str) else speed,
    )


def note(readings: Readings, device: str, row: StatusData) -> None:
    sensor = row.diagnostic if isinstance(row.diagnostic, str) else row.diagnostic.id
    if sensor not in WANTED or (value := number(row.data)) is None:
        return
    device = device or id_of(row.device)
    if sensor == ODOMETER:
        readings.add(device, "metres", row.date_time, value)
    elif sensor == HOURS:
        readings.add(device, "hours", row.date_time, value / SECONDS_PER_HOUR)
    elif value in (0, 1):  # anything between is an interpolation
        readings.add(device, "ignition", row.date_time, value)
