"""Wialon: sessions, errors inside HTTP 200, and an event queue that has no cursor."""

import asyncio
import re
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import partial
from typing import Any

from msgspec import Raw, Struct, json

from fleetmux.providers.base import Provider
from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    AccessDenied,
    BadReply,
    BadRequest,
    CredentialsRefused,
    DeviceRefused,
    ProviderError,
    RateLimited,
    SessionExpired,
    Unavailable,
)
from fleetmux.providers.records import NULL, Device, Fixes, Records, decode, flag, whole
from fleetmux.providers.sessions import Session
from fleetmux.providers.transport import Reply
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import KM_PER_MILE

# What to return of a unit.
BASE, MESSAGES, HARDWARE, POSITION, SENSORS, COUNTERS = 1, 32, 256, 1024, 4096, 8192
ALL_UNITS = {
    "itemsType": "avl_unit",
    "propName": "sys_name",
    "propValueMask": "*",
    "sortType": "sys_name",
}
WITH_POSITION = {"flags": 1, "flagsMask": 65281, "loadCount": 2**32 - 1}
COUNTS_MILEAGE, COUNTS_HOURS = 256, 512
MILE_SYSTEMS = (1, 2)
NO_RIGHT, NO_MESSAGES = 7, 1001
SESSION_ENDED = -2


class Outcome(Struct):
    error: int = 0
    reason: str = ""


class Login(Struct):
    eid: str


class Search(Struct):
    items: Raw


class Point(Struct, gc=False):
    y: float
    x: float
    s: float | None = None
    c: float | None = None
    z: float | None = None
    sc: float | None = None
    t: float = 0


class Message(Struct, gc=False):
    t: float
    pos: Point | None = None
    rt: float | None = None
    i: int | None = None
    p: dict[str, Any] | None = None


class Sensor(Struct):
    t: str = ""
    p: str = ""
    tbl: list[Any] | None = None


class Unit(Struct):
    id: int
    nm: str | None = None
    uid: str | None = None
    mu: int = 0
    sens: dict[str, Sensor] | None = None
    pos: Point | None = None
    lmsg: Message | None = None
    cfl: int = 0
    cnm: float | None = None
    cnm_km: float | None = None
    cneh: float | None = None


class Loaded(Outcome):
    messages: Raw = NULL


class Event(Struct):
    i: int
    t: str = ""
    d: Raw = NULL


class Events(Struct):
    events: list[Event] | None


