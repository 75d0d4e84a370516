"""CommandTrack's DataConnect API, as TrackHub's adapter calls it: the vendor publishes none."""

from datetime import UTC, datetime
from itertools import islice
from typing import Any, ClassVar, Literal
from zoneinfo import ZoneInfo

from aiohttp import web

from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    VendorApi,
    imei,
    iso_time,
    json_body,
    reply,
    scaled,
    status,
)
from fleetmux.tracks.units import METRES_PER_KM

Row = dict[str, Any]
DATA = "/DataConnectAPI/api"
TOKEN_SECONDS = 12 * 3600


class CommandTrackApi(VendorApi):
    secrets: ClassVar = {
        "username": "demo",
        "password": "simulated-commandtrack-password",
        "client_key": "simulated-commandtrack-key",
    }
    first_id = 11
    sessions: Sessions[bool]

    catalogue_has_positions = False
    pascal_case = False
    times: Literal["utc", "unix", "local"] = "utc"
    """With "local", times have no offset and are in `zone`, which `credentials` then names."""
    zone = "America/Bogota"
    includes_ends = True
    newest_first = False
    selects_on_arrival = False
    empty_status = 200
    """200, 204 or 404: the answer for a period without rows."""
    row_cap: int | None = None

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet)
        self.sessions = Sessions(fleet.time, TOKEN_SECONDS, sliding=False, capacity=100)
        self.plates = {each.index: each.name for each in fleet.vehicles}

    @property
    def credentials(self) -> dict[str, str]:
        return super().credentials | ({"time_zone": self.zone} if self.times == "local" else {})

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("POST", "/SecurityApi/Auth/authenticate", self._authenticate),
            ("GET", DATA + "/AllDevices", self._all_devices),
            ("GET", DATA + "/Devices", self._devices),
            ("GET", DATA + "/Position/{plate}/{from}/{to}", self._positions),
        ]

    async def _authenticate(self, request: web.Request) -> web.Response:
        given = await json_body(request, dict[str, str])
        if given is None or given.keys() != {"Username", "Password", "UniqueId"}:
            raise status(400, "One or more validation errors occurred.")
        if [given["Username"], given["Password"], given["UniqueId"]] != [*self.secrets.values()]:
            raise status(401)
        end = self._time(self.fleet.time() + TOKEN_SECONDS)
        return reply(self._spelt({"token": self.sessions.open(True), "expires": end}))

    async def _all_devices(self, request: web.Request) -> web.Response:
        self._admit(request)
        row = self._device if self.catalogue_has_positions else self._identity
        return reply([self._spelt(row(vehicle)) for vehicle in self.fleet.vehicles])

    async def _devices(self, request: web.Request) -> web.Response:
        self._admit(request)
        if not all(id.isdecimal() for id in request.query.getall("id", [""])):
            raise status(400, "Give each id as a parameter of its own.")
        vehicles = filter(None, map(self.vehicle, request.query.getall("id")))
        return reply([self._spelt(self._device(vehicle)) for vehicle in vehicles])

    async def _positions(self, request: web.Request) -> web.Response:
        self._admit(request)
        start, end = (_bound(request.match_info[name]) for name in ("from", "to"))
        if not self.includes_ends:
            start, end = start + 0.001, end - 0.001
        fixes = [
            fix
            for index, plate in self.plates.items()
            if plate == request.match_info["plate"]
            for fix in self._selected(self.fleet.vehicles[index], start, end)
        ]
        fixes.sort(key=lambda fix: fix.at, reverse=self.newest_first)
        if not fixes and self.empty_status != 200:
            raise status(self.empty_status)
        return reply([self._spelt(self._history_row(fix)) for fix in islice(fixes, self.row_cap)])

    def _selected(self, vehicle: Vehicle, start: float, end: float) -> list[Fix]:
        now = self.fleet.time()
        if self.selects_on_arrival:
            return list(vehicle.arriving(start, min(end, now)))
        return list(vehicle.history(start, end, now))

    def _admit(self, request: web.Request) -> None:
        scheme, _, token = request.headers.get("Authorization", "").partition(" ")
        has_key = request.headers.get("Client-ID") == self.secrets["client_key"]
        if scheme != "Bearer" or not has_key or not self.sessions.get(token):
            raise status(401)

    def _identity(self, vehicle: Vehicle) -> Row:
        id, plate = self.first_id + vehicle.index, self.plates[vehicle.index]
        return {"id": id, "serial": imei(vehicle), "plate": plate}

    def _device(self, vehicle: Vehicle) -> Row:
        if fix := vehicle.latest(self.fleet.time()):
            return self._identity(vehicle) | self._fix(fix) | {"hobbsMeter": fix.engine_hours}
        never = {"latitude": 0.0, "longitude": 0.0, "deviceDateTime": "0001-01-01T00:00:00"}
        return self._identity(vehicle) | never

    def _history_row(self, fix: Fix) -> Row:
        row = self._identity(self.fleet.vehicles[fix.vehicle]) | self._fix(fix)
        row["positionId"] = fix.number * len(self.plates) + row.pop("id")
        return row | {"serverDateTime": self._time(fix.arrival), "eventId": 0}

    def _fix(self, fix: Fix) -> Row:
        return {
            "latitude": fix.lat,
            "longitude": fix.lon,
            "altitude": fix.altitude_m,
            "deviceDateTime": self._time(fix.at),
            "speed": float(fix.speed_kmh or 0),
            "course": float(fix.course or 0),
            "address": None,
            "distanceToAddress": 0.0,
            "ignition": bool(fix.ignition),
            "satellites": fix.satellites and float(fix.satellites),
            "mileage": scaled(fix.odometer_km, METRES_PER_KM),
            "temperature": None,
        }

    def _time(self, seconds: float) -> str | int:
        if self.times == "local":
            return f"{datetime.fromtimestamp(seconds, ZoneInfo(self.zone)):%Y-%m-%dT%H:%M:%S}"
        return int(seconds) if self.times == "unix" else iso_time(seconds, "Z", "seconds")

    def _spelt(self, row: Row) -> Row:
        return {key[0].upper() + key[1:]: row[key] for key in row} if self.pascal_case else row


def _bound(text: str) -> float:
    try:
        return datetime.strptime(text, "%Y-%m-%dT%H:%M:%SZ").replace(tzinfo=UTC).timestamp()
    except ValueError:
        raise status(400, f"The value '{text}' is not valid.") from None
