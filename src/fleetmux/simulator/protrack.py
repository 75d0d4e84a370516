"""Protrack365's Open API: signed logins that evict each other, and errors inside HTTP 200."""

from hashlib import md5
from itertools import islice
from typing import Any, ClassVar

from aiohttp import web

from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.vendor import Handler, Refusal, VendorApi, count, known, reply, scaled
from fleetmux.tracks.units import METRES_PER_KM

TOKEN_SECONDS = 7200
CLOCK_SECONDS = 300
IMEI_LIMIT = 100
PLAYBACK_PAGE = 1000
NEVER_ONLINE, ONLINE, OFFLINE = 1, 2, 4


class Error(Refusal):
    def __init__(self, code: int, message: str) -> None:
        super().__init__(reply({"code": code, "message": message}))


class ProtrackApi(VendorApi):
    secrets: ClassVar = {"username": "demo fleet", "password": "simulated-protrack-password"}
    first_id = 860_000_000_000_001
    sessions: Sessions[bool]

    dead_token_code = 10011
    """What a superseded or expired token gets."""
    refusal_fails_call = True
    """Whether one refused IMEI fails all of `track`, or is left out."""
    empty_range_is_error = True
    """Whether a period without points is code 20023 rather than an empty record."""
    plays_back_stops = True
    expired: frozenset[int] = frozenset()
    """The vehicles, by index, that are listed but whose subscription has run out."""

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet)
        self.sessions = Sessions(fleet.time, TOKEN_SECONDS, sliding=False, capacity=1)

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "/api/authorization", self._authorization),
            ("GET", "/api/device/list", self._devices),
            ("GET", "/api/track", self._track),
            ("GET", "/api/playback", self._playback),
        ]

    def too_many(self, retry_after: float) -> Refusal:
        return Error(10009, "request too frequent")

    def internal_error(self) -> object:
        return {"code": 10000, "message": "system error"}

    async def _authorization(self, request: web.Request) -> web.Response:
        time, account = _seconds(request, "time"), _required(request, "account")
        signature = _md5(_md5(self.secrets["password"]) + str(time))
        if abs(time - self.fleet.time()) > CLOCK_SECONDS:
            raise Error(10014, "request time error")
        if (account, _required(request, "signature")) != (self.secrets["username"], signature):
            raise Error(20001, "account or password error")
        return _record({"access_token": self.sessions.open(True), "expires_in": TOKEN_SECONDS})

    async def _devices(self, request: web.Request) -> web.Response:
        self._admit(request)
        return _record(
            [
                {"imei": self.device_id(each.index), "devicename": each.name, "platenumber": ""}
                for each in self.fleet.vehicles
            ]
        )

    async def _track(self, request: web.Request) -> web.Response:
        self._admit(request)
        if len(imeis := _required(request, "imeis").split(",")) > IMEI_LIMIT:
            raise Error(10006, "parameter out of range")
        rows = []
        for imei in reversed(imeis):  # rows come in no promised order
            try:
                rows.append(self._row(self._allowed(imei)))
            except Error:
                if self.refusal_fails_call:
                    raise
        return _record(rows)

    async def _playback(self, request: web.Request) -> web.Response:
        self._admit(request)
        vehicle = self._allowed(_required(request, "imei"))
        period = _seconds(request, "begintime"), _seconds(request, "endtime") + 0.999999
        points = (
            f"{fix.lon},{fix.lat},{int(fix.at)},{fix.speed_kmh or 0:.0f},{fix.course or 0:.0f}"
            for fix in vehicle.history(*period, self.fleet.time())
            if fix.speed_kmh or self.plays_back_stops
        )
        text = ";".join(islice(points, PLAYBACK_PAGE))
        if not text and self.empty_range_is_error:
            raise Error(20023, "no data")
        return _record(text or None)

    def _admit(self, request: web.Request) -> None:
        if not self.sessions.get(_required(request, "access_token")):
            raise Error(self.dead_token_code, "access_token error")

    def _allowed(self, imei: str) -> Vehicle:
        if not (vehicle := self.vehicle(imei)):
            raise Error(10013, "imei is not authorized")
        if vehicle.index in self.expired:
            raise Error(20046, "device expired")
        return vehicle

    def _row(self, vehicle: Vehicle) -> dict[str, Any]:
        now = self.fleet.time()
        row: dict[str, Any] = {"imei": self.device_id(vehicle.index), "servertime": int(now)}
        row |= dict.fromkeys(("gpstime", "latitude", "longitude", "speed", "course"), 0)
        row |= dict.fromkeys(("accstatus", "mileage", "odometer", "battery", "doorstatus"), -1)
        row |= {"externalpower": "", "temperature": [], "datastatus": NEVER_ONLINE}
        if not (fix := vehicle.latest(now)):
            return row
        return row | known(
            {
                "gpstime": int(fix.at),
                "systemtime": int(fix.arrival),
                "hearttime": int(vehicle.last_arrival(now) or 0),
                "latitude": fix.lat,
                "longitude": fix.lon,
                "speed": scaled(fix.speed_kmh, 1),
                "course": scaled(fix.course, 1),
                "accstatus": scaled(fix.ignition, 1),
                "mileage": scaled(fix.odometer_km, METRES_PER_KM),
                "datastatus": ONLINE if now - fix.arrival < 600 else OFFLINE,
            }
        )


def _record(record: object) -> web.Response:
    return reply(known({"code": 0, "record": record}))


def _required(request: web.Request, name: str) -> str:
    if not (value := request.query.get(name)):
        raise Error(10005, f"missing required parameter {name}")
    return value


def _seconds(request: web.Request, name: str) -> int:
    if (value := count(_required(request, name))) is None:
        raise Error(10004, f"parameter error {name}")
    return value


def _md5(text: str) -> str:
    return md5(text.encode(), usedforsecurity=False).hexdigest()
