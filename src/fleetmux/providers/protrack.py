"""Protrack365: errors inside HTTP 200, one live token per account, and history as one string."""

from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from hashlib import md5
from typing import Any

from msgspec import Raw, Struct, json

from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    AccessDenied,
    BadConfiguration,
    BadRequest,
    CredentialsRefused,
    DeviceRefused,
    ProviderError,
    RateLimited,
    SessionExpired,
    Unavailable,
)
from fleetmux.providers.per_device import PerDevice
from fleetmux.providers.quirks import loose_time
from fleetmux.providers.records import NULL, Device, Fixes, Records, decode, flag, number
from fleetmux.providers.sessions import Session
from fleetmux.providers.stretches import chunks
from fleetmux.providers.transport import Reply
from fleetmux.tracks.cleaning import BadFix
from fleetmux.tracks.position import Position, Rejected
from fleetmux.tracks.units import METRES_PER_KM

IMEI_LIMIT = 100
PLAYBACK_PAGE = 1000
NO_DATA = 20023
LOGIN_LIMIT, LOGIN_PERIOD = 5, timedelta(minutes=2)
CLOCKS = ("servertime", "hearttime", "acctime")
"""They change while a vehicle stands still, so they would make an old fix look new."""


class Envelope(Struct):
    code: int
    message: str | None = None
    record: Raw = NULL


class Grant(Struct):
    access_token: str
    expires_in: int = 7200


class DeviceRow(Struct):
    imei: str
    devicename: str | None = None
    platenumber: str | None = None


