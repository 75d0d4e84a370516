"""Wialon's Remote API: form posts, sessions, flags, and errors inside HTTP 200."""

from collections.abc import Callable
from fnmatch import fnmatch
from typing import Annotated, Any, ClassVar, Literal, TypeVar

from aiohttp import web
from msgspec import Meta, MsgspecError, Struct, convert, field, json

from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.track import Fix
from fleetmux.simulator.vendor import Handler, Refusal, VendorApi, imei, known, reply
from fleetmux.tracks.units import KM_PER_MILE

BASE, MESSAGES, HARDWARE, POSITION, SENSORS, COUNTERS = 1, 32, 256, 1024, 4096, 8192
HAS_POSITION, HAS_INPUTS = 1, 2
BAD_SESSION, BAD_SERVICE, BAD_INPUT, DENIED, BAD_TOKEN, SKIPPED = 1, 2, 4, 7, 8, 10
NO_MESSAGES, TOO_MANY = 1001, 1003

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0)]
Params = dict[str, Any]


class Error(Refusal):
    def __init__(self, code: int, reason: str | None = None) -> None:
        self.body = known({"error": code, "reason": reason})
        super().__init__(reply(self.body))


class Session(Struct):
    sid: str = ""
    found: list[Vehicle] | None = None
    loaded: list[Fix] = []
    watched: dict[int, int] = {}
    """The flags subscribed to, by vehicle."""
    queue: list[Fix] = []
    queued_until: float = 0


class Spec(Struct, rename="camel"):
    items_type: str
    prop_name: Literal["sys_name", "sys_id", "sys_unique_id"]
    prop_value_mask: str
    sort_type: str


class Watch(Struct):
    type: Literal["type", "id", "col"]
    data: str | int | list[int]
    flags: Count
    mode: Literal[0, 1, 2]


class Call(Struct):
    svc: str
    params: Params = field(default_factory=dict)


