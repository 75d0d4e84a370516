"""Motive: wrapped items, units chosen by a header, and history in whole days."""

from collections.abc import Callable
from datetime import date
from typing import Any, ClassVar

from aiohttp import web

from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import Handler, Refusal, VendorApi, count, iso_time, reply
from fleetmux.tracks.units import KM_PER_MILE

PAGE_LIMIT = 100
DAY_SECONDS = 86_400
LONGEST_DAYS = 92


class MotiveApi(VendorApi):
    secrets: ClassVar = {"token": "simulated-motive-api-key"}
    first_id = 4_000_001

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "/v1/vehicles", self._vehicles),
            ("GET", "/v2/vehicle_locations", self._locations),
            ("GET", "/v3/vehicle_locations/{id}", self._history),
        ]

    def internal_error(self) -> object:
        return {"error_message": "internal error"}

    async def _vehicles(self, request: web.Request) -> web.Response:
        self._admit(request)
        return self._page(request, lambda vehicle: {"status": "active", "eld_device": None})

    async def _locations(self, request: web.Request) -> web.Response:
        km_per_unit, now = self._admit(request), self.fleet.time()

        def located(vehicle: Vehicle) -> dict[str, Any]:
            fix = vehicle.latest(now)
            return {"current_location": fix and _location(fix, km_per_unit)}

        return self._page(request, located)

    async def _history(self, request: web.Request) -> web.Response:
        km_per_unit = self._admit(request)
        if not (vehicle := self.vehicle(request.match_info["id"])):
            raise _error(404, "vehicle not found")
        first, last = _day(request, "start_date"), _day(request, "end_date")
        if not 0 <= last - first <= LONGEST_DAYS:
            raise _error(400, "the range must be from one day to three months")
        period = first * DAY_SECONDS, (last + 1) * DAY_SECONDS - 1e-6
        fixes = vehicle.history(*period, self.fleet.time())
        rows = [{"vehicle_location": _location(fix, km_per_unit)} for fix in fixes]
        return reply({"vehicle_locations": rows[::-1]})  # in no promised order

    def _admit(self, request: web.Request) -> float:
        """The kilometres in a unit. Metric by default, so that a forgotten header shows."""
        if request.headers.get("X-Api-Key") != self.secrets["token"]:
            raise _error(401, "invalid API key")
        return KM_PER_MILE if request.headers.get("X-Metric-Units") == "false" else 1

    def _page(
        self, request: web.Request, more: Callable[[Vehicle], dict[str, Any]]
    ) -> web.Response:
        size = count(request.query.get("per_page", "25"))
        if not size or size > PAGE_LIMIT or not (page := count(request.query.get("page_no", "1"))):
            raise _error(400, "invalid per_page or page_no")
        vehicles = self.fleet.vehicles
        rows = [
            {"vehicle": {"id": self.first_id + each.index, "number": each.name} | more(each)}
            for each in vehicles[(page - 1) * size : page * size]
        ]
        pagination = {"per_page": size, "page_no": page, "total": len(vehicles)}
        return reply({"vehicles": rows, "pagination": pagination})


def _error(status: int, message: str) -> Refusal:
    return Refusal(reply({"error_message": message}, status))


def _day(request: web.Request, name: str) -> int:
    try:
        return (date.fromisoformat(request.query.get(name, "")) - date(1970, 1, 1)).days
    except ValueError:
        raise _error(400, f"{name} must be YYYY-MM-DD") from None


def _location(fix: Fix, km_per_unit: float) -> dict[str, Any]:
    running = "vehicle_moving" if fix.speed_kmh else "ignition_on"
    return {
        "located_at": iso_time(fix.at // 1, precision="seconds"),
        "lat": fix.lat,
        "lon": fix.lon,
        "type": "breadcrumb"
        if fix.ignition is None
        else running
        if fix.ignition
        else "engine_stop",
        "bearing": fix.course,
        "speed": fix.speed_kmh and fix.speed_kmh / km_per_unit,
        "true_odometer": fix.odometer_km and fix.odometer_km / km_per_unit,
        "true_engine_hours": fix.engine_hours,
    }
