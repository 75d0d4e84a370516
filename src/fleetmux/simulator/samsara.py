"""Samsara: cursor paging everywhere, a feed in order of arrival, and miles per hour."""

from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import islice
from secrets import token_hex
from typing import Any, ClassVar
from zlib import crc32

from aiohttp import web
from msgspec import MsgspecError, Struct, json

from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    Refusal,
    VendorApi,
    iso_time,
    known,
    parse_time,
    reply,
    scaled,
)
from fleetmux.tracks.units import KM_PER_MILE, METRES_PER_KM, SECONDS_PER_HOUR

CURSOR_SECONDS = 30 * 86_400
SNAPSHOT_KEYS = {"engineStates": "engineState", "fuelPercents": "fuelPercent"}
SENSORS: dict[str, Callable[[Fix], object]] = {
    "engineStates": lambda fix: None if fix.ignition is None else "On" if fix.ignition else "Off",
    "obdOdometerMeters": lambda fix: scaled(fix.odometer_km, METRES_PER_KM),
    "obdEngineSeconds": lambda fix: scaled(fix.engine_hours, SECONDS_PER_HOUR),
    # Valid to ask for, but these vehicles have no fuel gauge and need no fallbacks.
    **dict.fromkeys(
        ("fuelPercents", "gpsOdometerMeters", "syntheticEngineSeconds"), lambda fix: None
    ),
}


class Cursor(Struct, array_like=True):
    """Carries all of its own state, so it outlives the simulator that issued it."""

    query: int
    issued: float
    time: float
    vehicle: int
    number: int | None
    """`None` while vehicles are being listed rather than fixes."""


class SamsaraApi(VendorApi):
    secrets: ClassVar = {"token": "simulated-samsara-token"}
    first_id = 281_474_900_000_001

    page_size = 512
    """Vehicles in a page of a listing or snapshot."""
    fixes_per_page = 5000
    """Fixes in a page of history or the feed."""
    geocodes = False
    """Whether the fixes of the feed and of history have an address."""
    feed_delivers_late = True
    """Whether the feed carries a fix that is older than the vehicle's newest."""
    last_cursor_empty = True
    """Whether the last page of a listing has `""` for its `endCursor`."""
    early_ms = 880
    """Fixes are dated this much earlier than the fleet's, to have milliseconds to lose."""
    _generation = 0

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "/fleet/vehicles", self._vehicles),
            ("GET", "/fleet/vehicles/stats", self._snapshot),
            ("GET", "/fleet/vehicles/stats/history", self._history),
            ("GET", "/fleet/vehicles/stats/feed", self._feed),
        ]

    def too_many(self, retry_after: float) -> Refusal:
        refusal = _error(429, "Exceeded rate limit.")
        refusal.response.headers["Retry-After"] = f"{retry_after:.5f}"
        return refusal

    def fix_time(self, fix: Fix) -> float:
        return (round(fix.at * 1000) - self.early_ms) / 1000

    def expire_sessions(self) -> None:
        """Samsara has no sessions; what it can expire is every cursor issued so far."""
        self._generation += 1

    async def _vehicles(self, request: web.Request) -> web.Response:
        after = self._admit(request)
        self.limit("vehicles", 25, 1)
        limit = request.query.get("limit", "512")
        if not (limit.isdecimal() and len(limit) < 4 and 1 <= int(limit) <= 512):
            raise _error(400, "limit must be between 1 and 512")
        page, more = _listing(self.fleet.vehicles, after, min(int(limit), self.page_size))
        rows = [
            self._identity(vehicle.index)
            | {
                "createdAtTime": "2025-01-01T00:00:00Z",
                "licensePlate": f"SIM {vehicle.index + 1:04}",
                "serial": f"G{vehicle.serial:09}",
                "vin": f"1SMLT{vehicle.index + 1:012}",
            }
            for vehicle in page
        ]
        return self._page(request, rows, (0, page[-1].index if page else 0, None), more)

    async def _snapshot(self, request: web.Request) -> web.Response:
        after, types, now = self._admit(request), _types(request), self.fleet.time()
        moment = min(_time(request, "time"), now) if "time" in request.query else now
        page, more = _listing(self._chosen(request), after, self.page_size)
        rows = [self._identity(vehicle.index) for vehicle in page]
        for vehicle, row in zip(page, rows, strict=True):
            if fix := vehicle.latest(moment):
                time = iso_time(self.fix_time(fix), precision="seconds")
                row |= known({SNAPSHOT_KEYS.get(t, t): _reading(t, fix, time) for t in types})
        return self._page(request, rows, (0, page[-1].index if page else 0, None), more)

    async def _history(self, request: web.Request) -> web.Response:
        after, now, early = self._admit(request), self.fleet.time(), self.early_ms / 1000
        start, end = _time(request, "startTime"), _time(request, "endTime")
        if end < start:
            raise _error(400, "endTime must not be before startTime")
        served = (after.vehicle, after.number or 0) if after else (-1, 0)
        resume = {after.vehicle: after.time} if after else {}
        fixes = (
            fix
            for vehicle in self._chosen(request)
            if vehicle.index >= served[0]
            for fix in vehicle.history(resume.get(vehicle.index, start - 1), end + early + 1, now)
            if start <= self.fix_time(fix) < end and (fix.vehicle, fix.number) > served
        )
        page, more = self._take(fixes)
        place = (page[-1].at, page[-1].vehicle, page[-1].number) if page else (0, 0, 0)
        return self._page(request, self._series(request, page), place, more)

    async def _feed(self, request: web.Request) -> web.Response:
        after, now, vehicles = self._admit(request), self.fleet.time(), self._chosen(request)
        place: tuple[float, int, int | None]
        if after is None or after.number is None:
            # A feed opens with each vehicle's last fix, all as of the first page.
            opened = after.time if after else now
            listed, more = _listing(vehicles, after, self.page_size)
            page = [fix for vehicle in listed if (fix := vehicle.latest(opened))]
            place = (opened, listed[-1].index, None) if more else self.fleet.mark(opened)
        else:
            mark = after.time, after.vehicle, after.number
            page, more = self._take(self.fleet.feed(mark, now, vehicles, self.feed_delivers_late))
            place = max(mark, self.fleet.mark(now))
            if more:
                place = page[-1].arrival, page[-1].vehicle, page[-1].number
        return self._page(request, self._series(request, page), place, more, endless=True)

    def _admit(self, request: web.Request) -> Cursor | None:
        """Check the token, the rate and the cursor, which is returned."""
        if request.headers.get("Authorization") != f"Bearer {self.secrets['token']}":
            raise _error(401, "invalid token")
        self.limit("token", 150, 1)
        if not (text := request.query.get("after")):
            return None
        try:
            cursor = json.decode(b64decode(text), type=Cursor)
        except (ValueError, MsgspecError):
            raise _error(400, "Invalid pagination cursor") from None
        if cursor.query != self._fingerprint(request):
            raise _error(400, "Invalid pagination cursor: it is not valid for this query")
        if self.fleet.time() - cursor.issued > CURSOR_SECONDS:
            raise _error(400, "Invalid pagination cursor: it has expired")
        return cursor

    def _fingerprint(self, request: web.Request) -> int:
        query = sorted(pair for pair in request.query.items() if pair[0] != "after")
        return crc32(json.encode([request.path, query, self._generation]))

    def _chosen(self, request: web.Request) -> list[Vehicle]:
        if not (ids := _list(request, "vehicleIds")):
            return self.fleet.vehicles
        return sorted(filter(None, map(self.vehicle, set(ids))), key=lambda vehicle: vehicle.index)

    def _take(self, fixes: Iterable[Fix]) -> tuple[list[Fix], bool]:
        taken = list(islice(fixes, self.fixes_per_page + 1))
        return taken[: self.fixes_per_page], len(taken) > self.fixes_per_page

    def _identity(self, vehicle: int) -> dict[str, Any]:
        return {"id": self.device_id(vehicle), "name": self.fleet.vehicles[vehicle].name}

    def _series(self, request: web.Request, fixes: list[Fix]) -> list[dict[str, Any]]:
        types, decorations = _types(request), _stats(request, "decorations", most=2)
        series = defaultdict[int, dict[str, list[Any]]](dict)
        for fix in fixes:
            time = iso_time(self.fix_time(fix))
            beside = {name: value for name in decorations if (value := _value(name, fix))}
            for name in types:
                if reading := _reading(name, fix, time):
                    if name == "gps" and self.geocodes:
                        reading["reverseGeo"] = {"formattedLocation": "1 High Street"}
                    if beside:
                        reading["decorations"] = beside
                    series[fix.vehicle].setdefault(name, []).append(reading)
        return [self._identity(vehicle) | readings for vehicle, readings in series.items()]

    def _page(
        self,
        request: web.Request,
        rows: list[dict[str, Any]],
        place: tuple[float, int, int | None],
        more: bool,
        endless: bool = False,
    ) -> web.Response:
        cursor = ""
        if more or endless or not self.last_cursor_empty:
            issued = Cursor(self._fingerprint(request), self.fleet.time(), *place)
            cursor = b64encode(json.encode(issued)).decode()
        return reply({"data": rows, "pagination": {"endCursor": cursor, "hasNextPage": more}})


