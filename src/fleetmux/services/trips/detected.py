"""Detected trips and stops: storing them, reading them, and telling of them."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any
from uuid import UUID

from msgspec import json
from msgspec.structs import astuple
from sqlalchemy import bindparam, delete, select

from fleetmux.contracts import feeds, manager, trips
from fleetmux.contracts.detection import Event
from fleetmux.contracts.feeds import FleetSegments, FleetWindow, visible_among
from fleetmux.contracts.manager import TransporterFilter
from fleetmux.contracts.telemetry import Origin, Period
from fleetmux.contracts.trips import DetectedTripVm, segment_id, shown
from fleetmux.core.bulk import numbers
from fleetmux.core.context import Context
from fleetmux.core.operation import implements
from fleetmux.detecting.detector import Rebuilding
from fleetmux.detecting.episodes import Episode, News, adopt_ids, differences
from fleetmux.detecting.ledger import Entry, Ledger, Progress
from fleetmux.services.trips.tables import segments
from fleetmux.tracks.fixes import NEVER, microseconds, moment
from fleetmux.tracks.rules import USUAL_RULES, TripRules
from fleetmux.tracks.segments import STOP, TRIP, Motion, Segment, SegmentPoint

Found = Episode[Segment]
WORDS = {
    News.BEGAN: "started",
    News.ENDED: "ended",
    News.CORRECTED: "corrected",
    News.REMOVED: "removed",
}
FIGURES = (
    "type",
    "distance_km",
    "distance_source",
    "average_speed_kmh",
    "top_speed_kmh",
    "estimated",
)


class Vehicle(Progress, gc=False):
    motion: Motion | None = None
    unusual_rules: TripRules | None = None
    told: tuple[int, int] | None = None
    """The start and end of the trip that is not stored yet, as the change log has it."""
    kept_ids: dict[int, UUID] | None = None
    """By their starts, the ids that segments which are not stored yet had before a rebuild."""

    @property
    def rules(self) -> TripRules:
        return self.unusual_rules or USUAL_RULES

    def pending(self, key: int, now: int) -> list[Found]:
        return self.named(key, self.motion.pending(self.rules, now) if self.motion else ())

    def named(self, key: int, found: Iterable[Segment]) -> list[Found]:
        kept = self.kept_ids or {}
        starts = ((microseconds(it.start), it) for it in found)
        return [_episode(kept.get(at) or segment_id(key, it.type, at), it) for at, it in starts]


LEDGER = Ledger("trips", Vehicle)
Rebuilt = Rebuilding[Vehicle, Segment]


@implements(trips.detected_trips)
async def detected_trips(ctx: Context, period: Period) -> list[DetectedTripVm]:
    """As `tripsAndStops`, with only the addresses that came with the fixes."""
    period.check()
    [it] = await ctx.call(manager.visible_transporters, TransporterFilter(period.transporter_id))
    found = await _overlapping(ctx, [it.key], microseconds(period.start), microseconds(period.end))
    return [shown(each.id, each.it) for each in found[it.key]]


@implements(feeds.segments)
async def segments_feed(ctx: Context, asked: FleetWindow) -> FleetSegments:
    keys = list(await visible_among(ctx, asked.transporter_keys))
    found = await _overlapping(
        ctx, keys, microseconds(asked.start) + 1, microseconds(asked.end) - 1
    )
    return FleetSegments({key: [each.it for each in its] for key, its in found.items()})


async def _overlapping(
    ctx: Context, keys: list[int], start: int, end: int
) -> dict[int, list[Found]]:
    account_key, found = await ctx.account_key(), {key: list[Found]() for key in keys}
    async with ctx.db.read() as db:
        vehicles = await LEDGER.read(db, account_key, keys)
        rows = select(segments).filter_by(account_key=account_key).order_by(*segments.primary_key)
        rows = rows.where(segments.c.transporter_key.in_(select(numbers(db, keys))))
        for row in await db.execute(
            rows.where(segments.c.end_at >= start, segments.c.start_at <= end)
        ):
            found[row[1]].append(read_segment(row))
    for key, its in found.items():
        vehicle = vehicles.get(key) or Vehicle()
        # Any that were stored after the state was read are among its own.
        stored_until = vehicle.motion.stop.at if vehicle.motion else 0
        pending = vehicle.pending(key, microseconds(ctx.now()))
        its[:] = [each for each in its if each.end <= stored_until]
        its += [each for each in pending if each.start <= end and each.end >= start]
    return found


def announce(
    entry: Entry[Vehicle], key: int, vehicle: Vehicle, done: list[Segment], now: int = 0
) -> list[tuple[Any, ...]]:
    """Tell what is new after live fixes, or by `now`. Return the rows of those that are done."""
    closed, pending = vehicle.named(key, done), vehicle.pending(key, now)
    known, latest = list[Found](), _of(TRIP, closed + pending)
    if vehicle.told:
        start, end = vehicle.told
        id = (vehicle.kept_ids or {}).get(start) or segment_id(key, TRIP, start)
        facts = next((each.facts for each in latest if each.id == id), None)
        known = [Episode[Any](id, start, end, None, facts)]
    _tell(entry, key, known, latest, Origin.LIVE)
    _remember(vehicle, key, pending)
    return [_row(key, each) for each in closed]


async def replace(
    entry: Entry[Vehicle], rebuilt: dict[int, Rebuilt], former: dict[int, Vehicle]
) -> None:
    since = {
        key: microseconds(it.findings[0].start) if it.findings else it.state.motion.stop.at
        for key, it in rebuilt.items()
        if it.state.motion
    }
    stored, rows = defaultdict[int, list[Found]](list), []
    for row in await entry.rows_after(segments.c.end_at, since):
        stored[row.transporter_key].append(read_segment(row))
    for key in since:
        vehicle, was = rebuilt[key].state, former[key]
        old = stored[key] + was.pending(key, NEVER if was.told and was.told[1] != NEVER else 0)
        vehicle.kept_ids = None
        closed, pending = vehicle.named(key, rebuilt[key].findings), vehicle.pending(key, entry.now)
        for type in (STOP, TRIP):
            adopt_ids(_of(type, old), _of(type, closed + pending))
        _tell(entry, key, _of(TRIP, old), _of(TRIP, closed + pending), rebuilt[key].span.origin)
        _remember(vehicle, key, pending)
        rows += [_row(key, each) for each in closed]
    outdated = delete(segments).where(segments.c.end_at > bindparam("after"))
    await entry.for_each(outdated, [{"key": key, "after": at} for key, at in since.items()])
    await entry.put(segments, rows)


def _tell(
    entry: Entry[Vehicle], key: int, old: list[Found], new: list[Found], origin: Origin
) -> None:
    for news, now, was in differences(old, new):
        data = {"tripId": now.id} if news is News.REMOVED else shown(now.id, now.it)
        at = now.end if news is News.ENDED else now.start
        told_as = Origin.LATE if was and origin is not Origin.LIVE else origin
        entry.outbox.events[told_as].append(Event(f"trip.{WORDS[news]}", key, at, data))


def _remember(vehicle: Vehicle, key: int, pending: list[Found]) -> None:
    vehicle.told = next(((each.start, each.end) for each in _of(TRIP, pending)), None)
    kept = {
        each.start: each.id
        for each in pending
        if each.id != segment_id(key, each.it.type, each.start)
    }
    vehicle.kept_ids = kept or None


def _of(type: int, found: list[Found]) -> list[Found]:
    return [each for each in found if each.it.type == type]


def _episode(id: UUID, it: Segment) -> Found:
    end = NEVER if it.open else microseconds(it.end)
    return Episode(id, microseconds(it.start), end, it, (it.distance_km, it.top_speed_kmh))


def _row(key: int, found: Found) -> tuple[Any, ...]:
    it = found.it
    figures = *(getattr(it, name) for name in FIGURES), json.encode(it.km_by_quarter_hour).decode()
    points = astuple(it.start_point) + astuple(it.end_point)
    return key, found.end, found.start, found.id.hex, *figures, *points


def read_segment(row: Any) -> Found:
    _, _, end, start, id, *figures, quarters = row[:-10]
    segment = Segment(
        start=moment(start),
        end=moment(end),
        start_point=SegmentPoint(*row[-10:-5]),
        end_point=SegmentPoint(*row[-5:]),
        km_by_quarter_hour=json.decode(quarters),
        **dict(zip(FIGURES, figures, strict=True)),
    )
    return _episode(id, segment)
