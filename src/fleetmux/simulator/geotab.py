"""MyGeotab: JSON-RPC with errors inside HTTP 200, silent caps, and feeds in order of arrival."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby, islice
from math import ceil, inf
from typing import Any, ClassVar
from uuid import uuid4

from aiohttp import web
from msgspec import MsgspecError, Struct, convert, field

from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    Refusal,
    VendorApi,
    iso_time,
    json_body,
    parse_time,
    reply,
    scaled,
)
from fleetmux.tracks.units import METRES_PER_KM, SECONDS_PER_HOUR

Row = dict[str, Any]
DEVICE_CAP, RECORD_CAP = 5000, 50_000
ORDINAL_BITS = 22
"""A version is a millisecond of arrival, then the record's number within it."""
VOLTAGE_LAG = 0.4
"""A voltage reading follows each fix by this many seconds, and dates the device's status."""
SENSORS: dict[str, tuple[Callable[[Fix], int | None], int]] = {
    # Each is logged when it passes a multiple of its step.
    "DiagnosticIgnitionId": (lambda fix: scaled(fix.ignition, 1), 1),
    "DiagnosticOdometerId": (lambda fix: scaled(fix.odometer_km, METRES_PER_KM), 500),
    "DiagnosticEngineHoursId": (lambda fix: scaled(fix.engine_hours, SECONDS_PER_HOUR), 120),
}


class Error(Refusal):
    def __init__(self, kind: str, message: str, code: int = -32000, index: int = 0) -> None:
        self.cause = kind, message, code
        error = {"message": message, "code": code, "name": "JSONRPCError"} | {
            "data": {"id": str(uuid4()), "type": kind, "requestIndex": index},
            "errors": [{"message": message, "name": kind}],
        }
        self.body = {"error": error, "jsonrpc": "2.0", "requestIndex": index}
        super().__init__(reply(self.body))


class Entity(Struct):
    id: str


class Search(Struct, rename="camel", forbid_unknown_fields=True):
    id: str | None = None
    device_search: Entity | None = None
    diagnostic_search: Entity | None = None
    diagnostics: list[Entity] = []
    from_date: str | None = None
    to_date: str | None = None


class Sort(Struct):
    offset: str | None = None


class Call(Struct):
    method: str
    params: Row = {}


class Params(Struct, rename="camel"):
    type_name: str = ""
    search: Search | None = None
    sort: Sort = field(default_factory=Sort)
    results_limit: int | None = None
    from_version: str | None = None
    calls: list[Call] = []
    credentials: dict[str, str] = {}


