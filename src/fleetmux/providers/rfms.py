"""rFMS, the truck makers' standard: a feed by arrival time, in several dialects."""

import hmac
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import AsyncGenerator, AsyncIterator, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any, NamedTuple

from msgspec import Raw, Struct
from yarl import URL

from fleetmux.providers.declaration import Declaration, Field, Quota
from fleetmux.providers.errors import (
    AccessDenied,
    BadConfiguration,
    BadReply,
    BadRequest,
    DeviceRefused,
    RateLimited,
    TooMuch,
)
from fleetmux.providers.feeds import catch_up
from fleetmux.providers.quirks import loose_time, lower_keys
from fleetmux.providers.records import (
    NULL,
    Batch,
    Cursor,
    Device,
    Fixes,
    Records,
    decode,
    flag,
    number,
)
from fleetmux.providers.sessions import Session
from fleetmux.providers.standards import SIGN_IN_FIELDS, Standard
from fleetmux.providers.stretches import MINUTE, SECOND, rfc3339
from fleetmux.providers.transport import Reply
from fleetmux.tracks.cleaning import BadFix, in_order_once
from fleetmux.tracks.position import Position
from fleetmux.tracks.units import METRES_PER_KM

ACCEPT = {
    "4.0": "application/json; rfms={0}.v4.0",
    "3.0": "application/vnd.fmsstandard.com.{0}.v3.0+json; UTF-8",
    "2.1": "application/vnd.fmsstandard.com.{1}.v2.1+json",
    "scania": "application/json; rfms={0}.v4.0",
    "volvogroup": "application/x.volvogroup.com.{0}.v1.0+json; UTF-8",
}
VEHICLES, POSITIONS, STATUSES = "vehicles", "vehiclepositions", "vehiclestatuses"
SINGULAR = {VEHICLES: "vehicle", POSITIONS: "vehicleposition", STATUSES: "vehiclestatus"}
IGNITION = {"IGNITION_ON": True, "IGNITION_OFF": False}
NEVER = datetime(9000, 1, 1, tzinfo=UTC)
SURELY_KEPT = timedelta(days=14)
SCANIA_TOKEN_SECONDS = 3600


class Page(NamedTuple):
    rows: Raw
    last: "Place | None"
    """Its last row, if more follow."""
    served_at: datetime | None


class Place(Struct):
    vin: Any = None
    receiveddatetime: Any = None


class Vehicle(Struct):
    vin: str
    customervehiclename: str | None = None
    registrationnumber: str | None = None


class Gnss(Struct, gc=False):
    latitude: float | None = None
    longitude: float | None = None
    positiondatetime: str | None = None
    heading: float | str | None = None
    altitude: float | None = None
    speed: float | None = None


class Trigger(Struct, gc=False):
    triggertype: str = ""


class Snapshot(Struct, gc=False, kw_only=True):
    gnssposition: Gnss | None = None
    wheelbasedspeed: float | None = None
    ignition: str | None = None


class Row(Snapshot, gc=False):
    """A position, or a status with its position in `snapshotdata`."""

    vin: str
    triggertype: Trigger | None = None
    receiveddatetime: str | None = None
    snapshotdata: Snapshot | None = None
    hrtotalvehicledistance: float | None = None
    totalenginehours: float | None = None
    totalelectricmotorhours: float | None = None


class Challenge(Struct):
    challenge: str


class Token(Struct):
    token: str


