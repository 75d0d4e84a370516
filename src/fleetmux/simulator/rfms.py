"""rFMS: positions and statuses by arrival time, in the dialect that `Accept` must name."""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import partial
from math import ceil, inf
from secrets import token_urlsafe
from typing import Any

from aiohttp import web

from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.standards import StandardApi, oauth_error
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    Refusal,
    iso_time,
    known,
    parse_time,
    reply,
    scaled,
)
from fleetmux.tracks.units import METRES_PER_KM

VIN_PREFIX = "YS2SIM"
STATUS_EVERY = 30
"""One fix in this many also has a status."""
LISTS = {
    "vehicles": ("vehicle", "vehicles"),
    "vehiclepositions": ("vehiclePosition", "vehiclePositions"),
    "vehiclestatuses": ("vehicleStatus", "vehicleStatuses"),
}
OLD_KEYS = {"vin": "VIN", "gnssPosition": "GNSSPosition"}

Rows = tuple[list[dict[str, Any]], bool]


class RfmsApi(StandardApi):
    first_id = 1

    dialect = "4.0"
    """Or `2.1`, or `scania`."""
    page_size = 100
    longest_window = inf
    """The seconds of history beyond which a reply is too large."""
    has_statuses = True
    holds_back_second = False
    """Whether what arrived in the current second is left for the next request."""
    _challenge = ""

    @property
    def credentials(self) -> dict[str, str]:
        own = {"token_url": f"{self.url}/auth"} if self.dialect == "scania" else {}
        return super().credentials | own | {"dialect": self.dialect}

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("POST", "/token", self.token),
            ("POST", "/auth/clientid2challenge", self._challenge_client),
            ("POST", "/auth/response2token", self._answer),
            *(("GET", f"/{resource}", partial(self._list, resource)) for resource in LISTS),
        ]

    def too_many(self, retry_after: float) -> Refusal:
        reset = str(ceil(self.fleet.time() + retry_after))
        return Refusal(web.Response(status=429, headers={"X-Rate-Limit-Reset": reset}))

    def device_id(self, vehicle: int) -> str:
        return f"{VIN_PREFIX}{vehicle + 1:011}"

    def vehicle(self, device_id: object) -> Vehicle | None:
        return super().vehicle(str(device_id).removeprefix(VIN_PREFIX))

    async def _challenge_client(self, request: web.Request) -> web.Response:
        if (await request.post()).get("clientId") != self.secrets["client_id"]:
            raise oauth_error(401, "invalid_client")
        self._challenge = token_urlsafe(16)
        return reply({"challenge": self._challenge})

    async def _answer(self, request: web.Request) -> web.Response:
        key = urlsafe_b64decode(self.secrets["client_secret"] + "==")
        digest = hmac.digest(key, urlsafe_b64decode(self._challenge + "=="), "sha256")
        if (await request.post()).get("Response") != urlsafe_b64encode(digest).decode().strip("="):
            raise oauth_error(401, "invalid_response")
        return reply({"token": self.sessions.open(True), "refreshToken": token_urlsafe()})

    async def _list(self, resource: str, request: web.Request) -> web.Response:
        self.admit(request)
        accept = f"application/json; rfms={resource}.v4.0"
        if self.dialect == "2.1":
            accept = f"application/vnd.fmsstandard.com.{resource.capitalize()}.v2.1+json"
        if request.headers.get("Accept") != accept:
            raise oauth_error(406, "NotAcceptable")
        if resource == "vehiclestatuses" and not self.has_statuses:
            raise oauth_error(403, "Forbidden")
        self.limit(resource, 10 if resource == "vehicles" else 90, 900)
        rows, more = self._rows(resource, request)
        served = iso_time(self.fleet.time() // 1, precision="seconds")
        tail = {"moreDataAvailable": more, "requestServerDateTime": served}
        one, many = LISTS[resource]
        if self.dialect == "2.1":
            return reply(_pascal({one: rows} | tail))
        return reply({f"{one}Response": {many: rows}} | tail)

    def _rows(self, resource: str, request: web.Request) -> Rows:
        query, vehicles, now = request.query, self.fleet.vehicles, self.fleet.time()
        for name in {"vin", "lastVin"} & query.keys():
            if not (named := self.vehicle(query[name])):
                raise oauth_error(404, "UnknownVin")
            vehicles = [named] if name == "vin" else vehicles[named.index + 1 :]
        size = self.page_size
        if resource == "vehicles":
            rows = [
                {"vin": self.device_id(each.index), "customerVehicleName": each.name}
                for each in vehicles[:size]
            ]
            return rows, len(vehicles) > size
        latest_only = query.get("latestOnly") == "true"
        if latest_only == ("starttime" in query) or (latest_only and "stoptime" in query):
            raise oauth_error(400, "Give either starttime or latestOnly")
        row = self._position if resource == "vehiclepositions" else self._status
        if latest_only:
            fixes = [fix for vehicle in vehicles if (fix := vehicle.latest(now))]
            return list(map(row, fixes[:size])), len(fixes) > size
        start, stop = _time(query["starttime"]), _time(query.get("stoptime"))
        if self.holds_back_second:
            stop = min(stop, now // 1)
        if min(stop, now) - start > self.longest_window:
            raise oauth_error(403, "ResponseTooLarge")
        page: list[Fix] = []
        for fix in self.fleet.feed((start, -1, 0), min(stop - 1e-6, now), vehicles):
            if resource == "vehiclepositions" or fix.number % STATUS_EVERY == 0:
                # No page ends within a second, or the standard's way of paging would lose rows.
                if len(page) >= size and fix.arrival // 1 > page[-1].arrival // 1:
                    return list(map(row, page)), True
                page.append(fix)
        return list(map(row, page)), False

    def _head(self, fix: Fix) -> dict[str, Any]:
        return {
            "vin": self.device_id(fix.vehicle),
            "triggerType": {"triggerType": "TIMER", "context": "RFMS"},
            "receivedDateTime": iso_time(fix.arrival),
        }

    def _gnss(self, fix: Fix) -> dict[str, Any]:
        scania = self.dialect == "scania"
        gnss = {
            "latitude": fix.lat,
            "longitude": fix.lon,
            "heading": str(fix.course) if scania and fix.course is not None else fix.course,
            "altitude": scaled(fix.altitude_m, 1),
            "speed": fix.speed_kmh,
            "positionDateTime": iso_time(fix.at // 1, "" if scania else "Z", "seconds"),
        }
        return {"gnssPosition": known(gnss)}

    def _position(self, fix: Fix) -> dict[str, Any]:
        return self._head(fix) | self._gnss(fix)

    def _status(self, fix: Fix) -> dict[str, Any]:
        counters = {
            "hrTotalVehicleDistance": scaled(fix.odometer_km, METRES_PER_KM),
            "totalEngineHours": fix.engine_hours,
        }
        return self._head(fix) | known(counters) | {"snapshotData": self._gnss(fix)}


def _time(text: str | None) -> float:
    try:
        return inf if text is None else parse_time(text) // 1
    except ValueError as error:
        raise oauth_error(400, str(error)) from None


def _pascal(value: Any) -> Any:
    if isinstance(value, dict):
        return {OLD_KEYS.get(k) or k[0].upper() + k[1:]: _pascal(v) for k, v in value.items()}
    return list(map(_pascal, value)) if isinstance(value, list) else value