class WialonApi(VendorApi):
    secrets: ClassVar = {"token": "simulated-wialon-token-".ljust(72, "0")}
    first_id = 20_000_001
    sessions: Sessions[Session]

    empty_range_is_error = False
    """Whether a period without messages is error 1001 rather than a count of 0."""
    feed_delivers_late = True
    """Whether `avl_evts` carries a message that is older than the unit's newest."""
    imperial = False
    """Whether units are set to US measures, which puts `cnm` in miles."""

    def __init__(self, fleet: Fleet) -> None:
        super().__init__(fleet)
        self.sessions = Sessions(fleet.time, seconds=300, sliding=True, capacity=100)
        self._services: dict[str, Callable[[Session, Params], object]] = {
            "core/logout": self._logout,
            "core/batch": self._batch,
            "core/search_items": self._search_items,
            "core/search_item": self._search_item,
            "core/update_data_flags": self._update_data_flags,
            "messages/load_interval": self._load_interval,
            "messages/get_messages": self._get_messages,
            "messages/unload": self._unload,
        }

    def routes(self) -> list[tuple[str, str, Handler]]:
        return [("POST", "/wialon/ajax.html", self._ajax), ("POST", "/avl_evts", self._events)]

    def too_many(self, retry_after: float) -> Refusal:
        return Error(TOO_MANY, "LIMIT api_concurrent")

    def internal_error(self) -> object:
        return {"error": 5}

    async def call_name(self, request: web.Request, path: str) -> str:
        service = (await _fields(request)).get("svc", "")
        return service if service == "token/login" or service in self._services else path

    async def _ajax(self, request: web.Request) -> web.Response:
        if request.content_type != "application/x-www-form-urlencoded":
            raise Error(BAD_INPUT)
        fields = await _fields(request)
        try:
            params = json.decode(fields.get("params", ""), type=Params)
        except MsgspecError:
            raise Error(BAD_INPUT) from None
        if fields.get("svc") == "token/login":
            return reply(self._login(params))
        return reply(self._run(self._session(fields), Call(fields.get("svc", ""), params)))

    async def _events(self, request: web.Request) -> web.Response:
        session = self._session(await _fields(request))
        self.limit(f"events {session.sid}", 10, 10)
        self._enqueue(session)
        events = [
            {"i": self.first_id + f.vehicle, "t": "m", "d": _message(f)} for f in session.queue
        ]
        session.queue = []
        return reply({"tm": int(session.queued_until), "events": events})

    def _login(self, params: Params) -> object:
        token = _param(params, "token", str)
        if token != self.secrets["token"]:
            self.limit("failed logins", 10, 60)
            raise Error(BAD_TOKEN) if len(token) == 72 else Error(BAD_INPUT, "WRONG_TOKEN_LENGTH")
        self.limit("logins", 120, 60)
        with_user = _param({"fl": 2} | params, "fl", int) & 2
        session = Session(queued_until=self.fleet.time())
        session.sid = self.sessions.open(session)
        user = {"nm": "demo", "id": 1, "prp": {}} if with_user else None
        return known({"eid": session.sid, "tm": int(self.fleet.time()), "au": "demo", "user": user})

    def _session(self, fields: dict[str, str]) -> Session:
        if session := self.sessions.get(fields.get("sid", "")):
            return session
        raise Error(BAD_SESSION)

    def _run(self, session: Session, call: Call) -> object:
        if call.svc not in self._services:
            raise Error(BAD_SERVICE)
        return self._services[call.svc](session, call.params)

    def _logout(self, session: Session, params: Params) -> object:
        self.sessions.close(session.sid)
        return {"error": 0}

    def _batch(self, session: Session, params: Params) -> object:
        stop_on_error, failed = _param({"flags": 0} | params, "flags", int) & 1, False
        results: list[object] = []
        for call in _param(params, "params", list[Call]):
            try:
                skipped = failed and stop_on_error
                results.append({"error": SKIPPED} if skipped else self._run(session, call))
            except Error as error:
                results.append(error.body)
                failed = True
        return results

    def _search_items(self, session: Session, params: Params) -> object:
        spec = _param(params, "spec", Spec)
        force, flags, first, last = _counts(params, "force", "flags", "from", "to")
        if force or session.found is None:
            units = self.fleet.vehicles if spec.items_type == "avl_unit" else []
            session.found = sorted(
                (v for v in units if self._matches(v, spec)), key=lambda v: v.name
            )
        page, now = session.found[first : last + 1 if last else None], self.fleet.time()
        return {
            "searchSpec": spec,
            "dataFlags": flags,
            "totalItemsCount": len(session.found),
            "indexFrom": first,
            "indexTo": last,
            "items": [self._unit(vehicle, flags, now) for vehicle in page],
        }

    def _matches(self, vehicle: Vehicle, spec: Spec) -> bool:
        if spec.prop_value_mask == "*":
            return True
        ids = {"sys_id": self.device_id(vehicle.index), "sys_unique_id": imei(vehicle)}
        return fnmatch(ids.get(spec.prop_name, vehicle.name).lower(), spec.prop_value_mask.lower())

    def _search_item(self, session: Session, params: Params) -> object:
        unit, flags = _counts(params, "id", "flags")
        return {"item": self._unit(self._permitted(unit), flags, self.fleet.time()), "flags": flags}

    def _update_data_flags(self, session: Session, params: Params) -> object:
        self._enqueue(session)  # what came before the change is judged by the flags before it
        results = []
        for watch in _param(params, "spec", list[Watch]):
            if watch.type == "type":
                vehicles = self.fleet.vehicles if watch.data == "avl_unit" else []
            else:
                ids = watch.data if isinstance(watch.data, list) else [watch.data]
                vehicles = list(filter(None, map(self.vehicle, ids)))
            for vehicle in vehicles:
                before = session.watched.get(vehicle.index, 0)
                flags = (watch.flags, before | watch.flags, before & ~watch.flags)[watch.mode]
                session.watched[vehicle.index] = flags
                unit = self._unit(vehicle, flags & ~before, session.queued_until)
                results.append({"i": self.first_id + vehicle.index, "d": unit or None, "f": flags})
        return results

    def _enqueue(self, session: Session) -> None:
        fleet, now = self.fleet, self.fleet.time()
        watched = [fleet.vehicles[i] for i, flags in session.watched.items() if flags & MESSAGES]
        after = fleet.mark(session.queued_until)
        session.queue += fleet.feed(after, now, watched, self.feed_delivers_late)
        session.queued_until = now

    def _load_interval(self, session: Session, params: Params) -> object:
        unit, start, end, flags, mask, count = _counts(
            params, "itemId", "timeFrom", "timeTo", "flags", "flagsMask", "loadCount"
        )
        fixes = self._permitted(unit).history(start, end + 0.999_999, self.fleet.time())
        session.loaded = [fix for fix in fixes if _message_flags(fix) & mask == flags]
        if not session.loaded and self.empty_range_is_error:
            raise Error(NO_MESSAGES)
        return {"count": len(session.loaded), "messages": [*map(_message, session.loaded[:count])]}

    def _get_messages(self, session: Session, params: Params) -> object:
        first, last = _counts(params, "indexFrom", "indexTo")
        if first > last or first >= len(session.loaded):
            raise Error(BAD_INPUT)
        return [_message(fix) for fix in session.loaded[first : last + 1]]

    def _unload(self, session: Session, params: Params) -> object:
        session.loaded = []
        return {}

    def _permitted(self, unit: int) -> Vehicle:
        if vehicle := self.vehicle(unit):
            return vehicle
        raise Error(DENIED)

    def _unit(self, vehicle: Vehicle, flags: int, now: float) -> dict[str, Any]:
        fix = vehicle.latest(now) if flags & (POSITION | COUNTERS) else None
        unit: dict[str, Any] = {}
        if flags & BASE:
            unit |= {"id": self.first_id + vehicle.index, "nm": vehicle.name, "cls": 2}
            unit |= {"mu": int(self.imperial), "uacl": -1}
        if flags & HARDWARE:
            unit |= {"uid": imei(vehicle), "hw": 1, "ph": "", "act": 1, "psw": "device-password"}
        if flags & POSITION:
            unit["pos"] = fix and {"t": int(fix.at), "f": _message_flags(fix), "lc": 0} | _point(
                fix
            )
            unit["lmsg"] = fix and _message(fix)
        if flags & SENSORS:
            source = "in1" if _wired(vehicle.index) else "io_239"
            sensor = {"id": 1, "n": "Ignition", "t": "engine operation", "p": source}
            unit["sens"] = {"1": sensor | {"m": "On/Off", "tbl": []}}
        if flags & COUNTERS:
            km, hours = (fix.odometer_km, fix.engine_hours) if fix else (None, None)
            unit["cfl"] = 16 | 256 * (km is not None) | 512 * (hours is not None)
            unit["cnm"] = int((km or 0) / (KM_PER_MILE if self.imperial else 1))
            unit |= {"cnm_km": int(km or 0), "cneh": hours or 0}
        return unit


