"""Entur: two GraphQL queries, no credentials, and a row for each vehicle and journey."""

import re
from datetime import datetime, timedelta, timezone
from typing import Any, ClassVar

from aiohttp import web

from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import Handler, VendorApi, json_body, reply, status
from fleetmux.tracks.units import KMH_PER_METRE_PER_SECOND

CODESPACE = "SIM"
NORWAY = timezone(timedelta(hours=1))


class EnturApi(VendorApi):
    secrets: ClassVar = {"client_name": "example-fleetmux"}
    first_id = 1001

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [("POST", "/graphql", self._graphql)]

    def internal_error(self) -> object:
        return {"errors": [{"message": "Internal error"}], "data": {"vehicles": []}}

    def device_id(self, vehicle: int) -> str:
        return f"{CODESPACE}:{self.first_id + vehicle}"

    def vehicle(self, device_id: object) -> Vehicle | None:
        return super().vehicle(str(device_id).removeprefix(f"{CODESPACE}:"))

    async def _graphql(self, request: web.Request) -> web.Response:
        if not request.headers.get("ET-Client-Name"):
            raise status(403, "ET-Client-Name is required")
        asked = await json_body(request, dict[str, Any]) or {}
        field = re.match(r"[^{]*\{\s*(codespaces|vehicles)\b", str(asked.get("query")))
        if not field:
            return reply({"errors": [{"message": "Validation error: no such field"}]})
        if field[1] == "codespaces":
            return reply({"data": {"codespaces": [{"codespaceId": CODESPACE}]}})
        fixes, now = list[Fix](), self.fleet.time()
        if set((asked.get("variables") or {}).values()) <= {None, CODESPACE}:
            for vehicle in self.fleet.vehicles:
                if fix := vehicle.latest(now):
                    earlier = vehicle.index % 2 and vehicle.latest(fix.at - 1)  # its last journey
                    fixes += [fix, earlier] if earlier else [fix]
        nameless = dict.fromkeys(("vehicleId", "codespace", "location", "lastUpdated"))
        return reply({"data": {"vehicles": [*map(self._row, fixes), nameless]}})

    def _row(self, fix: Fix) -> dict[str, Any]:
        return {
            "vehicleId": str(self.first_id + fix.vehicle),
            "codespace": {"codespaceId": CODESPACE},
            "mode": "BUS",
            "line": None,
            "lastUpdated": datetime.fromtimestamp(fix.at // 1, NORWAY).isoformat(),
            "location": {"latitude": fix.lat, "longitude": fix.lon},
            "speed": fix.speed_kmh and fix.speed_kmh / KMH_PER_METRE_PER_SECOND,
            "bearing": fix.course,
        }
