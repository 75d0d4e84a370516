"""Making, changing and listing zones."""

import asyncio
from itertools import starmap
from typing import Any
from uuid import UUID, uuid4

from sqlalchemy import Select, func, insert, select, update

from fleetmux.contracts.detection import GEOFENCING
from fleetmux.core.context import Context
from fleetmux.core.errors import Conflict
from fleetmux.core.operation import Record, Scope, mutation, query
from fleetmux.core.records import ListQuery, Page, row_of, rows_of_page
from fleetmux.detecting.ledger import Entry
from fleetmux.services.geofencing.atlas import zone_of
from fleetmux.services.geofencing.records import LEDGER, CloseReason, Vehicle, Visit, store, tell
from fleetmux.services.geofencing.shapes import (
    CreateGeofence,
    GeofenceVm,
    UpdateGeofence,
    ZoneType,
    shown,
    stored,
)
from fleetmux.services.geofencing.tables import visits, zones
from fleetmux.tracks.fixes import NEVER

MOST_ZONES = 100_000
SHAPE = "geometry", "reach_m", "active"


class GeofencesQuery(ListQuery):
    type: ZoneType | None = None
    active: bool | None = None


class GeofenceOutline(Record):
    geofence_id: UUID
    name: str
    color: str | None
    active: bool
    geometry: dict[str, Any]
    reach_meters: float
    """A circle's radius, or a corridor's half width."""


@query("geofence", needs="Geofences/Read", scope=Scope.IN_HANDLER, feature=GEOFENCING)
async def geofence(ctx: Context, id: UUID) -> GeofenceVm:
    async with ctx.db.read() as db:
        return shown(await row_of(db, own_zones(ctx).filter_by(geofence_id=id), "geofence"))


@query("geofencesByAccount", needs="Geofences/Read", scope=Scope.OWN, feature=GEOFENCING)
async def list_geofences(ctx: Context, asked: GeofencesQuery) -> Page[GeofenceVm]:
    wanted = {name: its for name in ("type", "active") if (its := getattr(asked, name)) is not None}
    every = own_zones(ctx).filter_by(**wanted).order_by(zones.c.name, zones.c.key)
    rows, total = await rows_of_page(ctx, every, asked, *zones.c["name", "description"])
    return Page(list(map(shown, rows)), total)


@query("geofenceOutlines", needs="Geofences/Read", scope=Scope.OWN, feature=GEOFENCING)
async def geofence_outlines(ctx: Context, _: None) -> list[GeofenceOutline]:
    """Every zone, unpaged, with only what it takes to draw or choose it."""
    columns = zones.c["geofence_id", "name", "color", "active", "geometry", "reach_m"]
    async with ctx.db.read() as db:
        rows = await db.execute(own_zones(ctx).with_only_columns(*columns).order_by(zones.c.key))
    return await asyncio.to_thread(list, starmap(GeofenceOutline, rows))


@mutation("createGeofence", needs="Geofences/Write", scope=Scope.OWN, feature=GEOFENCING)
async def create_geofence(ctx: Context, new: CreateGeofence) -> GeofenceVm:
    """Past visits to it are found by `rebuildGeofenceEvents`."""
    values = stored(new)
    async with LEDGER.open(ctx) as entry:
        [id] = await add_zones(entry, [values])
    return await geofence.handler(ctx, id)


@mutation("updateGeofence", needs="Geofences/Edit", scope=Scope.IN_HANDLER, feature=GEOFENCING)
async def update_geofence(ctx: Context, changed: UpdateGeofence) -> GeofenceVm:
    """A vehicle that a new shape leaves out has its visit closed, with no alert."""
    values = stored(changed)
    async with LEDGER.open(ctx) as entry:
        return shown(await change_zone(entry, changed.geofence_id, values))


@mutation("deleteGeofence", needs="Geofences/Delete", scope=Scope.IN_HANDLER, feature=GEOFENCING)
async def delete_geofence(ctx: Context, id: UUID) -> UUID:
    """Its visits are closed, and kept."""
    async with LEDGER.open(ctx) as entry:
        await change_zone(entry, id, {"deleted": True})
    return id


def own_zones(ctx: Context) -> Select[Any]:
    return select(zones).filter_by(account_id=ctx.account_id, deleted=False)


async def add_zones(entry: Entry[Vehicle], new: list[dict[str, Any]]) -> list[UUID]:
    count = own_zones(entry.ctx).with_only_columns(func.count(zones.c.key))
    if (await entry.db.scalar(count) or 0) + len(new) > MOST_ZONES:
        raise Conflict(f"An account may have {MOST_ZONES:,} zones")
    rows = [values | {"geofence_id": uuid4()} for values in new]
    if rows:
        add = insert(zones).values(account_id=entry.ctx.account_id, version=entry.version)
        await entry.db.execute(add, rows)
    return [row["geofence_id"] for row in rows]


async def change_zone(entry: Entry[Vehicle], id: UUID, values: dict[str, Any]) -> Any:
    was = await row_of(entry.db, own_zones(entry.ctx).filter_by(geofence_id=id), "geofence")
    is_reshaped = any(values.get(it, getattr(was, it)) != getattr(was, it) for it in SHAPE)
    numbers = {"version": entry.version, "shape_number": was.shape_number + is_reshaped}
    change = update(zones).filter_by(key=was.key).values(values | numbers)
    now = (await entry.db.execute(change.returning(zones))).one()
    if now.deleted:
        await _close_visits(entry, now, CloseReason.ZONE_DELETED)
    elif not now.active:
        await _close_visits(entry, now, CloseReason.ZONE_DEACTIVATED)
    elif is_reshaped:
        await _close_visits(entry, now, CloseReason.ZONE_CHANGED)
    return now


async def _close_visits(entry: Entry[Vehicle], row: Any, reason: CloseReason) -> None:
    its = {"account_key": entry.account_key, "left_at": NEVER, "zone_key": row.key}
    every = select(*visits.c[Visit._fields]).filter_by(**its)
    found, zone = list(map(Visit._make, await entry.db.execute(every))), zone_of(row)
    states, closed = await entry.states(each.transporter_key for each in found), []
    for visit in found:
        vehicle = states[visit.transporter_key]
        _, *place = vehicle.presence.last or (0, 0.0, 0.0)
        if reason is not CloseReason.ZONE_CHANGED or zone.area.is_beyond(
            place[0], place[1], zone.area.margin_m
        ):
            vehicle.presence.stays.pop(row.key, None)
            # A tracker's clock may run a little ahead of ours.
            left_at, shape = (
                max(entry.now, visit.entered_at),
                row.shape_number - 1,
            )
            closed.append(visit.closed(vehicle.at, left_at, reason, shape))
            tell(entry, "exited", closed[-1], zone, alert=False)
    await store(entry, closed, closed)
