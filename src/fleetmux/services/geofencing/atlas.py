"""An account's active zones, indexed in memory."""

import asyncio
from collections.abc import Sequence
from typing import Any
from uuid import UUID

from cachetools import TTLCache
from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from fleetmux.core.context import Context
from fleetmux.services.geofencing.tables import zones
from fleetmux.tracks.areas import Area, AreaIndex
from fleetmux.tracks.fixes import MINUTE, NEVER, SECOND
from fleetmux.tracks.visits import Zone

NEWER = select(zones).where(
    zones.c.account_id == bindparam("account_id"), zones.c.version > bindparam("version")
)


class NamedZone(Zone, kw_only=True):
    id: UUID
    name: str
    alert_on_entry: bool
    alert_on_exit: bool


class Atlas:
    def __init__(self, by_key: dict[int, NamedZone], version: int) -> None:
        self.zones = by_key
        self.version = version
        self.index = AreaIndex({key: zone.area for key, zone in by_key.items()})

    def updated(self, rows: Sequence[Any]) -> "Atlas":
        changed = {row.key for row in rows}
        by_key = {key: zone for key, zone in self.zones.items() if key not in changed}
        by_key |= {row.key: zone_of(row) for row in rows if row.active and not row.deleted}
        return Atlas(by_key, max(row.version for row in rows))


class Atlases(TTLCache[UUID, Atlas]):
    def __init__(self) -> None:
        super().__init__(10_000, 3600)


async def atlas_of(ctx: Context, db: AsyncConnection) -> Atlas:
    """Only the zones that have changed are read."""
    atlases = ctx.state(Atlases)
    atlas = atlases.get(ctx.account_id) or Atlas({}, -1)
    known = {"account_id": ctx.account_id, "version": atlas.version}
    if rows := (await db.execute(NEWER, known)).all():
        atlas = await asyncio.to_thread(atlas.updated, rows)
    atlases[ctx.account_id] = atlas
    return atlas


def zone_of(row: Any) -> NamedZone:
    return NamedZone(
        Area(row.geometry, row.reach_m, row.exit_margin_meters),
        row.min_stay_seconds * SECOND,
        row.dwell_threshold_minutes * MINUTE if row.dwell_threshold_minutes else NEVER,
        row.speed_limit,
        id=row.geofence_id,
        name=row.name,
        shape_number=row.shape_number,
        alert_on_entry=row.alert_on_entry,
        alert_on_exit=row.alert_on_exit,
    )