async def _fields(request: web.Request) -> dict[str, str]:
    return {
        name: str(value)
        for name, value in (*request.query.items(), *(await request.post()).items())
    }


def _param(params: Params, name: str, kind: type[T]) -> T:
    try:
        return convert(params.get(name), kind)
    except MsgspecError:
        raise Error(BAD_INPUT) from None


def _counts(params: Params, *names: str) -> list[int]:
    return _param({"counts": [params.get(name) for name in names]}, "counts", list[Count])


def _wired(vehicle: int) -> bool:
    """Half of the trackers have the ignition on an input; the rest send it as a parameter."""
    return vehicle % 2 == 0


def _message_flags(fix: Fix) -> int:
    return HAS_POSITION | HAS_INPUTS * (_wired(fix.vehicle) and fix.ignition is not None)


def _point(fix: Fix) -> dict[str, float]:
    return {
        "y": fix.lat,
        "x": fix.lon,
        "z": fix.altitude_m or 0,
        "s": round(fix.speed_kmh or 0),
        "c": round(fix.course or 0),
        "sc": 255 if fix.satellites is None else fix.satellites,
    }


def _message(fix: Fix) -> dict[str, Any]:
    flags = _message_flags(fix)
    message = {"t": int(fix.at), "f": flags, "tp": "ud", "rt": int(fix.arrival), "pos": _point(fix)}
    if fix.ignition is None:
        return message | {"p": {}}
    if flags & HAS_INPUTS:
        return message | {"i": int(fix.ignition), "p": {}}
    return message | {"p": {"io_239": int(fix.ignition)}}
