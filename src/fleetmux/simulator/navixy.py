"""Navixy's Platform API and its raw data API: JSON posts, errors as HTTP 400, local times."""

from collections.abc import Callable, Iterable
from datetime import datetime, timedelta, timezone
from functools import partial
from typing import Annotated, Any, ClassVar, TypeVar

from aiohttp import web
from msgspec import Meta, MsgspecError, Struct, convert, field

from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import (
    Handler,
    Refusal,
    VendorApi,
    imei,
    json_body,
    known,
    parse_time,
    reply,
    scaled,
    status,
)

T = TypeVar("T")
Row = dict[str, Any]
ZONE_NAME, ZONE = "America/Bogota", timezone(timedelta(hours=-5))
LOCAL = "%Y-%m-%d %H:%M:%S"


class Error(Refusal):
    def __init__(self, code: int, description: str, http: int = 400) -> None:
        self.body = {"success": False, "status": {"code": code, "description": description}}
        super().__init__(reply(self.body, http))


class Trackers(Struct):
    trackers: Annotated[list[int], Meta(max_length=2000)]
    list_blocked: bool = False
    allow_not_exist: bool = False


class Period(Struct):
    start: str = field(name="from")
    to: str


class TrackQuery(Period):
    tracker_id: int
    simplify: bool = True
    filter: bool = True


class RawQuery(Period):
    tracker_id: int
    columns: list[str]
    server_time_filter: Period | None = None


