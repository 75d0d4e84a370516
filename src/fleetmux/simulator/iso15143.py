"""ISO 15143-3: a paged snapshot in XML or JSON, each page of it to be read once in 15 minutes."""

from typing import Any

from aiohttp import web

from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.standards import StandardApi
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    count,
    iso_time,
    known,
    parse_time,
    reply,
    status,
    xml_of,
)

NAMESPACE = "http://standards.iso.org/iso/15143/-3"
PAGE = 100
QUOTA_SECONDS = 900
LOCATIONS = "/Fleet/Equipment/ID/{pin}/Locations/{start}/{end}/{page}"

Node = dict[str, Any]


class Iso15143Api(StandardApi):
    first_id = 900_001

    as_json = False
    first_page = 1
    last_links_to_itself = False
    has_history = True

    @property
    def credentials(self) -> dict[str, str]:
        own = {
            "url": f"{self.url}/Fleet/{self.first_page}",
            "history_url": self.url + LOCATIONS if self.has_history else None,
            "accept": "application/json" if self.as_json else None,
            "page_seconds": None if self.rate_limits else "0",
        }
        return super().credentials | known(own)

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("POST", "/token", self.token),
            ("GET", "/Fleet/{page}", self._snapshot),
            ("GET", LOCATIONS, self._locations),
        ]

    async def _snapshot(self, request: web.Request) -> web.Response:
        first, vehicles = self._admit(request), self.fleet.vehicles
        machines = list(map(self._machine, vehicles[first : first + PAGE]))
        return self._page(request, "Fleet", {"Equipment": machines}, len(vehicles) > first + PAGE)

    async def _locations(self, request: web.Request) -> web.Response:
        first, asked, now = self._admit(request), request.match_info, self.fleet.time()
        try:
            start, end = parse_time(asked["start"]), parse_time(asked["end"])
        except ValueError as error:
            raise status(400, str(error)) from None
        if not (vehicle := self.vehicle(asked["pin"].removeprefix("PIN"))):
            raise status(404)
        if not (arrived := vehicle.arrived_numbers(start, end - 1e-6, now)):
            raise status(404)
        rows = [_location(vehicle.fix(number)) for number in arrived[first : first + PAGE]]
        more = len(arrived) > first + PAGE
        return self._page(request, "LocationMessages", {"Location": rows}, more)

    def _admit(self, request: web.Request) -> int:
        """The index of the page's first row."""
        self.admit(request)
        self.limit(request.path, 1, QUOTA_SECONDS)
        self.limit("pool", 50, QUOTA_SECONDS)
        if (page := count(request.match_info["page"])) is None or page < self.first_page:
            raise status(400, "No such page")
        return (page - self.first_page) * PAGE

    def _page(self, request: web.Request, root: str, rows: Node, more: bool) -> web.Response:
        # Some makers' links name a wrong host, so these name none.
        stem, _, page = request.path.rpartition("/")
        links = [{"rel": "self", "href": request.path}]
        if more or self.last_links_to_itself:
            links.append({"rel": "next", "href": f"{stem}/{int(page) + more}"})
        if request.headers.get("Accept") == "application/json":
            spelt = [{"Rel": link["rel"].title(), "Href": link["href"]} for link in links]
            return reply({"Links": spelt} | rows)
        text = xml_of(root, {"xmlns": NAMESPACE, "Links": links} | rows, ("xmlns", "datetime"))
        return web.Response(body=text.encode(), content_type="application/xml")

    def _machine(self, vehicle: Vehicle) -> Node:
        serial = self.device_id(vehicle.index)
        header = {"EquipmentID": vehicle.name, "SerialNumber": serial, "PIN": f"PIN{serial}"}
        if not (fix := vehicle.latest(self.fleet.time())):
            return {"EquipmentHeader": header}
        at = {"datetime": (location := _location(fix))["datetime"]}
        return {
            "EquipmentHeader": header,
            "Location": location,
            "CumulativeOperatingHours": at | {"Hour": fix.engine_hours},
            "Distance": at | {"OdometerUnits": "kilometre", "Odometer": fix.odometer_km},
            "EngineStatus": at | {"Running": fix.ignition},
        }


def _location(fix: Fix) -> Node:
    return {
        "datetime": iso_time(fix.at // 1, precision="seconds"),
        "Latitude": fix.lat,
        "Longitude": fix.lon,
        "Altitude": fix.altitude_m,
        "AltitudeUnits": "metre",
    }
