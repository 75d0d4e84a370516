"""Traccar 6: bare arrays, knots, no paging, and errors as Java exception text."""

from base64 import b64encode
from collections.abc import Iterable
from itertools import islice
from re import fullmatch
from typing import Any, ClassVar

from aiohttp import web

from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    Refusal,
    VendorApi,
    imei,
    iso_time,
    known,
    parse_time,
    reply,
    scaled,
)
from fleetmux.tracks.distance import distance_m
from fleetmux.tracks.units import KMH_PER_KNOT, METRES_PER_KM, MILLISECONDS_PER_HOUR

UTC_OFFSET = "+00:00"
ONLINE_SECONDS = 600
LATEST_SECONDS = 90 * 86_400
IDS_PER_SECOND = 2**16
"""Row ids set aside for the fixes of one device that arrive in one second."""
GPS_TO_ODOMETER = 0.97
"""The server's own sum of distances cuts corners, so it falls behind the odometer."""


class TraccarApi(VendorApi):
    secrets: ClassVar = {"token": "simulated-traccar-token"}
    username = "demo@example.com"
    password = "simulated-traccar-password"
    first_id = 1
    also_at_root = True

    max_positions = 50_000
    """A device's history is cut here, silently."""
    period_limit: float | None = None
    """The longest report, in seconds."""
    reports_allowed = True

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "/api/server", self._server),
            ("GET", "/api/devices", self._devices),
            ("GET", "/api/positions", self._positions),
            ("GET", "/api/reports/route", self._route),
        ]

    def too_many(self, retry_after: float) -> Refusal:
        return Refusal(web.Response(status=429, text="Too Many Requests"))

    def fix_time(self, fix: Fix) -> float:
        return round(fix.at * 1000) / 1000

    async def _server(self, request: web.Request) -> web.Response:
        # Public, so it answers whatever the credentials.
        return reply({"id": 1, "attributes": {}, "registration": False, "version": "6.14.5"})

    async def _devices(self, request: web.Request) -> web.Response:
        self._authenticate(request)
        vehicles, now = self.fleet.vehicles, self.fleet.time()
        ids, serials = set(_ids(request, "id")), set(request.query.getall("uniqueId", ()))
        if ids or serials:
            vehicles = [v for v in vehicles if v.index + self.first_id in ids or imei(v) in serials]
        [offset, *_], [limit, *_] = [*_ids(request, "offset"), 0], [*_ids(request, "limit"), 0]
        page = sorted(vehicles, key=lambda vehicle: vehicle.name)[offset:][: limit or None]
        return reply([self._device(vehicle, now) for vehicle in page])

    async def _positions(self, request: web.Request) -> web.Response:
        self._authenticate(request)
        now = self.fleet.time()
        if row_ids := _ids(request, "id"):
            return self._rows(self._stored(row_id, now) for row_id in row_ids)
        if not (device_ids := _ids(request, "deviceId")):
            latest = (vehicle.latest(now) for vehicle in self.fleet.vehicles)
            return self._rows(fix for fix in latest if fix and fix.at > now - LATEST_SECONDS)
        if not (vehicle := self.vehicle(device_ids[0])):
            raise _exception("java.lang.SecurityException: Device access denied")
        if period := _period(request):
            return self._history([vehicle], *period)
        return self._rows(filter(None, [vehicle.latest(now)]))

    async def _route(self, request: web.Request) -> web.Response:
        self._authenticate(request)
        if not (period := _period(request)):
            raise _exception("java.lang.NullPointerException: from and to are null")
        if self.period_limit and period[1] - period[0] > self.period_limit:
            raise _exception("java.lang.IllegalArgumentException: Time period exceeds the limit")
        if "application/json" not in request.headers.get("Accept", ""):
            raise Refusal(web.Response(status=406, text="Ask for application/json, not Excel"))
        ids = dict.fromkeys(_ids(request, "deviceId"))
        vehicles = filter(None, map(self.vehicle, ids)) if ids else self.fleet.vehicles
        return self._history(vehicles, *period)

    def _authenticate(self, request: web.Request) -> None:
        given = request.headers.get("Authorization", "")
        basic = b64encode(f"{self.username}:{self.password}".encode()).decode()
        if given in (f"Bearer {self.secrets['token']}", f"Basic {basic}"):
            return
        if given.startswith("Bearer ") and not fullmatch(r"Bearer [\w=-]+", given):
            raise _exception("java.lang.IllegalArgumentException: Illegal base64 character")
        raise _exception("jakarta.ws.rs.WebApplicationException: HTTP 401 Unauthorized", 401)

    def _history(self, vehicles: Iterable[Vehicle], start: float, end: float) -> web.Response:
        if not self.reports_allowed:
            raise _exception("java.lang.SecurityException: Operation restricted")
        now = self.fleet.time()
        start, end = start - 0.0005, end + 0.0005  # times are stored to the millisecond
        return self._rows(
            fix
            for vehicle in vehicles
            for fix in islice(vehicle.history(start, end, now), self.max_positions)
        )

    def _row_id(self, fix: Fix) -> int:
        """Ids rise with arrival, so a late fix has a high one."""
        slot = int(fix.arrival) * len(self.fleet.vehicles) + fix.vehicle
        return slot * IDS_PER_SECOND + fix.number % IDS_PER_SECOND

    def _stored(self, row_id: int, now: float) -> Fix:
        if vehicles := self.fleet.vehicles:
            second, index = divmod(row_id // IDS_PER_SECOND, len(vehicles))
            for fix in vehicles[index].arriving(second, min(second + 1, now)):
                if self._row_id(fix) == row_id:
                    return fix
        raise _exception("java.lang.NullPointerException: position is null")

    def _device(self, vehicle: Vehicle, now: float) -> dict[str, Any]:
        fix = vehicle.latest(now)
        return {
            "id": vehicle.index + self.first_id,
            "attributes": {},
            "groupId": 0,
            "calendarId": 0,
            "name": vehicle.name,
            "uniqueId": imei(vehicle),
            "status": "online" if fix and now - fix.arrival < ONLINE_SECONDS else "offline",
            "lastUpdate": iso_time(fix.arrival, UTC_OFFSET) if fix else None,
            "positionId": self._row_id(fix) if fix else 0,
            "disabled": False,
        } | dict.fromkeys(("phone", "model", "contact", "category", "expirationTime"))

    def _rows(self, fixes: Iterable[Fix]) -> web.Response:
        return reply([self._row(fix) for fix in fixes])

    def _row(self, fix: Fix) -> dict[str, Any]:
        at = iso_time(self.fix_time(fix), UTC_OFFSET)
        before = self.fleet.vehicles[fix.vehicle].before(fix)
        distance = distance_m(before.lat, before.lon, fix.lat, fix.lon) if before else 0.0
        attributes = {
            "sat": fix.satellites,
            "ignition": fix.ignition,
            "odometer": scaled(fix.odometer_km, METRES_PER_KM),
            "distance": distance,
            "totalDistance": (fix.odometer_km or 0) * METRES_PER_KM * GPS_TO_ODOMETER,
            "motion": bool(fix.speed_kmh),
            "hours": scaled(fix.engine_hours, MILLISECONDS_PER_HOUR),
        }
        return {
            "id": self._row_id(fix),
            "attributes": known(attributes),
            "deviceId": fix.vehicle + self.first_id,
            "protocol": "osmand",
            "serverTime": iso_time(fix.arrival, UTC_OFFSET),
            "deviceTime": at,
            "fixTime": at,
            "valid": True,
            "latitude": fix.lat,
            "longitude": fix.lon,
            "altitude": float(fix.altitude_m or 0),
            "speed": (fix.speed_kmh or 0) / KMH_PER_KNOT,
            "course": float(fix.course or 0),
            "address": None,
            "accuracy": 0.0,
            "network": None,
            "geofenceIds": None,
        }


def _exception(text: str, status: int = 400) -> Refusal:
    return Refusal(web.Response(status=status, text=f"{text}\n\tat org.traccar.api.BaseResource"))


def _unparseable() -> Refusal:
    return _exception("jakarta.ws.rs.NotFoundException: HTTP 404 Not Found", 404)


def _ids(request: web.Request, name: str) -> list[int]:
    texts = request.query.getall(name, ())
    if not all(fullmatch(r"-?\d{1,19}", text) for text in texts):
        raise _unparseable()
    return [int(text) for text in texts]


def _period(request: web.Request) -> tuple[float, float] | None:
    try:
        return parse_time(request.query["from"]), parse_time(request.query["to"])
    except KeyError:
        return None
    except ValueError:
        raise _unparseable() from None
