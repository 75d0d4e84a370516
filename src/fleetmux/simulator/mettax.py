"""MettaX: POSTs with a bare token, errors inside HTTP 200, and pages of 100."""

from datetime import UTC, datetime
from typing import Any, ClassVar

from aiohttp import web

from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    Refusal,
    VendorApi,
    iso_time,
    json_body,
    reply,
    scaled,
)

PAGE = 100
IDLE_SECONDS = 4 * 3600
LONGEST_SECONDS = 30 * 86_400
MALFORMED = 10002

Asked = dict[str, Any]


class Error(Refusal):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(reply({"code": code, "data": None, "msg": message}))


class MettaxApi(VendorApi):
    secrets: ClassVar = {"api_key": "simulated-mettax-key", "api_secret": "simulated-mettax-secret"}
    first_id = 700_000_000_001
    sessions: Sessions[bool]

    includes_ends = True
    newest_first = False
    numbers_as_text = False

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet)
        self.sessions = Sessions(fleet.time, IDLE_SECONDS, sliding=True, capacity=100)

    def routes(self) -> list[tuple[str, str, Handler]]:
        calls = {
            "system/createToken": self._token,
            "device/types": self._types,
            "device/page": self._devices,
            "device/shadow/deviceIds": self._shadows_by_id,
            "device/shadow/customer": self._shadows_of_customer,
            "gps/history": self._history,
        }
        return [("POST", f"/v2/openapi/{path}", handler) for path, handler in calls.items()]

    def internal_error(self) -> object:
        return {"code": 10002, "data": None, "msg": "system busy"}

    async def _token(self, request: web.Request) -> web.Response:
        asked = await json_body(request, Asked) or {}
        if [asked.get("apiKey"), asked.get("apiSecret")] != list(self.secrets.values()):
            raise Error(20001, "apiKey or apiSecret error")
        return _data(self.sessions.open(True))

    async def _types(self, request: web.Request) -> web.Response:
        await self._admit(request)
        return _data(["MC202L"])

    async def _devices(self, request: web.Request) -> web.Response:
        asked = await self._admit(request, subsumption=bool, pageIndex=int)
        vehicles, first = self.fleet.vehicles, (asked["pageIndex"] - 1) * PAGE
        rows = [
            {"id": self.device_id(each.index), "deviceName": each.name}
            for each in vehicles[first : first + PAGE]
        ]
        return _data({"total": len(vehicles), "size": PAGE, "records": rows})

    async def _shadows_by_id(self, request: web.Request) -> web.Response:
        ids = (await self._admit(request, deviceIds=str))["deviceIds"].split(",")
        return self._shadows(list(filter(None, map(self.vehicle, ids))))

    async def _shadows_of_customer(self, request: web.Request) -> web.Response:
        await self._admit(request, customerId=str)
        return self._shadows(self.fleet.vehicles)

    def _shadows(self, vehicles: list[Vehicle]) -> web.Response:
        now = self.fleet.time()
        return _data(
            [
                {
                    "deviceData": self._row(fix) | {"odometer": fix.odometer_km, "address": ""},
                    "expand": {"status": now - fix.arrival < 600, "reportTime": _time(fix.at)},
                }
                for vehicle in vehicles
                if (fix := vehicle.latest(now))
            ]
        )

    async def _history(self, request: web.Request) -> web.Response:
        asked = await self._admit(request, deviceId=str, startTime=str, endTime=str, pageIndex=int)
        start, end = _seconds(asked["startTime"]), _seconds(asked["endTime"])
        if end - start >= LONGEST_SECONDS:
            raise Error(20012, "time range too wide")
        if not (vehicle := self.vehicle(asked["deviceId"])):
            return _data({"total": 0, "records": None})
        period = (start, end + 0.999999) if self.includes_ends else (start + 1, end - 1e-6)
        now, first = self.fleet.time(), (asked["pageIndex"] - 1) * PAGE
        numbers = vehicle.arrived_numbers(*period, now)[:: -1 if self.newest_first else 1]
        fixes = map(vehicle.fix, numbers[first : first + PAGE])
        rows = [self._row(fix) | {"reportTime": _time(fix.at)} for fix in fixes]
        return _data({"total": len(numbers), "records": rows})

    async def _admit(self, request: web.Request, **needed: type) -> Asked:
        if not self.sessions.get(request.headers.get("Authorization", "")):
            raise Error(401, "token invalid")
        asked = await json_body(request, Asked)
        if asked is None or any(type(asked.get(name)) is not needed[name] for name in needed):
            raise Error(MALFORMED, "system busy")
        return asked

    def _row(self, fix: Fix) -> dict[str, Any]:
        numbers = {"lat": fix.lat, "lon": fix.lon, "speed": fix.speed_kmh, "course": fix.course}
        numbers |= {"acc": scaled(fix.ignition, 1), "num": fix.satellites, "type": 1}
        row = {"deviceId": self.device_id(fix.vehicle), "deviceTime": _time(fix.arrival)}
        if self.numbers_as_text:
            return row | {name: str(it) for name, it in numbers.items() if it is not None}
        return row | numbers


def _data(data: object) -> web.Response:
    return reply({"code": 0, "data": data, "msg": ""})


def _time(seconds: float) -> str:
    return iso_time(seconds // 1, "", "seconds").replace("T", " ")


def _seconds(text: str) -> float:
    try:
        return datetime.strptime(text, "%Y-%m-%d %H:%M:%S").replace(tzinfo=UTC).timestamp()
    except ValueError:
        raise Error(MALFORMED, "system busy") from None