class Rfms(Standard):
    declaration = Declaration(
        id=12,
        protocol="Rfms",
        display_name="rFMS",
        fields=(
            Field("url", "The maker's rFMS address, such as https://api.volvotrucks.com/rfms"),
            Field("dialect", f"One of {', '.join(ACCEPT)}", default="4.0", choices=(*ACCEPT,)),
            *SIGN_IN_FIELDS,
        ),
        sign_in=(("username", "password"), ("client_id", "client_secret"), ("token",)),
        quota=Quota(90, 900),
        min_poll_seconds=60,
    )
    rescan_ages = None

    def prepare(self) -> None:
        super().prepare()
        given, self._statuses_from = self.credentials, self.now()
        if given["dialect"] == "scania":
            self.token_url = self.token_url or str(URL(self.url).parent / "auth")
            if not given.keys() >= {"client_id", "client_secret"}:
                raise BadConfiguration("Scania needs client_id and client_secret")
        self.require_token_url()

    def check(self, reply: Reply) -> None:
        if reply.status == 429:
            reset = number(reply.headers.get("X-Rate-Limit-Reset"))
            wait = max(1, reset - self.now().timestamp()) if reset else 60
            raise RateLimited("The rFMS quota is spent", reply.retry_after(wait))
        if reply.status == 406:
            dialect = self.credentials["dialect"]
            raise BadConfiguration(f"This rFMS server does not speak the dialect {dialect}")
        reply.raise_for_status()

    async def login(self) -> Session:
        given = self.credentials
        if given["dialect"] != "scania":
            return await super().login()
        client = {"clientId": given["client_id"]}
        asked = await self.post_form(f"{self.token_url}/clientid2challenge", client)
        answer = scania_response(given["client_secret"], decode(asked, Challenge).challenge)
        self.transport.conceal(answer)
        body = await self.post_form(
            f"{self.token_url}/response2token", client | {"Response": answer}
        )
        return Session.lasting(decode(body, Token).token, self.now(), SCANIA_TOKEN_SECONDS)

    async def ping(self) -> None:
        # Not /vehicles, whose quota can be tiny.
        start = self.now() - MINUTE
        await self._page(POSITIONS, starttime=rfc3339(start), stoptime=rfc3339(start + SECOND))

    async def devices(self) -> Records[Device]:
        devices = Records[Device]()
        async for page in self._by_vin(VEHICLES):
            devices.read(page.rows, Vehicle, to_device)
        return devices

    async def latest(self) -> Fixes:
        fixes, statuses = await self._newest(POSITIONS), await self._newest(STATUSES)
        by_vin = {fix.device_id: fix for fix in fixes}
        for status in statuses:
            if (fix := by_vin.get(status.device_id)) is None or status.at > fix.at:
                by_vin[status.device_id] = status
            else:
                fix.mileage, fix.odometer_km = status.mileage, status.odometer_km
                fix.engine_hours = status.engine_hours
        fixes[:] = by_vin.values()
        fixes.rejected += statuses.rejected
        return fixes

    async def read_history(
        self, device_ids: Sequence[str], start: datetime, end: datetime
    ) -> Fixes:
        # Paging is defined only by arrival, so the window reaches as far as fixes can be late.
        stop = end + self.horizon + SECOND
        fixes = Fixes(self.now())
        for vin in device_ids:
            async for rows, _, _ in self._by_arrival(POSITIONS, start - MINUTE, stop, vin=vin):
                fixes.read(rows, Row, to_position)
        return fixes

    async def new_fixes(self, cursor: Cursor, deadline: float) -> AsyncIterator[Batch]:
        if POSITIONS not in cursor:
            yield Batch(snapshots=list(await self._newest(POSITIONS)))
        first = datetime.fromisoformat(cursor["started"]) - MINUTE  # the clocks may differ
        for resource in (POSITIONS, STATUSES):
            start = datetime.fromisoformat(cursor[resource]) if resource in cursor else first
            newest = partial(self._newest, resource)
            try:
                async for batch in catch_up(self._feed(resource, start), newest, deadline):
                    yield batch
            except BadRequest:
                if start >= (kept := self.now() - SURELY_KEPT):
                    raise
                kept += 60 * MINUTE  # so that it is still kept at the next round
                gap = (start, kept) if resource == POSITIONS else None
                yield Batch(cursor={resource: kept.isoformat()}, gap=gap, behind_since=kept)

    async def _feed(self, resource: str, start: datetime) -> AsyncGenerator[Batch]:
        async for rows, reached, more in self._by_arrival(resource, start, NEVER):
            fixes = Fixes(self.now())
            fixes.read(rows, Row, to_position)
            batch = Batch(in_order_once(fixes), fixes.rejected, {resource: reached.isoformat()})
            batch.behind_since = reached if more else None
            yield batch

    async def _newest(self, resource: str) -> Fixes:
        fixes = Fixes(self.now())
        async for page in self._by_vin(resource, latestOnly="true"):
            fixes.read(page.rows, Row, to_position)
        return fixes

    async def _by_vin(self, resource: str, **query: str) -> AsyncIterator[Page]:
        seen = set[str]()
        while True:
            yield (page := await self._page(resource, **query))
            if not page.last:
                return
            if not isinstance(vin := page.last.vin, str) or vin in seen:
                raise BadReply("The rFMS server announces more vehicles, and gives no new VIN")
            seen.add(vin)
            query["lastVin"] = vin

    async def _by_arrival(
        self, resource: str, start: datetime, stop: datetime, **query: str
    ) -> AsyncIterator[tuple[Raw, datetime, bool]]:
        """Each page's rows, with the time from which to go on, and whether more follow."""
        stride, more = NEVER - start, True
        while more:
            start, asked_at = start.replace(microsecond=0), self.now()
            until = start + min(stride, stop - start)
            window = {"stoptime": rfc3339(until)} if until < asked_at else {}
            try:
                page = await self._page(resource, starttime=rfc3339(start), **query, **window)
            except TooMuch:
                if (stride := (min(until, asked_at) - start) // 4) < SECOND:
                    raise
                continue
            if page.last:
                if not (last := time_of(page.last.receiveddatetime)) or last < start:
                    raise BadReply("The rFMS server announces more, but its pages do not advance")
                # The standard adds a second, which would lose rows if a page ended within one.
                start = max(last, start + SECOND)
            elif window:
                start, more = until, until < stop
            else:
                start, more = max(start, page.served_at or asked_at - MINUTE), False
            yield page.rows, start, more

    async def _page(self, resource: str, **query: str) -> Page:
        if resource != STATUSES:
            return await self._read(resource, query)
        try:
            if self.now() >= self._statuses_from:
                return await self._read(resource, query | {"contentFilter": "SNAPSHOT"})
        except AccessDenied:  # statuses are sold apart from positions
            self._statuses_from = self.now() + timedelta(hours=1)
        return Page(NULL, None, None)

    async def _read(self, resource: str, query: dict[str, str]) -> Page:
        try:
            return await self._get(resource, query)
        except AccessDenied:
            if "starttime" not in query:
                raise
            # 403 also means "reply too large". If one second of it is granted, that was meant.
            second = rfc3339(datetime.fromisoformat(query["starttime"]) + SECOND)
            if query.get("stoptime") == second:
                raise
        await self._get(resource, query | {"stoptime": second})
        raise TooMuch("The rFMS server finds the reply too large (HTTP 403)")

    async def _get(self, resource: str, query: dict[str, str]) -> Page:
        accept = ACCEPT[self.credentials["dialect"]].format(resource, resource.capitalize())
        check = partial(self._check_vin, query.get("vin"))
        body = await self.get(f"{self.url}/{resource}", accept, check, params=query)
        return to_page(resource, decode(lower_keys(body), dict[str, Raw]))

    def _check_vin(self, vin: str | None, reply: Reply) -> None:
        if vin and reply.status in (403, 404):
            raise DeviceRefused(f"The rFMS server refuses the vehicle {vin} (HTTP {reply.status})")
        self.check(reply)


def scania_response(secret: str, challenge: str) -> str:
    try:
        key, message = (urlsafe_b64decode(text + "==") for text in (secret, challenge))
    except ValueError:
        raise BadConfiguration("Scania's client_secret must be base64url, as issued") from None
    return urlsafe_b64encode(hmac.digest(key, message, "sha256")).decode().rstrip("=")


def to_page(resource: str, body: dict[str, Raw]) -> Page:
    """From 3.0 on, the list is wrapped and its name is plural."""
    one = SINGULAR[resource]
    if not body.keys() & {one, f"{one}response", "moredataavailable"}:
        raise BadReply(f"The reply is not an rFMS list of {resource}")
    rows = body.get(one, NULL)
    if wrapper := body.get(f"{one}response"):
        rows = decode(wrapper, dict[str, Raw]).get(resource, NULL)
    last = None
    if decode(body.get("moredataavailable", NULL), object) is True:
        last = decode((decode(rows, list[Raw]) or [Raw(b"{}")])[-1], Place)
    return Page(rows, last, time_of(decode(body.get("requestserverdatetime", NULL), object)))


def time_of(value: object) -> datetime | None:
    try:
        return loose_time(value)
    except (ValueError, OverflowError, OSError):
        return None


def to_device(row: Vehicle) -> Device:
    return Device(row.vin, row.customervehiclename or None, None, row.registrationnumber, row.vin)


def to_position(row: Row) -> Position | None:
    snapshot = row.snapshotdata or row
    if not (gnss := snapshot.gnssposition) or gnss.latitude is None or gnss.longitude is None:
        return None
    if not (at := time_of(gnss.positiondatetime)):
        raise BadFix("the position's time is missing or unreadable", row.vin)
    trigger = row.triggertype.triggertype if row.triggertype else ""
    metres, hours = row.hrtotalvehicledistance, row.totalenginehours
    return Position(
        row.vin,
        at,
        gnss.latitude,
        gnss.longitude,
        snapshot.wheelbasedspeed if gnss.speed is None else gnss.speed,
        number(gnss.heading),
        gnss.altitude,
        time_of(row.receiveddatetime),
        IGNITION.get(trigger, flag(snapshot.ignition)),
        mileage=metres,
        odometer_km=metres and metres / METRES_PER_KM,
        engine_hours=row.totalelectricmotorhours if hours is None else hours,
    )
