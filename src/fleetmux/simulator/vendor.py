"""What every simulated vendor shares: identities, faults, rate limits and the record of truth."""

from abc import ABC, abstractmethod
from asyncio import get_running_loop, sleep
from collections import Counter, defaultdict, deque
from collections.abc import Awaitable, Callable, Container
from datetime import UTC, datetime
from functools import lru_cache
from html import escape
from math import ceil, inf
from typing import Any, ClassVar, TypeVar

from aiohttp import web
from msgspec import MsgspecError, json
from msgspec.structs import replace

from fleetmux.simulator.faults import Faults
from fleetmux.simulator.fleet import Fleet, Vehicle
from fleetmux.simulator.sessions import Sessions
from fleetmux.simulator.track import Fix
from fleetmux.tracks.position import Position

T = TypeVar("T")
Handler = Callable[[web.Request], Awaitable[web.Response]]
PORTAL_PAGE = "<!DOCTYPE html><html><title>Sign in</title><h1>Sign in to continue</h1></html>"


class Refusal(Exception):
    """Ends a request with the vendor's own error."""

    def __init__(self, response: web.Response) -> None:
        self.response = response


class VendorApi(ABC):
    secrets: ClassVar[dict[str, str]]
    """The fixed credentials, under the names that `fleetmux.connect` takes."""
    first_id: ClassVar[int]
    """The vendor's id for the first vehicle; the others count on from it."""
    also_at_root: ClassVar[bool] = False
    """Whether to answer without the `/<name>` prefix too, for clients that take no path."""
    sessions: Sessions[Any] | None = None

    def __init__(self, fleet: Fleet) -> None:
        self.fleet = fleet
        self.url = ""
        self.faults = Faults()
        self.rate_limits = True
        self.requests = Counter[str]()
        self._recent = defaultdict[str, deque[float]](deque)

    @abstractmethod
    def routes(self) -> list[tuple[str, str, Handler]]:
        """Each call's method, path and handler."""

    def too_many(self, retry_after: float) -> Refusal:
        """The vendor's answer to a client that calls too often."""
        return Refusal(web.Response(status=429, headers={"Retry-After": str(ceil(retry_after))}))

    def internal_error(self) -> object:
        """The JSON body, or the response, with which the vendor reports a failure of its own."""
        return {"message": "Internal error"}

    async def call_name(self, request: web.Request, path: str) -> str:
        """What a request counts as in `requests`."""
        return path

    def device_id(self, vehicle: int) -> str:
        return str(self.first_id + vehicle)

    def fix_time(self, fix: Fix) -> float:
        """When the fix was taken, as precisely as the vendor tells it."""
        return fix.at // 1

    @property
    def credentials(self) -> dict[str, str]:
        return {"url": self.url} | self.secrets

    def vehicle(self, device_id: object) -> Vehicle | None:
        index = (count(str(device_id)) or 0) - self.first_id
        return self.fleet.vehicles[index] if 0 <= index < len(self.fleet.vehicles) else None

    def produced(
        self, start: datetime | None = None, end: datetime | None = None
    ) -> list[Position]:
        """Every fix that has arrived, taken from `start` to `end` inclusive, vehicle by vehicle."""
        first, last = start.timestamp() if start else -inf, end.timestamp() if end else inf
        now = self.fleet.time()
        return [
            Position(
                self.device_id(fix.vehicle),
                datetime.fromtimestamp(at, UTC),
                fix.lat,
                fix.lon,
                fix.speed_kmh,
                fix.course,
                fix.altitude_m,
                datetime.fromtimestamp(fix.arrival, UTC),
                fix.ignition,
                fix.satellites,
                odometer_km=fix.odometer_km,
                engine_hours=fix.engine_hours,
            )
            for vehicle in self.fleet.vehicles
            for fix in replace(vehicle, repeat_every=0).history(first - 1, last + 1, now)
            if first <= (at := self.fix_time(fix)) <= last
        ]

    def expire_sessions(self) -> None:
        if self.sessions:
            self.sessions.clear()

    def limit(self, bucket: str, requests: int, seconds: float) -> None:
        """Count a request, or refuse it if `bucket` has had `requests` in the last `seconds`."""
        if not self.rate_limits:
            return
        recent, now = self._recent[bucket], get_running_loop().time()
        while recent and recent[0] <= now - seconds:
            recent.popleft()
        if len(recent) >= requests:
            raise self.too_many(recent[0] + seconds - now)
        recent.append(now)

    async def serve(self, path: str, handler: Handler, request: web.Request) -> web.Response:
        self.requests[await self.call_name(request, path)] += 1
        fault = self.faults.take()
        while fault.hang and (fault.times or self.faults.hang):  # noqa: ASYNC110 (a plain flag)
            await sleep(0.02)
        if fault.expire_sessions:
            self.expire_sessions()
        if fault.status:
            return web.Response(status=fault.status, text="Simulated failure")
        if fault.html:
            return web.Response(text=PORTAL_PAGE, content_type="text/html")
        if fault.error_in_200:
            error = self.internal_error()
            return error if isinstance(error, web.Response) else reply(error)
        if fault.rate_limit:
            return self.too_many(fault.retry_after).response
        try:
            response = await handler(request)
        except Refusal as refusal:
            response = refusal.response
        if fault.cut_off and isinstance(response.body, bytes):
            response.body = response.body[: len(response.body) // 2].rstrip(b"\n")
        return response


def reply(body: object, status: int = 200) -> web.Response:
    return web.Response(body=json.encode(body), status=status, content_type="application/json")


def xml_of(tag: str, value: object, attributes: Container[str]) -> str:
    """An element for a value, one for each of a list's, and none for None."""
    if value is None or isinstance(value, list):
        return "".join(xml_of(tag, each, attributes) for each in value or ())
    if not isinstance(value, dict):
        return f"<{tag}>{escape(str(value).lower() if type(value) is bool else str(value))}</{tag}>"
    named = "".join(f' {k}="{escape(v)}"' for k, v in value.items() if k in attributes)
    inner = "".join(xml_of(k, v, attributes) for k, v in value.items() if k not in attributes)
    return f"<{tag}{named}>{inner}</{tag}>"


def status(code: int, text: str | None = None) -> Refusal:
    return Refusal(web.Response(status=code, text=text))


async def json_body(request: web.Request, shape: type[T]) -> T | None:
    """What was posted, or None unless it is JSON of this shape and declared as JSON."""
    if request.content_type != "application/json":
        return None
    try:
        return json.decode(await request.read(), type=shape)
    except MsgspecError:
        return None


def count(text: str) -> int | None:
    """A query parameter as a whole number, or None if it is none."""
    return int(text) if text.isdecimal() and len(text) < 20 else None


def known(fields: dict[str, Any]) -> dict[str, Any]:
    """The fields that have a value."""
    return {name: value for name, value in fields.items() if value is not None}


def scaled(reading: float | None, factor: float) -> int | None:
    """A counter in the vendor's smaller, whole unit."""
    return None if reading is None else round(reading * factor)


def imei(vehicle: Vehicle) -> str:
    return str(350_000_000_000_000 + vehicle.serial)


@lru_cache(maxsize=16_384)
def iso_time(seconds: float, zone: str = "Z", precision: str = "milliseconds") -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat("T", precision)[:-6] + zone


def parse_time(text: str) -> float:
    """Unix seconds from ISO 8601 with a zone, or `ValueError`."""
    moment = datetime.fromisoformat(text)
    if moment.tzinfo is None or " " in text:  # a space is an offset's `+` that was not escaped
        raise ValueError(f"{text!r} is not an ISO 8601 time with a zone")
    return moment.timestamp()