class NavixyApi(VendorApi):
    secrets: ClassVar = {"username": "demo@example.com", "password": "simulated-navixy-password"}
    api_key = "5" * 32
    first_id = 3_000_001
    sessions: Sessions[bool]

    has_raw_data = True
    raw_null = "\\N"
    raw_lag = 0.0
    """The seconds after its arrival that a message shows in the raw data."""
    knows_iso_times = True
    """Whether the switch to ISO 8601 works. If not, times are local in both directions."""
    longest_span = 30 * 86_400
    blocked: frozenset[int] = frozenset()
    """The vehicles, by index, whose plan has run out."""

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet)
        self.sessions = Sessions(fleet.time, 30 * 86_400, sliding=True, capacity=1000)

    @property
    def credentials(self) -> dict[str, str]:
        return super().credentials | {"url": self.url + "/v2"}

    def routes(self) -> list[tuple[str, str, Handler]]:
        actions: dict[str, Callable[[Row, bool], Row]] = {
            "user/settings/read": lambda *_: {"settings": {"time_zone": ZONE_NAME}},
            "tracker/list": lambda *_: {"list": [*map(self._tracker, self.fleet.vehicles)]},
            "tracker/get_states": self._states,
            "tracker/readings/batch_list": self._readings,
            "track/read": self._track,
        }
        return [
            ("POST", "/v2/user/auth", self._auth),
            ("POST", "/dwh/v1/tracker/raw_data/read", self._raw_data),
            *(("POST", f"/v2/{name}", partial(self._act, act)) for name, act in actions.items()),
        ]

    def too_many(self, retry_after: float) -> Refusal:
        return Error(15, "Too many requests (rate limit exceeded)", 429)

    def internal_error(self) -> object:
        return Error(6, "Unexpected error").body

    async def _auth(self, request: web.Request) -> web.Response:
        given = await self._body(request)
        if [given.get("login"), given.get("password")] != [*self.secrets.values()]:
            raise Error(102, "Wrong login or password")
        return reply({"success": True, "type": "authenticated", "hash": self.sessions.open(True)})

    async def _act(self, act: Callable[[Row, bool], Row], request: web.Request) -> web.Response:
        given = await self._body(request)
        if not self._is_known(request):
            raise Error(4, "User or API key not found or session ended")
        iso = self.knows_iso_times and request.headers.get("NVX-ISO-DateTime") == "true"
        return reply({"success": True} | act(given, iso))

    async def _body(self, request: web.Request) -> Row:
        self.limit("requests", 50, 1)
        if (given := await json_body(request, Row)) is None:
            raise Error(5, "Wrong request format")
        return given

    def _is_known(self, request: web.Request) -> bool:
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        return scheme == "NVX" and (key == self.api_key or bool(self.sessions.get(key)))

    def _allowed(self, tracker_id: int) -> Vehicle:
        if not (vehicle := self.vehicle(tracker_id)):
            raise Error(201, "Not found in the database")
        if vehicle.index in self.blocked:
            raise Error(208, "Device blocked", 403)
        return vehicle

    def _tracker(self, vehicle: Vehicle) -> Row:
        blocked = vehicle.index in self.blocked
        source = {"id": 901 + vehicle.index, "device_id": imei(vehicle), "blocked": blocked}
        return {"id": self.first_id + vehicle.index, "label": vehicle.name, "source": source}

    def _states(self, given: Row, iso: bool) -> Row:
        query = _parsed(given, Trackers)
        answer: Row = {"states": {}, "blocked": [], "not_exist": []}
        for id in query.trackers:
            try:
                answer["states"][str(id)] = self._state(self._allowed(id), iso)
            except Error:
                if not (query.list_blocked if self.vehicle(id) else query.allow_not_exist):
                    raise
                answer["blocked" if self.vehicle(id) else "not_exist"].append(id)
        return answer

    def _state(self, vehicle: Vehicle, iso: bool) -> Row:
        if not (fix := vehicle.latest(now := self.fleet.time())):
            gps: Row = {"updated": None, "location": {"lat": 0, "lng": 0}}
            return {"connection_status": "just_registered", "gps": gps}
        gps = {"updated": _time(fix.at, iso), "location": {"lat": fix.lat, "lng": fix.lon}}
        return {
            "connection_status": "active",
            "movement_status": "moving" if fix.speed_kmh else "parked",
            "ignition": fix.ignition,
            "last_update": _time(vehicle.last_arrival(now) or 0, iso),
            "gps": gps | _motion(fix),
        }

    def _readings(self, given: Row, iso: bool) -> Row:
        result = {}
        for id in _parsed(given, Trackers).trackers:
            fix = self._allowed(id).latest(self.fleet.time())
            values = {"odometer": fix.odometer_km, "engine_hours": fix.engine_hours} if fix else {}
            counters = [{"type": name, "value": value} for name, value in known(values).items()]
            result[str(id)] = {"inputs": [], "states": [], "counters": counters}
        return {"result": result}

    def _track(self, given: Row, iso: bool) -> Row:
        query = _parsed(given, TrackQuery)
        vehicle, (start, end) = self._allowed(query.tracker_id), _period(query, iso)
        if end - start > self.longest_span:
            raise Error(211, "Requested time span is too big")
        fixes = vehicle.history(start + 1, end - 0.000001, self.fleet.time())
        kept = [fix for fix in fixes if fix.speed_kmh or not query.filter]
        points = [
            {"get_time": _time(fix.at, iso), "lat": fix.lat, "lng": fix.lon, "address": ""}
            | _motion(fix)
            | known({"satellites": fix.satellites})
            for fix in kept[:: 3 if query.simplify else 1]
        ]
        return {"limit_exceeded": False, "list": points}

    async def _raw_data(self, request: web.Request) -> web.Response:
        query = _parsed(await self._body(request), RawQuery)
        if not self.has_raw_data:
            raise status(404, "Not Found")
        if not self._is_known(request):
            problem = {"type": "errors/default/unauthorized", "title": "Unauthorized"}
            return reply(problem | {"status": 401}, 401)
        if request.headers.get("Accept") != "text/csv":
            raise status(406)
        vehicle, (start, end) = self._allowed(query.tracker_id), _period(query, True)
        now = self.fleet.time() - self.raw_lag
        fixes: Iterable[Fix] = vehicle.history(start, end, now)
        if query.server_time_filter:
            first, last = _period(query.server_time_filter, True)
            arrived = vehicle.arriving(first, min(last, now))
            fixes = (fix for fix in arrived if start <= fix.at <= end)
        names = ["msg_time", *query.columns]
        lines = [[f'"{name}"' for name in names], *(self._cells(fix, names) for fix in fixes)]
        text = "".join(",".join(line) + "\n" for line in lines)
        return web.Response(text=text, content_type="text/csv")

    def _cells(self, fix: Fix, names: list[str]) -> list[str]:
        taken, arrived = (
            f'"{datetime.fromtimestamp(at, ZONE):%Y-%m-%dT%H:%M:%S%z}"'
            for at in (fix.at, fix.arrival)
        )
        row = {"msg_time": taken, "server_time": arrived, "gps_fix_type": '"HAS_FIX"'}
        cells = row | {"lat": fix.lat, "lng": fix.lon, "satellites": fix.satellites or -1}
        cells |= _motion(fix)
        return [str(cells.get(name, self.raw_null)) for name in names]


def _parsed(given: Row, shape: type[T]) -> T:
    try:
        return convert(given, shape)
    except MsgspecError as error:
        raise Error(7, f"Invalid parameters: {error}") from None


def _period(period: Period, iso: bool) -> tuple[float, float]:
    try:
        start, end = (
            parse_time(text)
            if iso
            else datetime.strptime(text, LOCAL).replace(tzinfo=ZONE).timestamp()
            for text in (period.start, period.to)
        )
    except ValueError:
        raise Error(7, "Invalid parameters: from, to") from None
    if end <= start:
        raise Error(7, "Invalid parameters: to must be after from")
    return start, end


def _time(seconds: float, iso: bool) -> str:
    moment = datetime.fromtimestamp(seconds // 1, ZONE)
    return moment.isoformat() if iso else moment.strftime(LOCAL)


def _motion(fix: Fix) -> Row:
    readings = {"speed": fix.speed_kmh, "heading": fix.course, "alt": fix.altitude_m}
    return known({name: scaled(value, 1) for name, value in readings.items()})
