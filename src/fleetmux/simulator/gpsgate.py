"""GpsGate's REST API: users, their status, and their tracks by local date."""

from collections.abc import Callable
from datetime import datetime, timedelta, timezone, tzinfo
from itertools import islice
from typing import Any, ClassVar

from aiohttp import web

from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    VendorApi,
    count,
    imei,
    iso_time,
    json_body,
    known,
    reply,
    scaled,
    status,
)
from fleetmux.tracks.units import KMH_PER_METRE_PER_SECOND, METRES_PER_KM

Row = dict[str, Any]
ROOT = "/comGpsGate/api/v.1"
APPLICATION = ROOT + "/applications/{application}"
NEVER = "0001-01-01T00:00:00"
DISPATCHER_ID = 2
DISPATCHER = {"id": DISPATCHER_ID, "name": "Dispatcher", "trackPoint": None, "devices": []}


class GpsGateApi(VendorApi):
    secrets: ClassVar = {
        "application_id": "4",
        "username": "demo",
        "password": "simulated-gpsgate-password",
    }
    token = "v2:simulated%2fgpsgate-token"
    first_id = 101
    sessions: Sessions[bool]

    zone: tzinfo = timezone(timedelta(hours=1))
    """The zone that `Date`, `From` and `Until` are in."""
    index_is_id = False
    """Whether `FromIndex` is the lowest id to return, or the number of rows to skip."""
    variables_as_object = False
    empty_day_status = 200
    """200, 204 or 404: the answer for a period without points."""
    row_cap: int | None = None
    has_tracks = True
    api_read = True
    """Whether the role has the privilege `_APIRead`."""

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet)
        self.sessions = Sessions(fleet.time, 365 * 86_400, sliding=False, capacity=100)

    @property
    def credentials(self) -> dict[str, str]:
        return super().credentials | {"url": self.url + ROOT}

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("POST", APPLICATION + "/tokens", self._tokens),
            ("GET", APPLICATION + "/users", self._users),
            ("GET", APPLICATION + "/usersstatus", self._statuses),
            ("GET", APPLICATION + "/users/{user}/tracks", self._tracks),
        ]

    async def call_name(self, request: web.Request, path: str) -> str:
        return path.removeprefix(APPLICATION)

    async def _tokens(self, request: web.Request) -> web.Response:
        self._find_application(request)
        if not (given := await json_body(request, dict[str, str])):
            raise status(400, "username and password are required")
        if given != {name: self.secrets[name] for name in ("username", "password")}:
            raise status(401, "Wrong username or password")
        if not self.api_read:
            return reply("The user does not have neither _APIRead nor _APIReadWrite privileges")
        return reply({"token": self.sessions.open(True)})

    async def _users(self, request: web.Request) -> web.Response:
        return self._page(request, self._user)

    async def _statuses(self, request: web.Request) -> web.Response:
        return self._page(request, self._status)

    async def _tracks(self, request: web.Request) -> web.Response:
        self._admit(request)
        if not self.has_tracks or not (vehicle := self.vehicle(request.match_info["user"])):
            raise status(404, "Not found")
        query, zone = request.query, self.zone
        try:
            first, last = (
                datetime.strptime(f"{query['Date']} {time}", "%Y-%m-%d %H:%M:%S").replace(
                    tzinfo=zone
                )
                for time in (query.get("From", "00:00:00"), query.get("Until", "23:59:59"))
            )
        except (KeyError, ValueError):
            raise status(400, "Date is required, and From and Until are times of day") from None
        period = first.timestamp(), last.replace(fold=1).timestamp() + 0.999999
        fixes = vehicle.history(*period, self.fleet.time())
        if query.get("Filtered", "true").lower() != "false":
            fixes = (fix for fix in fixes if fix.speed_kmh)
        rows = [
            self._point(fix) | {"serverUtc": _time(fix.arrival), "valid": True}
            for fix in islice(fixes, self.row_cap)
        ]
        if not rows and self.empty_day_status != 200:
            raise status(self.empty_day_status)
        return reply(rows)

    def _find_application(self, request: web.Request) -> None:
        if request.match_info["application"] != self.secrets["application_id"]:
            raise status(404, "Application not found")

    def _admit(self, request: web.Request) -> None:
        token = request.headers.get("Authorization", "")
        if token != self.token and not self.sessions.get(token):
            raise status(401)
        self._find_application(request)
        if not self.api_read:
            raise status(403, "Missing privilege _APIRead")

    def _page(self, request: web.Request, row: Callable[[Vehicle], Row]) -> web.Response:
        self._admit(request)
        index = count(request.query.get("FromIndex", "0"))
        size = count(request.query.get("PageSize", "1000"))
        if index is None or not size:
            raise status(400, "FromIndex and PageSize are whole numbers")
        users = {DISPATCHER_ID: None} | dict(enumerate(self.fleet.vehicles, self.first_id))
        ids = [id for id in users if id >= index] if self.index_is_id else [*users][index:]
        return reply([row(each) if (each := users[id]) else DISPATCHER for id in ids[:size]])

    def _identity(self, vehicle: Vehicle) -> Row:
        id = self.first_id + vehicle.index
        return {"id": id, "username": f"vehicle{id}", "name": vehicle.name}

    def _user(self, vehicle: Vehicle) -> Row:
        latest = self._status(vehicle)
        point = {"utc": latest["uTC"], "position": latest["position"]}
        trackers = [{"id": vehicle.index + 1, "name": "Tracker", "imei": imei(vehicle)}]
        return self._identity(vehicle) | {"trackPoint": point, "devices": trackers}

    def _status(self, vehicle: Vehicle) -> Row:
        now, nowhere = self.fleet.time(), {"latitude": 0, "longitude": 0, "altitude": 0}
        if not (fix := vehicle.latest(now)):
            return self._identity(vehicle) | {"uTC": NEVER, "position": nowhere, "variables": None}
        activity = {"deviceActivity": _time(vehicle.last_arrival(now) or 0)}
        return self._identity(vehicle) | self._point(fix) | activity

    def _point(self, fix: Fix) -> Row:
        at, metres = _time(fix.at), scaled(fix.odometer_km, METRES_PER_KM)
        values = known(
            {"Ignition": fix.ignition, "SatelliteCount": fix.satellites, "Odometer": metres}
        )
        listed = [{"name": name, "time": at, "value": str(value)} for name, value in values.items()]
        speed = (fix.speed_kmh or 0) / KMH_PER_METRE_PER_SECOND
        return {
            "uTC": at,
            "position": {"latitude": fix.lat, "longitude": fix.lon, "altitude": fix.altitude_m},
            "velocity": {"groundSpeed": speed, "heading": fix.course},
            "variables": values if self.variables_as_object else listed,
        }


def _time(seconds: float) -> str:
    return iso_time(seconds, "Z", "seconds")
