"""flespi's gateway: selectors in the path, options as JSON in `data`, and dotted keys."""

import re
from collections.abc import Iterator
from itertools import islice
from math import inf
from typing import Annotated, Any, ClassVar

from aiohttp import web
from msgspec import Meta, MsgspecError, Struct, field, json

from fleetmux.simulator.fleet import Vehicle
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import Handler, Refusal, VendorApi, count, imei, known, reply

Row = dict[str, Any]
ARRIVAL_BOUND = re.compile(r"server\.timestamp([<>])=([\d.]+)")


class Error(Refusal):
    def __init__(self, status: int, reason: str, code: int = 2) -> None:
        super().__init__(reply({"errors": [{"code": code, "reason": reason}]}, status))


class Query(Struct, forbid_unknown_fields=True):
    start: float = field(default=0, name="from")
    to: float = inf
    count: Annotated[int, Meta(ge=1)] | None = None
    reverse: bool = False
    fields: str = ""
    filter: str = ""


class FlespiApi(VendorApi):
    secrets: ClassVar = {"token": "simulated-flespi-token".ljust(64, "0")}
    first_id = 5_000_001

    partial_status = 200
    """The status of an answer that has errors for some of its devices."""
    paginates = True
    """Whether the device list comes in pages, or whole whatever the `limit`."""
    message_cap = 100_000
    """Where messages are cut in silence."""
    count_limit = inf
    """The largest `count` that is not refused."""
    filters_on_arrival = True
    """Whether a filter may name `server.timestamp`."""

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "/auth/info", self._info),
            ("GET", "/gw/devices/{selector}", self._devices),
            ("GET", "/gw/devices/{selector}/telemetry/{names}", self._telemetry),
            ("GET", "/gw/devices/{selector}/messages", self._messages),
        ]

    def too_many(self, retry_after: float) -> Refusal:
        return Error(429, "API calls limit exceeded", 7)

    def internal_error(self) -> object:
        return {"result": [], "errors": [{"code": 1, "reason": "internal error"}]}

    def fix_time(self, fix: Fix) -> float:
        return fix.at

    def _admit(self, request: web.Request) -> None:
        if request.headers.get("Authorization") != f"FlespiToken {self.secrets['token']}":
            raise Error(401, "the token is invalid or expired", 8)
        self.limit("calls", 200, 60)

    def _selected(self, request: web.Request) -> tuple[list[Vehicle], list[Row]]:
        self._admit(request)
        if (selector := request.match_info["selector"]) == "all":
            return self.fleet.vehicles, []
        if not re.fullmatch(r"\d{1,18}(,\d{1,18})*", selector):
            raise Error(400, "invalid selector")
        found = {int(key): self.vehicle(key) for key in selector.split(",")}
        errors = [{"code": 3, "id": key, "reason": "not found"} for key in found if not found[key]]
        return [*filter(None, found.values())], errors

    def _answer(self, result: list[Row], errors: list[Row], **more: object) -> web.Response:
        body = known({"result": result, "errors": errors or None} | more)
        return reply(body, self.partial_status if errors else 200)

    async def _info(self, request: web.Request) -> web.Response:
        self._admit(request)
        return self._answer([{"cid": 1}], [])

    async def _devices(self, request: web.Request) -> web.Response:
        vehicles, errors = self._selected(request)
        limit, offset = (count(request.query.get(name, "0")) for name in ("limit", "offset"))
        if limit is None or offset is None:
            raise Error(400, "limit and offset must be whole numbers")
        pagination = None
        if limit and self.paginates:
            pagination = {"limit": limit, "offset": offset, "count": len(vehicles)}
            vehicles = vehicles[offset : offset + limit]
        rows = [_only(self._device(each), request.query.get("fields", "")) for each in vehicles]
        return self._answer(rows, errors, pagination=pagination)

    def _device(self, vehicle: Vehicle) -> Row:
        return {
            "id": self.first_id + vehicle.index,
            "name": vehicle.name,
            "configuration": {"ident": imei(vehicle)},
            "device_type_id": 1,
            "connected": vehicle.latest(self.fleet.time()) is not None,
        }

    async def _telemetry(self, request: web.Request) -> web.Response:
        vehicles, errors = self._selected(request)
        names, rows = request.match_info["names"], []
        for vehicle in vehicles:
            telemetry = None
            if fix := vehicle.latest(self.fleet.time()):
                values = self._message(fix) | {"position": _position(fix)}
                values = _only(values, "" if names == "all" else names)
                telemetry = {name: {"ts": fix.at, "value": value} for name, value in values.items()}
            rows.append({"id": self.first_id + vehicle.index, "telemetry": telemetry})
        return self._answer(rows, errors)

    async def _messages(self, request: web.Request) -> web.Response:
        vehicles, errors = self._selected(request)
        try:
            query = json.decode(request.query.get("data", "{}"), type=Query)
        except MsgspecError as error:
            raise Error(400, str(error)) from None
        if (query.count or 0) > self.count_limit:
            raise Error(400, "count is too large")
        bounds = {">": -inf, "<": inf}
        for term in filter(None, query.filter.split("&&")):
            if not (self.filters_on_arrival and (bound := ARRIVAL_BOUND.fullmatch(term))):
                raise Error(400, f"cannot filter by {term}")
            bounds[bound[1]] = float(bound[2])
        fixes = (fix for each in vehicles for fix in self._matching(each, query, *bounds.values()))
        page = islice(fixes, min(query.count or self.message_cap, self.message_cap))
        return self._answer([_only(self._message(fix), query.fields) for fix in page], errors)

    def _matching(self, vehicle: Vehicle, query: Query, first: float, last: float) -> Iterator[Fix]:
        now = self.fleet.time()
        if first == -inf:
            fixes = vehicle.history(query.start, min(query.to, last), now)
        else:
            fixes = vehicle.arriving(first, min(last, now))
        fixes = (fix for fix in fixes if query.start <= fix.at <= query.to and fix.arrival <= last)
        return reversed(list(fixes)) if query.reverse else fixes

    def _message(self, fix: Fix) -> Row:
        return known(
            {
                "device.id": self.first_id + fix.vehicle,
                "ident": imei(self.fleet.vehicles[fix.vehicle]),
                "timestamp": fix.at,
                "server.timestamp": fix.arrival,
                "engine.ignition.status": fix.ignition,
                "vehicle.mileage": fix.odometer_km,
                "engine.motorhours": fix.engine_hours,
            }
        ) | {f"position.{name}": value for name, value in _position(fix).items()}


def _position(fix: Fix) -> Row:
    return known(
        {
            "latitude": fix.lat,
            "longitude": fix.lon,
            "altitude": fix.altitude_m,
            "speed": fix.speed_kmh,
            "direction": fix.course,
            "satellites": fix.satellites,
            "valid": True,
        }
    )


def _only(row: Row, fields: str) -> Row:
    return {name: row[name] for name in fields.split(",") if name in row} if fields else row