class Wialon(Provider):
    declaration = Declaration(
        id=8,
        protocol="Wialon",
        display_name="Wialon",
        fields=(
            Field(
                "url",
                "Your data centre's API, or a Wialon Local site",
                default="https://hst-api.wialon.com",
            ),
            Field("token", "An access token of 72 characters", secret=True),
        ),
        sign_in=(("token",),),
        quota=Quota(20),
        min_poll_seconds=2,
        session_idle_seconds=240,
    )
    history_group = 50

    def prepare(self) -> None:
        self._loader = asyncio.Lock()  # a session has one message loader
        self._ignition_sources: dict[str, str | None] = {}
        self._subscription: tuple[str, set[str]] | None = None

    def api_root(self, url: str) -> str:
        return url.removesuffix("/wialon/ajax.html")

    def check(self, reply: Reply) -> None:
        reply.raise_for_status()
        if len(reply.body) < 1024 and reply.body.lstrip().startswith(b"{"):
            outcome = decode(reply.body, Outcome)
            if outcome.error:
                raise failure(outcome)

    async def login(self) -> Session:
        try:
            body = await self._post("token/login", {"token": self.credentials["token"], "fl": 1})
        except (AccessDenied, BadRequest):
            raise CredentialsRefused("Wialon refused the token as malformed or disabled") from None
        return Session(decode(body, Login).eid)

    async def ping(self) -> None:
        await self._units(BASE, last=1)

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        devices.read(await self._units(BASE | HARDWARE | SENSORS), Unit, self._to_device)
        return devices

    async def latest(self) -> Fixes:
        array = await self._units(BASE | POSITION | COUNTERS)
        # Sensors are bulky and rarely change, so they are read only for a unit not met before.
        listed = Records[str]()
        listed.read(array, UnitId, lambda unit: str(unit.id))
        await self._know_sensors(listed)
        fixes = Fixes(self.now())
        fixes.read(array, Unit, self._unit_to_position)
        return fixes

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        if not all(device.isdecimal() for device in device_ids):
            raise DeviceRefused("A Wialon unit's id is a number")
        await self._know_sensors(device_ids)
        period = {"timeFrom": int(start.timestamp()), "timeTo": int(end.timestamp())}
        calls = [
            {
                "svc": "messages/load_interval",
                "params": {"itemId": int(id)} | period | WITH_POSITION,
            }
            for id in device_ids
        ]
        calls.append({"svc": "messages/unload", "params": {}})
        async with self._loader:
            body = await self._call("core/batch", {"params": calls, "flags": 0})
        results = decode(body, list[Loaded])
        if len(results) != len(calls):
            raise BadReply(f"Wialon answered {len(results)} of {len(calls)} batched calls")
        fixes = Fixes(self.now())
        for device, result in zip(device_ids, results, strict=False):
            if result.error == NO_RIGHT:
                raise DeviceRefused(f"Wialon knows no unit {device} whose messages you may read")
            if result.error not in (0, NO_MESSAGES):
                raise failure(result)
            fixes.read(result.messages, Message, partial(self._to_position, device))
        return fixes

    async def queued_fixes(self) -> Fixes | None:
        return await self.sessions.run(self._drain_events)

    async def _drain_events(self, sid: str) -> Fixes | None:
        wanted = sid, set(self._ignition_sources)
        subscribed, self._subscription = self._subscription == wanted, None
        if not subscribed:
            spec = {"type": "type", "data": "avl_unit", "flags": BASE | MESSAGES | POSITION}
            await self._post("core/update_data_flags", {"spec": [spec | {"mode": 0}]}, sid)
            self._subscription = wanted
            return None
        body = await self.request("POST", "/avl_evts", data={"sid": sid})
        fixes = Fixes(self.now())
        for event in decode(body, Events).events or ():
            if event.i == SESSION_ENDED:
                raise SessionExpired("Wialon ended the session")
            if event.t == "m":
                translate = partial(self._to_position, str(event.i))
                fixes.read(b"[%b]" % event.d, Message, translate)
        self._subscription = wanted
        return fixes

    async def _know_sensors(self, device_ids: Sequence[str]) -> None:
        if unknown := set(device_ids) - self._ignition_sources.keys():
            await self.devices()
            self._ignition_sources |= dict.fromkeys(unknown - self._ignition_sources.keys())

    async def _units(self, flags: int, last: int = 0) -> Raw:
        search = {"spec": ALL_UNITS, "force": 1, "flags": flags, "from": 0, "to": last}
        return decode(await self._call("core/search_items", search), Search).items

    async def _call(self, service: str, params: dict[str, Any]) -> bytes:
        return await self.sessions.run(partial(self._post, service, params))

    async def _post(self, service: str, params: dict[str, Any], sid: str | None = None) -> bytes:
        form = {"svc": service, "params": json.encode(params).decode()}
        return await self.request(
            "POST", "/wialon/ajax.html", data=form | {"sid": sid} if sid else form
        )

    def _to_device(self, unit: Unit) -> Device:
        # A sensor with a calibration table or a formula would need Wialon to evaluate it.
        sensors = (unit.sens or {}).values()
        self._ignition_sources[str(unit.id)] = next(
            (each.p for each in sensors if each.t == "engine operation" and not each.tbl), None
        )
        return Device(str(unit.id), unit.nm, unit.uid or None)

    def _unit_to_position(self, unit: Unit) -> Position | None:
        if unit.pos is None or not unit.pos.t:
            return None
        # The last message may be newer than the last position.
        message = unit.lmsg if unit.lmsg and unit.lmsg.t == unit.pos.t else Message(unit.pos.t)
        message.pos = unit.pos
        fix = self._to_position(str(unit.id), message)
        if fix and unit.cfl & COUNTS_MILEAGE:
            fix.mileage = unit.cnm
            fix.odometer_km = unit.cnm_km
            if unit.cnm_km is None and unit.cnm is not None:
                fix.odometer_km = unit.cnm * (KM_PER_MILE if unit.mu in MILE_SYSTEMS else 1)
        if fix and unit.cfl & COUNTS_HOURS:
            fix.engine_hours = unit.cneh
        return fix

    def _to_position(self, device: str, message: Message) -> Position | None:
        if (point := message.pos) is None:
            return None
        return Position(
            device,
            datetime.fromtimestamp(message.t, UTC),
            point.y,
            point.x,
            point.s,
            point.c,
            point.z,
            datetime.fromtimestamp(message.rt, UTC) if message.rt else None,
            ignition(self._ignition_sources.get(device), message),
            whole(point.sc),
            extra=message.p or None,
        )


class UnitId(Struct, gc=False):
    id: int


DIGITAL_INPUT = re.compile(r"in([1-9]\d?)")


def ignition(source: str | None, message: Message) -> bool | None:
    if source is None:
        return None
    if message.p and source in message.p:
        return flag(message.p[source])
    if message.i is not None and (digital := DIGITAL_INPUT.fullmatch(source)):
        return bool(message.i >> (int(digital[1]) - 1) & 1)
    return None


def failure(outcome: Outcome) -> ProviderError:
    detail = f"error {outcome.error} {outcome.reason}".strip()
    match outcome.error:
        case 1 | 1011:
            return SessionExpired(f"Wialon refused the session ({detail})")
        case 8:
            return CredentialsRefused("Wialon refused the token as wrong or expired")
        case 7:
            return AccessDenied(f"Wialon denied access ({detail})")
        case 10 | 1003:
            return RateLimited(f"Wialon asks for fewer requests at once ({detail})", 1)
        case 1004:
            return RateLimited(f"Wialon's message quota is used up ({detail})", 120)
        case 2 | 4:
            return BadRequest(f"Wialon refused the request ({detail})")
        case _:
            return Unavailable(f"Wialon failed ({detail})")