class GeotabApi(VendorApi):
    secrets: ClassVar = {
        "database": "simulated",
        "username": "demo@example.com",
        "password": "simulated-geotab-password",
    }
    first_id = 0x1A
    sessions: Sessions[bool]

    path = "ThisServer"
    """The server that a login names."""
    status_cap: int | None = None
    """Where DeviceStatusInfo is cut in silence."""
    newest_first = False
    """The order of history."""
    bare_references = False
    """Whether a reference is its id alone, rather than an object that holds it."""
    oldest_version = 0.0
    """Feed versions from before this Unix time are refused."""

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet)
        self.sessions = Sessions(fleet.time, seconds=14 * 86_400, sliding=False, capacity=100)

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [("POST", "/apiv1", self._rpc)]

    def too_many(self, retry_after: float) -> Refusal:
        refusal = Error("OverLimitException", "API calls quota exceeded.")
        refusal.response.headers["Retry-After"] = str(ceil(retry_after))
        return refusal

    def internal_error(self) -> object:
        return Error("DbUnavailableException", "The database is initializing").body

    async def call_name(self, request: web.Request, path: str) -> str:
        call = await json_body(request, Call)
        return f"{call.method} {call.params.get('typeName', '')}".strip()[:40] if call else path

    def device_id(self, vehicle: int) -> str:
        return f"b{self.first_id + vehicle:X}"

    def vehicle(self, device_id: object) -> Vehicle | None:
        digits = re.fullmatch(r"b([0-9A-F]{1,8})", str(device_id))
        return super().vehicle(int(digits[1], 16)) if digits else None

    async def _rpc(self, request: web.Request) -> web.Response:
        if not (call := await json_body(request, Call)):
            raise Error("JsonSerializerException", "The request is no JSON-RPC call", -32700)
        result = self._login(call.params) if call.method == "Authenticate" else self._run(call)
        return reply({"result": result, "jsonrpc": "2.0"})

    def _login(self, params: Row) -> object:
        self.limit("Authenticate", 10, 60)
        if params.get("database") != self.secrets["database"]:
            raise Error("DbUnavailableException", "UnknownDatabase")
        given = params.get("userName"), params.get("password")
        if given != (self.secrets["username"], self.secrets["password"]):
            raise Error("InvalidUserException", "Incorrect login credentials")
        return {"credentials": self._signature(self.sessions.open(True)), "path": self.path}

    def _signature(self, session_id: str) -> dict[str, str]:
        database, user = self.secrets["database"], self.secrets["username"]
        return {"database": database, "userName": user, "sessionId": session_id}

    def _run(self, call: Call, signed_in: bool = False) -> object:
        try:
            params = convert(call.params, Params)
        except MsgspecError as error:
            raise Error("JsonSerializerException", str(error), -32700) from None
        session_id = params.credentials.get("sessionId", "")
        well_signed = params.credentials == self._signature(session_id)
        if not (signed_in or (well_signed and self.sessions.get(session_id))):
            raise Error("InvalidUserException", f"Invalid session @ '{self.secrets['database']}'")
        if call.method == "ExecuteMultiCall":
            return list(self._run_all(params.calls))
        allowed = 900 if params.type_name == "DeviceStatusInfo" else 650
        self.limit(call.method + params.type_name, 60 if call.method == "GetFeed" else allowed, 60)
        search, limit = params.search or Search(), min(params.results_limit or inf, RECORD_CAP)
        match call.method, params.type_name:
            case "GetCountOf", "Device":
                return len(self.fleet.vehicles)
            case "Get", "Device":
                after = self.vehicle(params.sort.offset)
                rest = self._chosen(search.id)[after.index + 1 if after else 0 :]
                return [*map(self._device, rest[: int(min(limit, DEVICE_CAP))])]
            case "Get", "DeviceStatusInfo":
                vehicles = self._chosen(_id(search.device_search))
                return [self._status_info(each, search) for each in vehicles[: self.status_cap]]
            case "Get", "LogRecord" | "StatusData":
                rows = list(islice(self._history(params.type_name, search), int(limit)))
                return rows[::-1] if self.newest_first else rows
            case "GetFeed", "LogRecord" | "StatusData":
                return self._feed(params.type_name, params.from_version, search, int(limit))
        raise Error("MissingMethodException", "The method could not be found", -32601)

    def _run_all(self, calls: list[Call]) -> Iterator[object]:
        for index, call in enumerate(calls):
            try:
                yield self._run(call, signed_in=True)
            except Error as error:
                error.response.body = Error(*error.cause, index).response.body
                raise

    def _chosen(self, device_id: str | None) -> list[Vehicle]:
        return [*filter(None, [self.vehicle(device_id)])] if device_id else self.fleet.vehicles

    def _history(self, type_name: str, search: Search) -> Iterator[Row]:
        start, end = _time(search.from_date, -inf), _time(search.to_date, inf)
        now, sensor = self.fleet.time(), _id(search.diagnostic_search)
        for vehicle in self._chosen(_id(search.device_search)):
            yield from self._interpolated(type_name, vehicle, sensor, start)
            for fix in vehicle.history(start, end, now):
                yield from self._records(type_name, fix, sensor)
            yield from self._interpolated(type_name, vehicle, sensor, end)

    def _interpolated(
        self, type_name: str, vehicle: Vehicle, sensor: str | None, at: float
    ) -> Iterator[Row]:
        if -inf < at <= self.fleet.time() and (fix := vehicle.latest(at)):
            if type_name == "LogRecord":
                yield self._point(fix) | {"dateTime": iso_time(at)}
            elif sensor in SENSORS and (value := SENSORS[sensor][0](fix)) is not None:
                yield self._reading(fix, sensor, value, at)

    def _feed(self, type_name: str, version: str | None, search: Search, limit: int) -> object:
        now = self.fleet.time()
        if version is None:
            since = min(_time(search.from_date, inf), now + 0.001)
            after = round(since * 1000) << ORDINAL_BITS
        else:
            after = int(version, 16) if re.fullmatch("[0-9a-f]{16}", version) else -1
            if after >> ORDINAL_BITS < self.oldest_version * 1000:
                raise Error("ArgumentException", "The version is not valid")
        fixes = self.fleet.feed(self.fleet.mark((after >> ORDINAL_BITS) / 1000 - 0.001), now)
        numbered = (
            ((millisecond << ORDINAL_BITS) + ordinal, row)
            for millisecond, together in groupby(fixes, lambda fix: round(fix.arrival * 1000))
            for ordinal, row in enumerate(
                (row for fix in together for row in self._records(type_name, fix)), 1
            )
        )
        page = list(islice((pair for pair in numbered if pair[0] > after), limit))
        if type_name == "StatusData":
            for number, row in page:
                row["version"] = f"{number:016x}"
        last = page[-1][0] if page else after
        return {"data": [row for _, row in page], "toVersion": f"{last:016x}"}

    def _records(self, type_name: str, fix: Fix, only: str | None = None) -> Iterator[Row]:
        key = f"b{fix.vehicle + 1:X}{fix.number:08X}"
        if type_name == "LogRecord":
            yield self._point(fix) | {"id": key}
            return
        before = self.fleet.vehicles[fix.vehicle].before(fix)
        for place, (sensor, (read, step)) in enumerate(SENSORS.items()):
            if only in (None, sensor) and (value := read(fix)) is not None:
                earlier = read(before) if before else None
                if earlier is None or earlier // step != value // step:
                    yield self._reading(fix, sensor, value, fix.at) | {"id": f"{key}{place}"}
        if only in (None, voltage := "DiagnosticGoDeviceVoltageId"):
            yield self._reading(fix, voltage, 13.8, fix.at + VOLTAGE_LAG) | {"id": f"{key}F"}

    def _status_info(self, vehicle: Vehicle, search: Search) -> Row:
        row = {"device": self._reference(self.device_id(vehicle.index))}
        if not (fix := vehicle.latest(self.fleet.time())):
            never = {"dateTime": "1986-01-01T00:00:00.000Z", "isDeviceCommunicating": False}
            return row | never | {"latitude": 0, "longitude": 0, "speed": 0, "bearing": -1}
        readings = [
            self._reading(fix, sensor.id, value, fix.at)
            for sensor in search.diagnostics
            if sensor.id in SENSORS and (value := SENSORS[sensor.id][0](fix)) is not None
        ]
        return self._point(fix) | {
            "dateTime": iso_time(fix.at + VOLTAGE_LAG),
            "bearing": -1 if fix.course is None else round(fix.course) % 360,
            "isDriving": bool(fix.speed_kmh),
            "isDeviceCommunicating": True,
            "driver": "UnknownDriverId",
            "statusData": readings,
        }

    def _device(self, vehicle: Vehicle) -> Row:
        return {
            "id": self.device_id(vehicle.index),
            "name": vehicle.name,
            "serialNumber": f"G9{vehicle.serial:010}",
            "licensePlate": f"SIM {vehicle.index + 1:04}",
            "deviceType": "GO9",
            "activeTo": "2050-01-01T00:00:00.000Z",
        }

    def _point(self, fix: Fix) -> Row:
        return {
            "device": self._reference(self.device_id(fix.vehicle)),
            "dateTime": iso_time(self.fix_time(fix)),
            "latitude": fix.lat,
            "longitude": fix.lon,
            "speed": "NaN" if fix.speed_kmh is None else fix.speed_kmh,
        }

    def _reading(self, fix: Fix, sensor: str, value: float, at: float) -> Row:
        return {
            "device": self._reference(self.device_id(fix.vehicle)),
            "diagnostic": self._reference(sensor),
            "controller": "ControllerNoneId",
            "dateTime": iso_time(at),
            "data": value,
        }

    def _reference(self, key: str) -> object:
        return key if self.bare_references else {"id": key}


def _id(reference: Entity | None) -> str | None:
    return reference.id if reference else None


def _time(text: str | None, default: float) -> float:
    try:
        return default if text is None else parse_time(text)
    except ValueError as error:
        raise Error("JsonSerializerException", str(error), -32700) from None