class Protrack(PerDevice):
    declaration = Declaration(
        id=9,
        protocol="Protrack",
        display_name="Protrack365",
        fields=(
            Field(
                "url",
                "The Open API's address, or your reseller's",
                default="https://api.protrack365.com",
            ),
            Field("username", "An account that no other program signs in to the API with"),
            Field("password", "That account's password", secret=True),
        ),
        sign_in=(("username", "password"),),
        quota=Quota(10),
        min_poll_seconds=10,
    )

    def prepare(self) -> None:
        self._logins = deque[datetime](maxlen=LOGIN_LIMIT)
        self._refused: set[str] = set()

    def api_root(self, url: str) -> str:
        return url.removesuffix("/api") + "/api/"

    def check(self, reply: Reply) -> None:
        reply.raise_for_status()
        if (envelope := decode(reply.body, Envelope)).code not in (0, NO_DATA):
            raise failure(envelope)

    async def login(self) -> Session:
        now = self.now()
        # Each login ends the last one's token, so two programs would take turns for ever.
        if len(self._logins) == LOGIN_LIMIT and now - self._logins[0] < LOGIN_PERIOD:
            raise RateLimited(
                "Protrack365 keeps ending the session: does another program use this account?",
                (self._logins[0] + LOGIN_PERIOD - now).total_seconds(),
            )
        time = int(now.timestamp())
        signature = digest(digest(self.credentials["password"]) + str(time))
        self.transport.conceal(signature)
        query = {"time": time, "account": self.credentials["username"], "signature": signature}
        grant = decode(await self._get("authorization", query), Grant)
        self._logins.append(now)
        return Session(grant.access_token, now + timedelta(seconds=grant.expires_in))

    async def ping(self) -> None:
        if imei := next(iter(self.roster.known), None):
            with suppress(DeviceRefused):  # the token was accepted
                await self._call("track", imeis=imei)
        else:
            await self.devices()

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        devices.read(await self._call("device/list"), DeviceRow, to_device)
        self._refused.clear()
        return self.roster.keep(devices)

    async def latest(self) -> Fixes:
        fixes = Fixes(self.now())
        imeis = [imei for imei in await self.roster.ids() if imei not in self._refused]
        for some in chunks(imeis, IMEI_LIMIT):
            await self._track(fixes, some)
        return fixes

    async def device_history(self, device_id: str, start: datetime, end: datetime) -> Fixes:
        fixes = Fixes(self.now())
        first, last = int(start.timestamp()), int(end.timestamp())
        while first <= last:
            record = await self._call("playback", imei=device_id, begintime=first, endtime=last)
            text = "" if bytes(record) in (b"null", b"[]") else decode(record, str)
            points = [point for point in text.split(";") if point.strip()]
            fixes.read(json.encode(points), str, partial(point_to_position, device_id))
            if len(points) < PLAYBACK_PAGE:
                break
            # The next page starts at this one's last second, which may hold more points.
            times = (number(point.split(",")[2]) for point in points if point.count(",") > 1)
            first = max([first + 1, *(int(time) for time in times if time and time <= last)])
        return fixes

    async def _track(self, fixes: Fixes, imeis: Sequence[str]) -> None:
        """One expired device may fail the whole call; it is then left out until the next list."""
        try:
            record = await self._call("track", imeis=",".join(imeis))
        except DeviceRefused as error:
            if len(imeis) == 1:
                self._refused.add(imeis[0])
                fixes.rejected.append(Rejected(f"{error}: {imeis[0]}", ""))
                return
            for half in chunks(imeis, (len(imeis) + 1) // 2):
                await self._track(fixes, half)
        else:
            fixes.read(record, dict[str, Any], to_position)

    async def _call(self, path: str, **query: str | int) -> Raw:
        return await self.sessions.run(lambda key: self._get(path, query | {"access_token": key}))

    async def _get(self, path: str, query: dict[str, Any]) -> Raw:
        envelope = decode(await self.request("GET", path, params=query), Envelope)
        return NULL if envelope.code == NO_DATA else envelope.record


def digest(text: str) -> str:
    return md5(text.encode(), usedforsecurity=False).hexdigest()


def to_device(row: DeviceRow) -> Device:
    return Device(row.imei, row.devicename or None, row.imei, row.platenumber or None)


def to_position(row: dict[str, Any]) -> Position | None:
    if not (imei := str(row.pop("imei", None) or "")):
        raise ValueError("the record names no device")
    lat, lon = number(row.pop("latitude", None)), number(row.pop("longitude", None))
    if not (taken := row.pop("gpstime", None)) or lat == lon == 0:
        return None
    if lat is None or lon is None or not (at := loose_time(taken)):
        raise BadFix("the time or a coordinate is unreadable", imei)
    signals = {
        name: value
        for name, value in row.items()
        if value not in (None, -1, "", []) and name not in CLOCKS
    }
    take = signals.pop
    probes = take("temperature", None)
    probes = probes if isinstance(probes, list) else [probes]
    if len(probes) > 1:
        signals["temperature"] = probes
    return Position(
        imei,
        at,
        lat,
        lon,
        number(take("speed", None)),
        number(take("course", None)),
        received_at=loose_time(take("systemtime", None)),
        ignition=flag(take("accstatus", None)),
        mileage=(metres := number(take("mileage", None))),
        odometer_km=metres and metres / METRES_PER_KM,
        temperature_c=number(probes[0]),
        extra=signals or None,
    )


def point_to_position(imei: str, point: str) -> Position:
    lon, lat, taken, speed, course, *_ = point.split(",")
    at = datetime.fromtimestamp(int(taken), UTC)
    return Position(imei, at, float(lat), float(lon), number(speed), number(course))


def failure(envelope: Envelope) -> ProviderError:
    detail = f"code {envelope.code} {envelope.message or ''}".strip()
    match envelope.code:
        case 10002 | 10003 | 10010 | 10011 | 10012:
            return SessionExpired(f"Protrack365 refused the token ({detail})")
        case 20001 | 10016:
            return CredentialsRefused(f"Protrack365 refused the account or password ({detail})")
        case 10007:
            return AccessDenied(f"The reseller has not enabled Protrack365's Open API ({detail})")
        case 10014:
            return BadConfiguration(f"Protrack365 finds this machine's clock wrong ({detail})")
        case 10009:
            return RateLimited(f"Protrack365 asks for fewer requests ({detail})", 10)
        case 10013 | 20005 | 20046 | 20089:
            return DeviceRefused(f"Protrack365 refused a device ({detail})")
        case 10004 | 10005 | 10006:
            return BadRequest(f"Protrack365 refused the request ({detail})")
        case _:
            return Unavailable(f"Protrack365 failed ({detail})")