def _error(status: int, message: str) -> Refusal:
    return Refusal(reply({"message": message, "requestId": token_hex(8)}, status))


def _list(request: web.Request, name: str) -> list[str]:
    return [item for item in request.query.get(name, "").split(",") if item]


def _stats(request: web.Request, parameter: str, most: int) -> list[str]:
    names = list(dict.fromkeys(_list(request, parameter)))
    if invalid := [name for name in names if name != "gps" and name not in SENSORS]:
        raise _error(400, f"Invalid stat type(s): {', '.join(invalid)}")
    if len(names) > most:
        raise _error(400, f"At most {most} {parameter} may be requested")
    return names


def _types(request: web.Request) -> list[str]:
    if types := _stats(request, "types", most=3):
        return types
    raise _error(400, "Missing required parameter: types")


def _time(request: web.Request, name: str) -> float:
    try:
        return parse_time(request.query.get(name, ""))
    except ValueError:
        raise _error(400, f"{name} must be a time in RFC 3339 format") from None


def _listing(
    vehicles: list[Vehicle], after: Cursor | None, size: int
) -> tuple[list[Vehicle], bool]:
    rest = [v for v in vehicles if v.index > after.vehicle] if after else vehicles
    return rest[:size], len(rest) > size


def _value(name: str, fix: Fix) -> dict[str, Any] | None:
    if name != "gps":
        value = SENSORS[name](fix)
        return None if value is None else {"value": value}
    gps: dict[str, Any] = {"latitude": fix.lat, "longitude": fix.lon}
    if fix.course is not None:
        gps["headingDegrees"] = fix.course
    if fix.speed_kmh is not None:
        gps["speedMilesPerHour"] = fix.speed_kmh / KM_PER_MILE
        gps["isEcuSpeed"] = False
    return gps


def _reading(name: str, fix: Fix, time: str) -> dict[str, Any] | None:
    if reading := _value(name, fix):
        reading["time"] = time
    return reading
