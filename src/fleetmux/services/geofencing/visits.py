"""Reading visits, and having the past judged again."""

import re
from typing import Any
from uuid import UUID

from msgspec import field
from sqlalchemy import Select, select, tuple_

from fleetmux.contracts import feeds, manager
from fleetmux.contracts.detection import GEOFENCING, Span
from fleetmux.contracts.feeds import FleetWindow, VisitRow, Visits, visible_among
from fleetmux.contracts.manager import Transporter, TransporterFilter
from fleetmux.contracts.telemetry import Origin
from fleetmux.core.bulk import numbers
from fleetmux.core.context import Context
from fleetmux.core.errors import Invalid
from fleetmux.core.operation import Record, Scope, implements, mutation, query
from fleetmux.core.records import AwareTime, ListQuery, PeriodQuery, rows_of_page
from fleetmux.services.geofencing.records import LEDGER, Visit, VisitView
from fleetmux.services.geofencing.shapes import ZoneType
from fleetmux.services.geofencing.tables import visits, zones
from fleetmux.tracks.fixes import MICROSECOND, NEVER, microseconds, moment

ORDER = visits.c["entered_at", "transporter_key", "zone_key"]
MOST_TO_SEEK = 200


class GeofenceEventVm(VisitView, gc=False):
    """One visit. Its end and length are null while it is open."""

    transporter_id: UUID
    transporter_name: str


class GeofenceEventsQuery(PeriodQuery):
    transporter_id: UUID | None = None
    geofence_id: UUID | None = None
    type: ZoneType | None = None
    open_only: bool = False
    after: str | None = None
    """A page's `nextCursor`. Unlike `skip`, it is not put out by visits that begin meanwhile."""


class GeofenceEventPage(Record):
    items: list[GeofenceEventVm]
    total_count: int
    next_cursor: str | None


class OccupantsQuery(ListQuery):
    geofence_id: UUID | None = None
    type: ZoneType | None = None


class RebuildGeofenceEvents(Record):
    start: AwareTime = field(name="from")
    transporter_id: UUID | None = None


@query("geofenceEvents", needs="Geofencing/Read", scope=Scope.IN_HANDLER, feature=GEOFENCING)
async def list_visits(ctx: Context, asked: GeofenceEventsQuery) -> GeofenceEventPage:
    """Each visit that overlaps the period, the newest first. A search is of the zone's name."""
    asked.check()
    visible = await _visible(ctx, asked.transporter_id)
    rows = await _matching(ctx, asked, visible)
    if asked.after:
        if not re.fullmatch(r"\d{1,18}(\.\d{1,9}){2}", asked.after, re.ASCII):
            raise Invalid.field("cursor", "is not one that this list gave out")
        rows = rows.where(tuple_(*ORDER) < tuple(map(int, asked.after.split("."))))
    newest_first = rows.order_by(*(column.desc() for column in ORDER))
    found, total = await rows_of_page(ctx, newest_first, asked, zones.c.name)
    has_more = asked.skip + len(found) < total
    cursor = ".".join(str(found[-1]._mapping[column]) for column in ORDER) if has_more else None
    return GeofenceEventPage([_shown(row, visible) for row in found], total, cursor)


@query(
    "transportersInGeofence", needs="Geofencing/Read", scope=Scope.IN_HANDLER, feature=GEOFENCING
)
async def list_occupants(ctx: Context, asked: OccupantsQuery) -> GeofenceEventPage:
    """The open visits."""
    same = {name: getattr(asked, name) for name in asked.__struct_fields__}
    return await list_visits.handler(ctx, GeofenceEventsQuery(**same, open_only=True))


@query("transporterIdsInGeofences", needs="Geofencing/Read", scope=Scope.OWN, feature=GEOFENCING)
async def occupant_ids(ctx: Context, _: None) -> list[UUID]:
    """Each vehicle that has an open visit, once, and unpaged."""
    its = {"account_key": await ctx.account_key(), "left_at": NEVER}
    async with ctx.db.read() as db:
        keys = set(await db.scalars(select(visits.c.transporter_key).filter_by(**its)))
    visible = await _visible(ctx, None) if keys else {}
    return [vehicle.id for key, vehicle in visible.items() if key in keys]


@mutation(
    "rebuildGeofenceEvents",
    needs="Geofences/Edit",
    scope=Scope.IN_HANDLER,
    feature=GEOFENCING,
    per_minute=6,
)
async def rebuild_visits(ctx: Context, asked: RebuildGeofenceEvents) -> int:
    """Judge history from then until now by today's zones, in the background, with no alerts.

    It returns how many vehicles are queued: one, or all that the caller sees.
    """
    ctx.count_call()
    visible, start = await _visible(ctx, asked.transporter_id), microseconds(asked.start)
    async with LEDGER.open(ctx) as entry:
        await entry.disturb(
            Span(key, start, 0, Origin.BACKFILL, is_asked_for=True) for key in visible
        )
    return len(visible)


@implements(feeds.visits)
async def visits_feed(ctx: Context, asked: FleetWindow) -> Visits:
    """The oldest first."""
    inside = GeofenceEventsQuery(start=asked.start + MICROSECOND, end=asked.end - MICROSECOND)
    rows = await _matching(ctx, inside, await visible_among(ctx, asked.transporter_keys))
    async with ctx.db.read() as db:
        found = (await db.execute(rows.order_by(*ORDER))).all()
    return Visits([
        VisitRow(
            it.transporter_key, it.geofence_id, it.name, moment(it.entered_at),
            None if it.left_at == NEVER else moment(it.left_at), it.latitude, it.longitude,
        )
        for it in found
    ])  # fmt: skip


async def _visible(ctx: Context, id: UUID | None) -> dict[int, Transporter]:
    return {
        it.key: it for it in await ctx.call(manager.visible_transporters, TransporterFilter(id))
    }


async def _matching(
    ctx: Context, asked: GeofenceEventsQuery, visible: dict[int, Transporter]
) -> Select[Any]:
    rows = select(*visits.c[Visit._fields], *zones.c["geofence_id", "name"])
    theirs = visits.c.transporter_key.in_(select(numbers(ctx.db.engine, visible)))
    rows = rows.join_from(visits, zones, visits.c.zone_key == zones.c.key).where(
        visits.c.account_key == await ctx.account_key(),
        # With IS TRUE, both engines hash the keys, and neither loops over them.
        theirs if len(visible) <= MOST_TO_SEEK else theirs.is_(True),
    )
    if asked.open_only or asked.start:
        since = microseconds(asked.start) if asked.start and not asked.open_only else NEVER
        rows = rows.where(visits.c.left_at >= since)
    if asked.end:
        rows = rows.where(visits.c.entered_at <= microseconds(asked.end))
    for name in ("geofence_id", "type"):
        if wanted := getattr(asked, name):
            rows = rows.where(zones.c[name] == wanted)
    return rows


def _shown(row: Any, visible: dict[int, Transporter]) -> GeofenceEventVm:
    vehicle = visible[row.transporter_key]
    fields: tuple[Any, ...] = *Visit(*row[:-2]).fields(*row[-2:]), vehicle.id, vehicle.name
    return GeofenceEventVm(*fields)
