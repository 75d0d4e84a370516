"""Positions that are sent to the hub. They enter the pipeline where a provider's are cleaned."""

import reprlib
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Annotated, Any

from msgspec import Meta, json

from fleetmux.contracts import manager
from fleetmux.contracts.files import zone_named
from fleetmux.contracts.telemetry import PAGE_LIMIT, Activity, Origin, SyncRun
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid, OperatorDisabled
from fleetmux.core.operation import Packed, Record, Scope, mutation
from fleetmux.core.records import Name
from fleetmux.providers.quirks import LocalTimes
from fleetmux.providers.records import Batch, Fixes
from fleetmux.services.router.catalog import know_devices
from fleetmux.services.router.feeding import feed_now
from fleetmux.services.router.links import Link
from fleetmux.services.router.runs import attempt
from fleetmux.services.router.sync import store
from fleetmux.tracks.cleaning import CLOCK_TOLERANCE, EARLIEST, BadFix, in_order_once
from fleetmux.tracks.position import Position, Rejected
from fleetmux.tracks.view import extra_text

JUST_NOW = timedelta(minutes=30)

Words = Annotated[str, Meta(max_length=4000)]


class PushedAttributes(Record):
    ignition: bool | None = None
    satellites: int | None = None
    mileage: float | None = None
    odometer_km: float | None = None
    hourmeter: float | None = None
    temperature: float | None = None
    extra: str | dict[str, Any] | None = None


class PushedPosition(Record):
    external_id: Name | int
    device_date_time: datetime
    latitude: float
    longitude: float
    speed: float | None = None
    course: float | None = None
    altitude: float | None = None
    server_date_time: datetime | None = None
    event_id: int | None = None
    address: Words | None = None
    city: Words | None = None
    state: Words | None = None
    country: Words | None = None
    attributes: PushedAttributes | None = None
    device_name: Annotated[str, Meta(max_length=200)] | None = None


class Push(Packed):
    positions: list[Any]
    time_zone: str | None = None


class RefusedRecord(Record):
    reason: str
    raw: str


class Pushed(Record):
    stored: int
    """New fixes."""
    skipped: int
    """Repeats, and fixes of devices that are unassigned or ignored."""
    spikes: int
    rejected: list[RefusedRecord]


@mutation("pushPositions", needs="Positions/Write", scope=Scope.OWN, audited=False)
async def push_positions(ctx: Context, push: Push) -> Pushed:
    """`{positions: [...]}`, each shaped as those that the hub gives. It answers once stored."""
    if len(push.positions) > PAGE_LIMIT:
        raise Invalid.field("positions", f"may be at most {PAGE_LIMIT} at a time")
    zone = zone_named(push.time_zone) if push.time_zone else None
    fixes, reader = Fixes(ctx.now()), _Reader(zone, push.positions, ctx.now())
    fixes.read(b"[%b]" % b",".join(_encoded(push.positions, fixes)), PushedPosition, reader)
    operator = await ctx.system.call(manager.push_operator, None)
    if not operator.enabled:
        raise OperatorDisabled(f"The operator {operator.name!r} is disabled")
    spikes = 0

    async def keep(ctx: Context, link: Link, run: SyncRun) -> None:
        nonlocal spikes
        await know_devices(ctx, link, run, {fix.device_id for fix in fixes}, reader.names)
        spikes = await store(
            ctx, link, run, Batch(in_order_once(fixes), fixes.rejected), Origin.LIVE
        )

    stored = (await attempt(ctx.system, operator, Activity.POSITION_SYNC, keep)).positions_accepted
    if stored:
        await feed_now(ctx.system)
    rejected = [RefusedRecord(bad.reason, bad.raw) for bad in fixes.rejected]
    return Pushed(stored, max(0, len(fixes) - stored - spikes), spikes, rejected)


def _encoded(records: list[Any], fixes: Fixes) -> Iterator[bytes]:
    for record in records:
        try:
            yield json.encode(record)
        except (UnicodeEncodeError, RecursionError):
            fixes.rejected.append(Rejected("broken text, or too deep", ascii(reprlib.repr(record))))


class _Reader:
    def __init__(self, zone: tzinfo | None, records: list[Any], now: datetime) -> None:
        self.names: dict[str, str] = {}
        self._zone, self._now = zone, now
        self._in_order = (
            {device: LocalTimes(zone, EARLIEST) for device in _stepping_back(records)}
            if zone
            else {}
        )

    def _moment(self, device: str, time: datetime) -> datetime:
        """When clocks go back an hour comes twice. Order, or the present, settles which."""
        if self._zone is None:
            raise BadFix("time has no zone: give it an offset, or set timeZone", device)
        if by_order := self._in_order.get(device):
            return by_order(time)
        first, second = (time.replace(tzinfo=self._zone, fold=n).astimezone(UTC) for n in (0, 1))
        if first >= second or second > self._now + CLOCK_TOLERANCE:
            return first
        if self._now - second < JUST_NOW:
            return second
        raise BadFix("this local time came twice: give it an offset", device)

    def __call__(self, given: PushedPosition) -> Position:
        device, at = str(given.external_id).strip(), given.device_date_time
        if at.tzinfo is None:
            at = self._moment(device, at)
        if given.device_name:
            self.names[device] = given.device_name
        known = given.attributes or PushedAttributes()
        return Position(
            device, at, given.latitude, given.longitude, given.speed, given.course, given.altitude,
            given.server_date_time, known.ignition, known.satellites, known.mileage,
            known.odometer_km, known.hourmeter, known.temperature, given.event_id,
            given.address, given.city, given.state, given.country,
            _signals(known.extra) if known.extra else None,
        )  # fmt: skip


def _signals(extra: str | dict[str, Any]) -> dict[str, Any] | None:
    """With every value as text, as it will be given out."""
    try:
        given = json.decode(extra, type=dict[str, Any]) if isinstance(extra, str) else extra
        return json.decode(extra_text(given) or "null", type=dict[str, Any] | None)
    except RecursionError:
        raise ValueError("extra is nested too deeply") from None


def _stepping_back(records: list[Any]) -> set[str]:
    """The devices whose times, as they are written, somewhere go backwards."""
    last, found = dict[str, str](), set[str]()
    for record in records:
        if isinstance(record, dict) and isinstance(time := record.get("deviceDateTime"), str):
            device = str(record.get("externalId")).strip()
            if time < last.get(device, ""):
                found.add(device)
            last[device] = time
    return found
